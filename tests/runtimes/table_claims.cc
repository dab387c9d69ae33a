// Lists the claims of the runtimes' tables that none of the given conversions shows.
//
// usage: table_claims [RULES.yaml...] < CONVERSIONS
// Each line of the input is a program file and then the flags of its conversion, with tabs between them.
// Each line of the output is a destination or "expansions", a row, and what is not shown of it, with tabs between them.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include "pirbridge/translator.h"
#include "translator/api/request.h"
#include "translator/builtin_table.h"
#include "translator/files/content.h"
#include "translator/passes/fit.h"
#include "translator/passes/legality.h"

namespace pirbridge::test {
namespace {

using compat::Choice;
using compat::Limit;

/// The claims that a form makes about one kind of op, each with whether an op of that kind shows it.
class FormClaims {
 public:
  /// Without an op, nothing is shown.
  FormClaims(const compat::Form& form, const compat::PirOp& kind, const pir::Op* op) : kind_(kind), op_(op) {
    claims_["any sample"] = op != nullptr;
    forEachChoice(form.dtypes, &FormClaims::addDType);
    forEachChoice(form.ranks, &FormClaims::addRank);
    forEachChoice(form.attrs, &FormClaims::addAttribute);
    for (const std::string_view name : form.with) {
      add("with", name, "", hasOperand(name));
    }
    for (const std::string_view name : form.computed) {
      add("computed", name, "", hasOperand(name) && constantUnder(*op, name).isNone());
    }
    // Only a later op can show these.
    for (const std::string_view name : form.gives) {
      add("gives", name, "", false);
    }
    if (form.takesEmpty) {
      claims_["empty"] = op != nullptr && (hasEmpty(op->operands) || hasEmpty(op->results));
    }
  }

  const std::map<std::string, bool>& all() const { return claims_; }

 private:
  void forEachChoice(const compat::List<Limit>& limits, void (FormClaims::*addOne)(std::string_view, const Choice&)) {
    for (const Limit& limit : limits) {
      for (const Choice& choice : limit.choices) {
        (this->*addOne)(limit.name, choice);
      }
    }
  }

  void addDType(std::string_view name, const Choice& choice) {
    const auto hasIt = [&](const Type* type) { return choice.text == nameOf(type->dtype); };
    add("dtype", name, choice.text, op_ != nullptr && std::ranges::any_of(typesUnder(*op_, name), hasIt));
  }

  void addRank(std::string_view name, const Choice& choice) {
    for (const double end : {choice.low, choice.high}) {
      const auto hasIt = [&](const Type* type) { return type->rank() == end; };
      if (std::isfinite(end)) {
        add("rank", name, fmt::to_string(end), op_ != nullptr && std::ranges::any_of(typesUnder(*op_, name), hasIt));
      }
    }
  }

  void addAttribute(std::string_view name, const Choice& choice) {
    add("attr", name, choice.text, op_ != nullptr && shows(constantUnder(*op_, name), choice));
  }

  /// A range often begins at the default value, which says nothing of the rest.
  static bool shows(const Attribute& value, const Choice& choice) {
    const auto isTelling = [&](double number) {
      return choice.low == choice.high ? static_cast<float>(number) == static_cast<float>(choice.low)
                                       : choice.low < number && number <= choice.high;
    };
    switch (value.kind()) {
      case Attribute::Kind::String:
        return choice.text == value.asString();
      case Attribute::Kind::DType:
        return choice.text == nameOf(value.asDType());
      case Attribute::Kind::Bool:
        return isTelling(value.asBool() ? 1 : 0);
      case Attribute::Kind::Int:
      case Attribute::Kind::Float:
      case Attribute::Kind::Ints:
      case Attribute::Kind::Floats:
        return choice.isNumber && std::ranges::any_of(value.asFloats(), isTelling);
      default:
        return false;
    }
  }

  bool hasOperand(std::string_view name) const {
    return op_ != nullptr && op_->signature->operands.find(name) != nullptr && !typesUnder(*op_, name).empty();
  }

  static bool hasEmpty(const auto& values) {
    const auto isEmpty = [](const Type& type) { return std::ranges::count(type.dims, 0) > 0; };
    return std::ranges::any_of(values, [&](const pir::Value* value) {
      return value != nullptr && (isEmpty(value->type) || std::ranges::any_of(value->type.elements, isEmpty));
    });
  }

  /// A row of several ops may name a part that only some of them have. Runtimes get the oldest release's ops.
  void add(std::string_view word, std::string_view name, std::string_view value, bool isShown) {
    const compat::Signature* written = kind_.at(0);
    if (name.empty() || written == nullptr || written->takes(name) || written->results.find(name) != nullptr) {
      const std::string_view separator = name.empty() || value.empty() ? "" : "=";
      claims_[fmt::format("{} {}{}{}", word, name, separator, value)] |= isShown;
    }
  }

