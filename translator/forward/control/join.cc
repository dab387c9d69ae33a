#include "translator/forward/control/join.h"

#include <algorithm>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/forward/control/flow.h"
#include "translator/forward/environment/blanks.h"
#include "translator/forward/environment/declared.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::control {
namespace {

using compat::LegacyTrait;
using Standing = Joint::Standing;

bool hasOneElement(const Type& type) {
  return std::ranges::all_of(type.dims, [](int64_t dim) { return dim == 1; });
}

Joint joinRanks(const Joint& a, const Joint& b, const legacy::Var* var) {
  const Type& lower = a.type.rank() < b.type.rank() ? a.type : b.type;
  const Type& higher = a.type.rank() < b.type.rank() ? b.type : a.type;
  if (hasOneElement(lower) && hasOneElement(higher)) {
    // The ops that follow were built for the declared rank.
    return {var != nullptr && var->typed && var->dims.size() == lower.dims.size() ? lower : higher};
  }
  return {.type = higher.withDims(unknownDims(higher.rank())), .ranksDiffer = true};
}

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

}  // namespace

bool isBlank(Flow& flow, Tensor tensor) {
  if (!tensor) {
    return true;
  }
  const pir::Value& value = originalOf(tensor.value());
  return isPlaceholder(value) || (value.op != nullptr && value.op->name() == "create_array") ||
         flow.blanks.contains(&value);
}

Joint jointOf(Flow& flow, Tensor tensor, const legacy::Var* var) {
  if (!isBlank(flow, tensor)) {
    const bool isWeak = tensor.dtype() == DType::F64 && realConstant(tensor.value()) == 0.0 &&
                        flow.environment.source().writerVersion() < legacy::versionNumber(2, 4);
    return {tensor.type(), isWeak ? Standing::Weak : Standing::Real};
  }
  if (!tensor) {
    return {var != nullptr ? guessedTypeOf(*var) : Type::dense(DType::F32, {1}), Standing::Blank};
  }
  // The declaration is the best guess at what it will become.
  const Type declared = var != nullptr ? declaredTypeOf(*var) : Type();
  const bool fits = declared.kind == tensor.type().kind && declared.dtype != DType::Undefined;
  return {fits ? declared : tensor.type(), Standing::Blank};
}

std::optional<Joint> join(const Joint& a, const Joint& b, const legacy::Var* var) {
  if (a.isBlank() || b.isBlank()) {
    return b.isBlank() ? a : b;
  }
  if (a.type.kind != b.type.kind || a.type.dtype != b.type.dtype) {
    return a.standing == b.standing ? std::nullopt : std::optional(a.standing == Standing::Weak ? b : a);
  }
  if (a.type.rank() != b.type.rank()) {
    return joinRanks(a, b, var);
  }
  Joint joint{a.type, std::max(a.standing, b.standing), a.ranksDiffer || b.ranksDiffer};
  for (size_t i = 0; i < joint.type.dims.size(); ++i) {
    joint.type.dims[i] = a.type.dims[i] == b.type.dims[i] ? a.type.dims[i] : kUnknown;
  }
  return joint;
}

Joint joinOrRefuse(Flow& flow, const Joint& a, const Joint& b, const legacy::Var* var) {
  const auto name = [&] { return var == nullptr ? std::string("a value") : quoted(var->name); };
  const std::optional<Joint> joint = join(a, b, var);
  if (joint) {
    if (joint->type.kind != Type::Kind::Dense && joint->type.kind != Type::Kind::Array) {
      refuse("{} is {}, and only dense tensors and arrays can leave a branch or loop", name(), show(joint->type));
    }
    return *joint;
  }
  if (var == nullptr || flow.usage.isNeeded(*var)) {
    throw ShapeError(fmt::format("{} is {} on one path and {} on another, and a PIR value has one dtype", name(),
                                 show(a.type), show(b.type)));
  }
  return {a.type, Standing::Blank};
}

void checkRankFree(Flow& flow, const legacy::Op& op, const legacy::Var* var, int rank, Usage::Span span) {
  refuseIf(var == nullptr, "a value's rank changes from one step to the next, and a PIR value has one rank");
  const Usage& usage = flow.usage;
  const compat::Table& table = flow.builder().table();
  std::unordered_set<const legacy::Var*> affected = {var};
  std::vector<const legacy::Var*> pending = {var};
  while (!pending.empty()) {
    const legacy::Var* next = pending.back();
    pending.pop_back();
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
        regainsRank |= isBroadcast && !affected.contains(&other) && other.dims.size() >= rank;
      });
      forEachVar(read.op->outputs, [&](const legacy::Var& output) {
        if (!regainsRank && affected.insert(&output).second) {
          pending.push_back(&output);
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

Tensor standIn(Flow& flow, const Type& type, bool asPlaceholder) {
  Builder& builder = flow.builder();
  if (type.kind == Type::Kind::Array) {
    return emptyArray(builder, type);
  }
  Ints dims = type.dims;
  std::ranges::replace(dims, kUnknown, 1);
  const Tensor tensor = builder.full(dims, asPlaceholder && type.dtype == DType::F32 ? kPlaceholder : 0, type.dtype);
  flow.blanks.insert(&tensor.value());
  return tensor;
}

Tensor fitted(Flow& flow, Tensor tensor, const Joint& joint) {
  if (joint.isBlank() || isBlank(flow, tensor) || tensor.dtype() != joint.type.dtype) {
    return standIn(flow, joint.type, tensor && isPlaceholder(tensor.value()));
  }
  return tensor;
}

}  // namespace pirbridge::control
