#include "translator/forward/inference_cut.h"

#include <algorithm>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/forward/environment/declared.h"
#include "translator/legacy/lookup.h"

namespace pirbridge {
namespace {

using Vars = std::vector<const legacy::Var*>;

class Tracer {
 public:
  Tracer(const legacy::Program& program, const compat::Table& table)
      : program_(program), table_(table), visited_(program.blocks.size()) {}

  bool isForward(const legacy::Op& op) const {
    // The bits of op_role for gradients, optimizers, RPC, distribution and schedules.
    constexpr int64_t kTrainingRoles = 0x1F;
    const legacy::Attr* role = op.attr("op_role");
    const compat::LegacyOp* entry = table_.legacyOp(op.type);
    return (role == nullptr || (role->value().asInt() & kTrainingRoles) == 0) &&
           (entry == nullptr || entry->forward.empty()) && !table_.has(compat::LegacyTrait::Interface, op.type);
  }

  void trace(const legacy::Op& op, Footprint& footprint, int depth) {
    constexpr int kDeepest = 200;
    forEachVar(op.inputs, [&](const legacy::Var& var) { footprint.reads.push_back(&var); });
    forEachVar(op.outputs, [&](const legacy::Var& var) { footprint.writes.push_back(&var); });
    for (const legacy::Attr& attr : op.attrs) {
      if (attr.type == LegacyType::Var || attr.type == LegacyType::Vars) {
        for (const std::string& name : attr.value().asStrings()) {
          footprint.reads.push_back(program_.findVar(op.block, name));
        }
        std::erase(footprint.reads, nullptr);
      } else if (attr.type == LegacyType::Block) {
        const int64_t block = attr.value().asInt();
        refuseIf(block <= 0 || block >= visited_.size() || visited_[block] || depth > kDeepest,
                 "block {}, op {}: block {} cannot be its body", op.block, op.index, block);
        visited_[block] = true;
        footprint.holdsBlocks = true;
        for (const legacy::Op& inner : program_.blocks[block].ops) {
          trace(inner, footprint, depth + 1);
        }
      }
    }
  }

 private:
  const legacy::Program& program_;
  const compat::Table& table_;
  std::vector<bool> visited_;
};

/// Whether the op names its statistics or scales as outputs, and leaves them as they are in test mode.
bool isFrozenInTests(const compat::Table& table, const legacy::Op& op) {
  const auto isStatistic = [&](const legacy::Slot& slot) {
    return !slot.vars.empty() && table.has(compat::LegacyTrait::Statistic, op.type, slot.name);
  };
  const legacy::Attr* trains = op.attr("trainable_statistics");
  return op.attr("is_test") != nullptr && std::ranges::any_of(op.outputs, isStatistic) &&
         (trains == nullptr || trains->value().sameAs(false));
}

class Cutter {
 public:
  Cutter(const legacy::Program& program, const compat::Table& table)
      : program_(program),
        table_(table),
        ops_(program.blocks[0].ops),
        fed_(program.vars.size()),
        footprints_(forwardFootprints(program, table)) {
    cut_.keepsOp.resize(ops_.size());
    cut_.keepsVar.resize(program.vars.size());
  }

  InferenceCut cut(const ForwardOptions& options) {
    for (const std::string& name : options.feeds) {
      feed(named("feed", name));
    }
    std::vector<bool> live(program_.vars.size());
    for (const std::string& name : options.fetches) {
      const legacy::Var& var = named("fetch", name);
      refuseIf(!var.persistable && !fed_[var.id] && writerCount(var) == 0 && name.find("@GRAD") != std::string::npos,
               "cannot fetch {}: an inference model computes no gradients", quoted(name));
      live[var.id] = true;
      cut_.keepsVar[var.id] = true;
    }
    keepWriters(live);
    keepEffects();
    for (const legacy::Var* var : options.feeds.empty() ? program_.feeds() : Vars()) {
      if (cut_.keepsVar[var->id]) {
        cut_.feeds.push_back(var);
      }
    }
    return std::move(cut_);
  }

