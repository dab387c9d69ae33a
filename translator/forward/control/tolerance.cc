#include "translator/forward/control/tolerance.h"

#include <algorithm>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/forward/environment/declared.h"

namespace pirbridge::control {
namespace {

using compat::LegacyTrait;

bool broadcasts(const compat::Table& table, const legacy::Op& op) {
  const legacy::Attr* axis = op.attr("axis");
  return table.has(LegacyTrait::Broadcasts, op.type) && (axis == nullptr || axis->value().sameAs(-1));
}

bool reducesAll(const compat::Table& table, const legacy::Op& op) {
  const auto is = [&](std::string_view name, const Attribute& value) {
    return op.attr(name) != nullptr && op.attr(name)->value().sameAs(value);
  };
  const bool takesAll = is("reduce_all", true) || (op.attr("dim") != nullptr && op.attr("dim")->value().size() == 0);
  return table.has(LegacyTrait::ReducesAll, op.type) ||
         (table.has(LegacyTrait::Reduces, op.type) && takesAll && !is("keep_dim", true));
}

/// Whether the op takes the variable only as numbers that say where or how much, such as a slice's bounds.
bool takesAsNumbers(const compat::Table& table, const legacy::Op& op, const legacy::Var* var) {
  return std::ranges::all_of(op.inputs, [&](const legacy::Slot& slot) {
    return std::ranges::count(slot.vars, var) == 0 || table.has(LegacyTrait::Numbers, op.type, slot.name);
  });
}

/// A dtype that holds the values of both. For int64 that is so up to 2^53.
DType holdingBoth(DType a, DType b) {
  if (isFloating(a) != isFloating(b) || byteSizeOf(a) == byteSizeOf(b)) {
    return isFloating(a) || isFloating(b) ? DType::F64 : DType::I64;
  }
  return byteSizeOf(a) > byteSizeOf(b) ? a : b;
}

/// The variables that have come of one variable, and share a property with it.
class Affected {
 public:
  explicit Affected(const legacy::Var* first) { add(*first); }

  void add(const legacy::Var& var) {
    if (all_.insert(&var).second) {
      order_.push_back(&var);
    }
  }
  bool contains(const legacy::Var& var) const { return all_.contains(&var); }
  /// Gives each of them once, and then null.
  const legacy::Var* next() { return taken_ < order_.size() ? order_[taken_++] : nullptr; }

 private:
  std::unordered_set<const legacy::Var*> all_;
  std::vector<const legacy::Var*> order_;
  size_t taken_ = 0;
};

}  // namespace

void checkRankFree(Flow& flow, const legacy::Op& op, const legacy::Var* var, int rank, Usage::Span span) {
  refuseIf(var == nullptr, "a value's rank changes from one step to the next, and a PIR value has one rank");
  const Usage& usage = flow.usage;
  const compat::Table& table = flow.builder().table();
  Affected affected(var);
  while (const legacy::Var* next = affected.next()) {
    for (const Usage::Access& read : usage.reads(*next, span)) {
      if (read.op == nullptr || reducesAll(table, *read.op) || takesAsNumbers(table, *read.op, next) ||
          bodyOf(*read.op) >= 0) {
        continue;
      }
      const bool isBroadcast = broadcasts(table, *read.op);
      refuseIf(!isBroadcast && !table.has(LegacyTrait::RankFree, read.op->type),
               "the rank of {} depends on the path taken, and {} at op {} of block {} is translated for one rank",
               quoted(var->name), quoted(read.op->type), read.op->index, read.op->block);
      bool regainsRank = false;
      forEachVar(read.op->inputs, [&](const legacy::Var& other) {
        regainsRank |= isBroadcast && !affected.contains(other) && other.dims.size() >= rank;
      });
      forEachVar(read.op->outputs, [&](const legacy::Var& output) {
        if (!regainsRank) {
          affected.add(output);
        }
      });
    }
  }
  if (usage.isNeeded(*var)) {
    flow.environment.diagnostics().report(
        Diagnostic::Severity::Warning, &op,
        fmt::format("the rank of {} depends on the path taken; it keeps its shape, but is declared with rank {}",
                    quoted(var->name), rank));
  }
}

std::optional<DType> harmlessDType(const Flow& flow, const legacy::Op& op, const legacy::Var& var, DType a, DType b) {
  const compat::Table& table = flow.builder().table();
  std::vector<const legacy::Op*> pairings;
  Affected affected(&var);
  while (const legacy::Var* next = affected.next()) {
    for (const Usage::Access& read : flow.usage.reads(*next, flow.usage.reachOf(op))) {
      if (read.op == nullptr) {
        return std::nullopt;
      }
      if (table.has(LegacyTrait::Copies, read.op->type) ||
          (read.op->type == "scale" && isFloating(a) == isFloating(b))) {
        forEachVar(read.op->outputs, [&](const legacy::Var& output) { affected.add(output); });
      } else if (table.has(LegacyTrait::Broadcasts, read.op->type)) {
        pairings.push_back(read.op);
      } else if (read.op->type != "cast" && !takesAsNumbers(table, *read.op, next)) {
        return std::nullopt;
      }
    }
  }
  // Such a legacy op fails unless its operands have one dtype, so it only ever ran with that of its other operand.
  std::optional<DType> demanded;
  for (const legacy::Op* pairing : pairings) {
    DType other = DType::Undefined;
    forEachVar(pairing->inputs, [&](const legacy::Var& each) { other = affected.contains(each) ? other : each.dtype; });
    if ((other != a && other != b) || demanded.value_or(other) != other) {
      return std::nullopt;
    }
    demanded = other;
  }
  return demanded.value_or(holdingBoth(a, b));
}

}  // namespace pirbridge::control
