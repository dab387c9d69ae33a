#include "tests/runner/coverage.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "compat/table.h"
#include "tests/runner/golden.h"
#include "translator/builtin_table.h"
#include "translator/pir/json_reader.h"

namespace pirbridge::test {
namespace {

using OpNames = std::set<std::string, std::less<>>;

/// What a case that converts starts from, and where it goes.
struct Conversion {
  TextModel model;
  /// Legacy ops or PIR ops, as the model has them.
  OpNames ops;
  bool givesLegacy = false;
  /// For a model in PIR. The legacy format counts as the oldest release.
  Release from = {};
  Release to = {};
};

OpNames opsOf(const TextModel& model) {
  OpNames ops;
  if (model.isPir()) {
    const pir::Program program = pir::readJson(model.json, builtinTable());
    pir::walk(program.top, [&](const pir::Op& op) { ops.emplace(op.name()); });
  }
  for (const legacy::Block& block : model.program.blocks) {
    for (const legacy::Op& op : block.ops) {
      ops.emplace(op.type);
    }
  }
  return ops;
}

Conversion conversionOf(TextModel model, const std::string& expected) {
  const compat::Table table = builtinTable();
  OpNames ops = opsOf(model);
  Conversion conversion = {std::move(model), std::move(ops), expected.find("\n-- writer") != std::string::npos};
  conversion.from = table.releaseNamed(conversion.model.writer).value_or(Release());
  conversion.to = table.oldestRelease();
  for (const Release release : table.releases()) {
    if (expected.find(fmt::format("\n-- release {}\n", nameOf(release))) != std::string::npos) {
      conversion.to = release;
    }
  }
  return conversion;
}

std::vector<Conversion> conversionsIn(const std::vector<CaseFile>& files, bool fromPir) {
  std::vector<Conversion> conversions;
  for (const CaseFile& file : files) {
    for (const Case& golden : file.cases) {
      TextModel model = modelOf(file, golden);
      if (golden.expected.starts_with("-- exit 0") && model.isPir() == fromPir) {
        conversions.push_back(conversionOf(std::move(model), golden.expected));
      }
    }
  }
  return conversions;
}

/// Rows of the table, of which one case with any of their ops is enough.
class RowCoverage {
 public:
  explicit RowCoverage(const std::vector<CaseFile>& files) : conversions_(conversionsIn(files, true)) {}

  template <typename Predicate>
  void require(const std::string& row, const compat::PirOp& op, const Predicate& reachesRow) {
    isCovered_[row] |= std::ranges::any_of(conversions_, [&](const Conversion& conversion) {
      return conversion.ops.contains(op.name.view()) && reachesRow(conversion);
    });
  }

  Strings missing() const {
    Strings rows;
    for (const auto& [row, isCovered] : isCovered_) {
      if (!isCovered) {
        rows.push_back(row);
      }
    }
    return rows;
  }

