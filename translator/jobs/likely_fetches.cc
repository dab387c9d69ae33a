#include "translator/jobs/likely_fetches.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/forward/environment/declared.h"
#include "translator/forward/inference_cut.h"
#include "translator/jobs/forward_pass.h"
#include "translator/pir/training.h"

namespace pirbridge::jobs {
namespace {

constexpr std::string_view kGradientSuffix = "@GRAD";

bool isRanking(std::string_view op) { return op == "top_k" || op == "top_k_v2" || op == "topk"; }

class LegacyPassReader {
 public:
  explicit LegacyPassReader(const legacy::Program& program) : program_(program), current_(program.vars.size()) {
    for (const legacy::Var& var : program.vars) {
      current_[var.id] = pass_.values.size();
      pass_.values.push_back({.named = {"", declaredTypeOf(var)},
                              .isInput = !var.persistable && var.block == 0 && var.kind == legacy::VarKind::Dense,
                              .isSaved = var.persistable});
    }
  }

  void addForward(const legacy::Op& op, const Footprint& footprint) {
    ForwardPass::Step step = {.ranks = isRanking(op.type)};
    // What a block writes before it reads is no input.
    const std::unordered_set<const legacy::Var*> written(footprint.writes.begin(), footprint.writes.end());
    for (const legacy::Var* var : footprint.reads) {
      if (!footprint.holdsBlocks || !written.contains(var) || current_[var->id] != var->id || var->persistable) {
        step.reads.push_back(current_[var->id]);
      }
    }
    const std::string_view main = firstOutputOf(op);
    for (const legacy::Var* var : footprint.writes) {
      // A reader's results stay inputs, and state stays state.
      if (var->persistable || var->block != 0 || op.type == "read") {
        continue;
      }
      pass_.values[current_[var->id]].named.name.clear();
      current_[var->id] = pass_.values.size();
      pass_.values.push_back({{std::string(var->name), declaredTypeOf(*var)}});
      step.writes.push_back(current_[var->id]);
      if (var->name == main) {
        std::swap(step.writes.front(), step.writes.back());
      }
    }
    pass_.steps.push_back(std::move(step));
  }

  void addTraining(const legacy::Op& op) {
    bool readsGradient = false;
    forEachVar(op.inputs, [&](const legacy::Var& var) {
      pass_.values[current_[var.id]].isReadByTraining = true;
      readsGradient = readsGradient || var.name.find(kGradientSuffix) != std::string_view::npos;
    });
    forEachVar(op.outputs, [&](const legacy::Var& var) {
      if (readsGradient || !var.name.ends_with(kGradientSuffix)) {
        return;
      }
      const legacy::Var* start = program_.findVar(0, var.name.substr(0, var.name.size() - kGradientSuffix.size()));
      // Results that the loss does not use get a gradient of zeros in the same way.
      if (start != nullptr && op.attr("value") != nullptr && !op.attr("value")->value().sameAs(0)) {
        pass_.values[current_[start->id]].isSeeded = true;
      }
    });
  }

  const ForwardPass& pass() const { return pass_; }

 private:
  const legacy::Program& program_;
  /// By Var::id: its latest value.
  std::vector<size_t> current_;
  ForwardPass pass_;
};

/// Visits each value that the op, or an op in its regions, reads.
template <typename Visit>
void forEachRead(const pir::Op& op, const Visit& visit) {
  const auto visitOperands = [&](const pir::Op& each) {
    for (const pir::Value* operand : each.operands) {
      if (operand != nullptr) {
        visit(*operand);
      }
    }
  };
  visitOperands(op);
  for (const pir::Block& region : op.regions) {
    pir::walk(region, visitOperands);
  }
}

class PirPassReader {
 public:
  PirPassReader(const pir::Program& program, const std::vector<int64_t>& fileIds)
      : training_(program), isGradient_(program.valueCount()), isOtherwiseRead_(program.valueCount()) {
    pass_.values.resize(program.valueCount());
    for (const pir::Op* op : program.top.ops) {
      for (const pir::Value* result : op->results) {
        const std::string name = result->persistable ? "" : fmt::format("%{}", fileIds.at(result->id));
        pass_.values[result->id] = {{name, result->type}, pir::isInput(*op), result->persistable};
      }
    }
    for (const pir::Op* op : std::views::reverse(program.top.ops)) {
      add(*op);
    }
    std::ranges::reverse(pass_.steps);
  }

  const ForwardPass& pass() const { return pass_; }