 private:
  const legacy::Var& named(std::string_view verb, const std::string& name) const {
    try {
      return legacy::outerVar(program_, name);
    } catch (const Refusal& refusal) {
      refuse("cannot {} {}: {}", verb, quoted(name), refusal.what());
    }
  }

  size_t writerCount(const legacy::Var& var) const {
    return std::ranges::count_if(footprints_, [&](const auto& each) { return std::ranges::count(each.writes, &var); });
  }

  void feed(const legacy::Var& var) {
    refuseIf(!var.persistable && writerCount(var) > 1,
             "cannot feed {}: several ops write it, so it is not clear which value is meant", quoted(var.name));
    fed_[var.id] = true;
    cut_.feeds.push_back(&var);
  }

  void keep(size_t op) {
    cut_.keepsOp[op] = true;
    for (const Vars* vars : {&footprints_[op].reads, &footprints_[op].writes}) {
      for (const legacy::Var* var : *vars) {
        cut_.keepsVar[var->id] = true;
      }
    }
  }

  void keepWriters(std::vector<bool>& live) {
    for (size_t i = ops_.size(); i-- > 0;) {
      const Footprint& footprint = footprints_[i];
      const bool changesState = !isFrozenInTests(table_, ops_[i]);
      const auto isWanted = [&](const legacy::Var* var) {
        return live[var->id] && !fed_[var->id] && (changesState || !var->persistable);
      };
      if (std::ranges::none_of(footprint.writes, isWanted)) {
        continue;
      }
      keep(i);
      for (const legacy::Var* var : footprint.writes) {
        refuseIf(fed_[var->id] && !var->persistable, "cannot feed {}: its op, {}, is needed for another output",
                 quoted(var->name), quoted(ops_[i].type));
        // A branch may leave the earlier value, and a write to an array leaves its other elements.
        live[var->id] = live[var->id] && (footprint.holdsBlocks || var->kind != legacy::VarKind::Dense);
      }
      for (const legacy::Var* var : footprint.reads) {
        live[var->id] = true;
      }
    }
  }

  /// An op that draws random numbers or prints stays, unless it needs something that the cut does not compute.
  void keepEffects() {
    std::vector<bool> isCurrent = cut_.keepsVar;
    for (size_t i = 0; i < ops_.size(); ++i) {
      const Footprint& footprint = footprints_[i];
      const compat::LegacyOp* entry = table_.legacyOp(ops_[i].type);
      const bool isOrdered = entry != nullptr && std::ranges::any_of(entry->rules, &compat::Rule::ordered);
      if (isOrdered && footprint.isForward &&
          std::ranges::all_of(footprint.reads, [&](const auto* var) { return isCurrent[var->id]; }) &&
          std::ranges::none_of(footprint.writes, [&](const auto* var) { return fed_[var->id]; })) {
        keep(i);
      }
      for (const legacy::Var* var : footprint.writes) {
        isCurrent[var->id] = cut_.keepsOp[i] || fed_[var->id];
      }
    }
  }

  const legacy::Program& program_;
  const compat::Table& table_;
  const std::vector<legacy::Op>& ops_;
  std::vector<bool> fed_;
  std::vector<Footprint> footprints_;
  InferenceCut cut_;
};

}  // namespace

std::vector<Footprint> forwardFootprints(const legacy::Program& program, const compat::Table& table) {
  Tracer tracer(program, table);
  std::vector<Footprint> footprints;
  footprints.reserve(program.blocks[0].ops.size());
  for (const legacy::Op& op : program.blocks[0].ops) {
    Footprint& footprint = footprints.emplace_back();
    footprint.isForward = tracer.isForward(op);
    if (footprint.isForward) {
      tracer.trace(op, footprint, 0);
    }
  }
  return footprints;
}

InferenceCut cutForInference(const legacy::Program& program, const compat::Table& table,
                             const ForwardOptions& options) {
  refuseIf(options.fetches.empty(), "{}", kNothingFetched);
  return Cutter(program, table).cut(options);
}

}  // namespace pirbridge