 private:
  std::vector<Conversion> conversions_;
  std::map<std::string, bool> isCovered_;
};

/// As the table spells it: `cast_result(i64, i32)`.
std::string spelling(const compat::Function& function, const compat::List<compat::Text>& names) {
  std::string words;
  for (const compat::Text& word : function.arguments) {
    words += fmt::format("{}{}", words.empty() ? "" : ", ", word.view());
  }
  return std::string(names[function.index].view()) + (words.empty() ? "" : "(" + words + ")");
}

bool isOrIncludes(std::string_view destination, std::string_view other) {
  return destination == other || std::ranges::any_of(builtinTable().destination(destination)->includes,
                                                     [&](const auto& each) { return isOrIncludes(each, other); });
}

std::string_view destinationOf(const Conversion& conversion) {
  if (conversion.givesLegacy) {
    return "legacy";
  }
  if (std::ranges::count(conversion.model.flags, "--for-onnx") > 0) {
    return "onnx_forms";
  }
  return std::ranges::count(conversion.model.flags, "no-onednn") > 0 ? "predictor" : "onednn";
}

bool isOnlyRefused(const compat::LegacyOp& op) {
  return std::ranges::none_of(op.rules, [](const compat::Rule& rule) { return rule.refusal.empty(); });
}

}  // namespace

Strings opsWithoutCase(const std::vector<CaseFile>& files) {
  OpNames seen;
  for (Conversion& conversion : conversionsIn(files, false)) {
    seen.merge(conversion.ops);
  }
  Strings missing;
  for (const auto& op : builtinTable().contents().legacyOps.elements) {
    if (!seen.contains(op->name.view()) && !isOnlyRefused(*op)) {
      missing.push_back(fmt::format("{}:{}: {}", op->file.view(), op->line, op->name.view()));
    }
  }
  std::ranges::sort(missing);
  return missing;
}

Strings opsWronglyListedAsUnverified(const std::vector<CaseFile>& files) {
  OpNames run;
  for (Conversion& conversion : conversionsIn(files, false)) {
    if (conversion.model.norun.empty()) {
      run.merge(conversion.ops);
    }
  }
  Strings wrong;
  const compat::Table table = builtinTable();
  for (const auto& op : table.contents().legacyOps.elements) {
    const bool isUnverified = !run.contains(op->name.view()) && !isOnlyRefused(*op);
    if (isUnverified != table.has(compat::LegacyTrait::Unverified, op->name)) {
      wrong.push_back(fmt::format("{} {}", isUnverified ? "add" : "remove", op->name.view()));
    }
  }
  return wrong;
}

Strings reverseRewritesWithoutCase(const std::vector<CaseFile>& files) {
  const compat::Contents& table = builtinTable().contents();
  RowCoverage coverage(files);
  for (const auto& op : table.pirOps.elements) {
    if (op->reverse) {
      coverage.require(std::string(table.reverseNames[op->reverse.index].view()), *op,
                       [](const Conversion& conversion) { return conversion.givesLegacy; });
    }
  }
  return coverage.missing();
}

Strings changesWithoutCase(const std::vector<CaseFile>& files) {
  const compat::Contents& table = builtinTable().contents();
  RowCoverage coverage(files);
  for (const auto& op : table.pirOps.elements) {
    for (const compat::Change& change : op->changes) {
      const Release since(*change.since);
      const auto require = [&](bool goesUp, const std::string& what) {
        coverage.require(fmt::format("{} {}: {}", goesUp ? "up to" : "down from", nameOf(since), what), *op,
                         [&](const Conversion& conversion) {
                           return (conversion.from < since) == goesUp && (conversion.to >= since) == goesUp;
                         });
      };
      if (change.keepOld) {
        require(true, spelling(change.keepOld, table.decompositionNames));
      }
      if (change.keepNew) {
        require(false, spelling(change.keepNew, table.decompositionNames));
      }
      for (const compat::NamedLiteral& attribute : change.added) {
        require(true, fmt::format("the attribute {}", attribute.name.view()));
        require(false, fmt::format("the attribute {}", attribute.name.view()));
      }
    }
  }
  return coverage.missing();
}

Strings curesWithoutCase(const std::vector<CaseFile>& files) {
  const compat::Contents& table = builtinTable().contents();
  RowCoverage coverage(files);
  for (const auto& op : table.pirOps.elements) {
    for (const compat::Cure& cure : op->cures) {
      // tests/runtimes/prove asks for a sample of these.
      if (builtinTable().destination(cure.destination)->isRuntime()) {
        continue;
      }
      const std::string what = cure.decomposition ? spelling(cure.decomposition, table.decompositionNames)
                                                  : std::string(cure.warning.view());
      coverage.require(fmt::format("{}: {}", cure.destination.view(), what), *op, [&](const Conversion& conversion) {
        return isOrIncludes(destinationOf(conversion), cure.destination) &&
               (!cure.since || Release(*cure.since) <= conversion.to);
      });
    }
  }
  return coverage.missing();
}

}  // namespace pirbridge::test