 private:
  /// The ops come last first.
  void add(const pir::Op& op) {
    if (op.name() == "fetch") {
      forEachRead(op, [&](const pir::Value& value) {
        pass_.values[value.id].named.name = value.persistable ? "" : pir::nameIn(op);
        isOtherwiseRead_[value.id] = true;
      });
    } else if (holdsTraining(op)) {
      addTraining(op);
    } else if (leadsOnlyToGradients(op)) {
      addStartOfBackward(op);
    } else if (!pir::isSource(op)) {
      addForward(op);
    }
  }

  bool holdsTraining(const pir::Op& op) const {
    bool holds = training_.holds(op);
    for (const pir::Block& region : op.regions) {
      pir::walk(region, [&](const pir::Op& inner) { holds = holds || pir::isGradient(inner); });
    }
    return holds;
  }

  /// A backward pass begins with plain ops, which only their readers give away.
  bool leadsOnlyToGradients(const pir::Op& op) const {
    return std::ranges::any_of(op.results, [&](const pir::Value* value) { return isGradient_[value->id]; }) &&
           std::ranges::none_of(op.results, [&](const pir::Value* value) { return isOtherwiseRead_[value->id]; });
  }

  void addTraining(const pir::Op& op) {
    forEachRead(op, [&](const pir::Value& value) { pass_.values[value.id].isReadByTraining = true; });
    for (size_t index = 0; pir::isGradient(op) && index < op.signature->operands.size(); ++index) {
      if (const pir::Value* value = op.operands[index]) {
        const bool isGradient = op.signature->operands[index].name.view().find("grad") != std::string_view::npos;
        (isGradient ? isGradient_ : isOtherwiseRead_)[value->id] = true;
      }
    }
  }

  void addStartOfBackward(const pir::Op& op) {
    const pir::Value* model = op.name() == "full_like" ? op.operands.front() : nullptr;
    forEachRead(op, [&](const pir::Value& value) {
      pass_.values[value.id].isReadByTraining = true;
      isGradient_[value.id] = isGradient_[value.id] || &value != model;
    });
    const pir::Op* fill = model == nullptr || op.operands.back() == nullptr ? nullptr : op.operands.back()->op;
    if (fill != nullptr && fill->name() == "full" && fill->attr("value").sameAs(1)) {
      pass_.values[model->id].isSeeded = true;
    }
  }

  void addForward(const pir::Op& op) {
    ForwardPass::Step& step = pass_.steps.emplace_back();
    step.ranks = isRanking(op.name());
    forEachRead(op, [&](const pir::Value& value) {
      step.reads.push_back(value.id);
      isOtherwiseRead_[value.id] = true;
    });
    for (const pir::Value* result : op.results) {
      if (!result->persistable && !result->type.isNone()) {
        step.writes.push_back(result->id);
      }
    }
  }

  pir::TrainingPart training_;
  // By Value::id.
  std::vector<bool> isGradient_;
  std::vector<bool> isOtherwiseRead_;
  ForwardPass pass_;
};

bool computesGradients(const legacy::Program& program) {
  bool found = false;
  for (const legacy::Op& op : program.blocks[0].ops) {
    forEachVar(op.outputs, [&](const legacy::Var& var) { found = found || var.name.ends_with(kGradientSuffix); });
  }
  return found;
}

}  // namespace

LikelyFetches likelyFetches(const legacy::Program& program, const compat::Table& table) {
  if (!program.fetches().empty() && !computesGradients(program)) {
    return {};
  }
  std::vector<Footprint> footprints;
  try {
    footprints = forwardFootprints(program, table);
  } catch (const Refusal&) {
    // Nothing can be fetched from a program whose blocks are damaged, and converting it says why.
    return {};
  }
  LegacyPassReader reader(program);
  for (size_t index = 0; index < footprints.size(); ++index) {
    const legacy::Op& op = program.blocks[0].ops[index];
    if (footprints[index].isForward) {
      reader.addForward(op, footprints[index]);
    } else if (op.type != "fetch") {
      reader.addTraining(op);
    }
  }
  return guessFetches(reader.pass());
}

LikelyFetches likelyFetches(const pir::Program& program, const std::vector<int64_t>& fileIds) {
  if (pir::hasOutputs(program) && pir::firstGradient(program) == nullptr) {
    return {};
  }
  return guessFetches(PirPassReader(program, fileIds).pass());
}

std::string LikelyFetches::listed() const {
  return listOfNames("likely outputs", outputs) + listOfNames("likely losses", losses);
}

std::string listOfNames(std::string_view heading, const std::vector<NamedType>& all) {
  constexpr size_t kMostListed = 8;
  std::string text;
  for (const NamedType& each : all | std::views::take(kMostListed)) {
    text += (text.empty() ? fmt::format("; {}: ", heading) : ", ") + pirbridge::quoted(each.name);
  }
  return all.size() > kMostListed ? fmt::format("{} and {} more", text, all.size() - kMostListed) : text;
}

}  // namespace pirbridge::jobs