  const compat::PirOp& kind_;
  const pir::Op* op_;
  std::map<std::string, bool> claims_;
};

/// Starts with every claim of a table, and strikes out those that it sees.
class Unshown : public FitObserver {
 public:
  explicit Unshown(const compat::Table& table) {
    const compat::Contents& contents = table.contents();
    for (const compat::Expansion& expansion : contents.generalExpansions) {
      addRow(expansion.row, "expansions", expansion.decomposition, "all");
    }
    for (const auto& op : contents.pirOps.elements) {
      // A runtime gets the pure op in place of it.
      if (op->pureTwin) {
        continue;
      }
      for (const compat::Ref<compat::Form>& form : op->forms) {
        const FormClaims claims(*form, *op, nullptr);
        for (const auto& claim : claims.all()) {
          ofForms_[keyOf(*form, op->name)].insert(claim.first);
        }
      }
      for (const compat::Expansion& expansion : op->expansions) {
        addRow(expansion.row, "expansions", expansion.decomposition, op->name);
      }
      for (const compat::Cure& cure : op->cures) {
        if (cure.decomposition && table.destination(cure.destination)->isRuntime()) {
          addRow(cure.row, cure.destination, cure.decomposition, op->name);
        }
      }
    }
  }

  void beginProgram() { laterResults_.clear(); }

  void applied(int row) override { rows_.erase(row); }

  void kept(const pir::Op& op, const compat::Form& form) override {
    std::set<std::string>& left = ofForms_[keyOf(form, op.signature->op->name)];
    const FormClaims claims(form, *op.signature->op, &op);
    for (const auto& [claim, isShown] : claims.all()) {
      if (isShown) {
        left.erase(claim);
      }
    }
    for (const std::string_view name : form.gives) {
      if (op.signature->results.find(name) != nullptr) {
        laterResults_[op.result(name)] = {&left, fmt::format("gives {}", name)};
      }
    }
    for (const pir::Value* operand : op.operands) {
      if (const auto found = laterResults_.find(operand); found != laterResults_.end()) {
        found->second.first->erase(found->second.second);
      }
    }
  }

  void print() const {
    for (const auto& [key, left] : ofForms_) {
      const auto& [destination, line, op] = key;
      if (!left.empty()) {
        const std::string what = left.contains("any sample") ? "any sample" : fmt::to_string(fmt::join(left, ", "));
        fmt::print("{}\tline {}, {}\t{}\n", destination, line, op, what);
      }
    }
    for (const auto& [number, row] : rows_) {
      fmt::print("{}\t{} of {}\tany sample\n", row.owner, row.use, fmt::join(row.ops, " "));
    }
  }

 private:
  /// The destination, the line and the op.
  using Key = std::tuple<std::string, int, std::string>;

  struct Row {
    std::string owner;
    std::string use;
    Strings ops;
  };

  static Key keyOf(const compat::Form& form, std::string_view op) {
    return {std::string(form.destination.view()), form.line, std::string(op)};
  }

  void addRow(int number, std::string_view owner, const compat::Function& use, std::string_view op) {
    Row& row = rows_[number];
    row.owner = owner;
    row.use = builtinTable().contents().decompositionNames[use.index].view();
    for (const std::string_view argument : use.arguments) {
      row.use += fmt::format(" {}", argument);
    }
    row.ops.emplace_back(op);
  }

  std::map<Key, std::set<std::string>> ofForms_;
  /// Cures and expansions.
  std::map<int, Row> rows_;
  /// For each result that a form `gives`: the claim that a reader of it shows, and where that claim is.
  std::map<const pir::Value*, std::pair<std::set<std::string>*, std::string>> laterResults_;
};

jobs::AllOptions optionsIn(std::istream& words, const Strings& ruleFiles) {
  api::Request request;
  request.options.ruleFiles = ruleFiles;
  for (std::string word; std::getline(words, word, '\t');) {
    const auto option = std::ranges::find(api::allOptions(), word, &api::Option::flag);
    refuseIf(option == api::allOptions().end(), "there is no flag {}", word);
    const OptionKind kind = optionKind(option->name);
    if (kind == OptionKind::Switch) {
      api::setSwitch(request, option->name, true);
    } else if (std::getline(words, word, '\t')) {
      (kind == OptionKind::List ? api::addToList : api::setText)(request, option->name, word);
    }
  }
  api::refuseIfFaulty(request);
  return request.options;
}

void observe(const std::string& conversion, const Strings& ruleFiles, Unshown& unshown) {
  std::istringstream words(conversion);
  std::string path;
  std::getline(words, path, '\t');
  const jobs::Settings settings(optionsIn(words, ruleFiles));
  const std::string program = files::readProgramBytes(path);
  jobs::Job job = {.settings = settings, .program = program, .programPath = path, .observer = &unshown};
  unshown.beginProgram();
  jobs::translate(job);
  refuseIf(jobs::hasError(job.result.diagnostics), "{} does not convert; build this program and the command alike",
           path);
}

}  // namespace
}  // namespace pirbridge::test

int main(int count, char** arguments) try {
  pirbridge::jobs::AllOptions options;
  options.ruleFiles.assign(arguments + 1, arguments + count);
  pirbridge::test::Unshown unshown(pirbridge::jobs::Settings(options).table);
  for (std::string line; std::getline(std::cin, line);) {
    pirbridge::test::observe(line, options.ruleFiles, unshown);
  }
  unshown.print();
} catch (const std::exception& failure) {
  std::cerr << "error: " << failure.what() << '\n';
  return 1;
}
