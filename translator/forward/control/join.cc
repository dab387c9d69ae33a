#include "translator/forward/control/join.h"

#include <algorithm>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/build/tensor_ops.h"
#include "translator/forward/control/flow.h"
#include "translator/forward/control/tolerance.h"
#include "translator/forward/environment/blanks.h"
#include "translator/forward/environment/declared.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::control {
namespace {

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

/// The op that has filled a 0-D tensor with a constant; null for any other value.
const pir::Op* scalarFill(const pir::Value& value) {
  const pir::Op* op = originalOf(value).op;
  return op != nullptr && op->name() == "full" && value.type.rank() == 0 ? op : nullptr;
}

bool isNumber(const Flow& flow, Tensor tensor) {
  const bool isWide = tensor.dtype() == DType::I64 || tensor.dtype() == DType::F64;
  return isWide && (scalarFill(tensor.value()) != nullptr || flow.numbers.contains(&originalOf(tensor.value())));
}

bool isRealTensor(const Joint& joint) {
  return joint.standing == Standing::Real && joint.type.kind == Type::Kind::Dense && !isComplex(joint.type.dtype);
}

/// The dtype of the path to which a Python number on the other path gives way.
std::optional<DType> dtypeBesideNumber(const Joint& a, const Joint& b) {
  const auto givesWay = [](const Joint& from, const Joint& to) { return from.isNumber && isFloating(to.type.dtype); };
  if (givesWay(a, b)) {
    return b.type.dtype;
  }
  return givesWay(b, a) ? std::optional(a.type.dtype) : std::nullopt;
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

void markHoistedZeros(Flow& flow, const legacy::Op& op) {
  for (const legacy::Var* var : flow.usage.outerWrites(op)) {
    const Binding& binding = flow.environment.scope().at(*var);
    const pir::Op* fill = binding.state == Binding::State::Value ? scalarFill(*binding.value) : nullptr;
    if (fill == nullptr || binding.value->op != fill || var->dims.empty() || fill->attr("value").asFloat() != 0) {
      continue;
    }
    // A variable of the user's, such as a sum that begins at zero, is written by a copy or read by its writer.
    const Usage::Access write = flow.usage.writes(*var, flow.usage.spanOf(op)).front();
    if (!flow.builder().table().has(compat::LegacyTrait::Copies, write.op->type) &&
        !flow.usage.isRead(*var, {flow.usage.spanOf(op).begin, write.position + 1})) {
      flow.blanks.insert(binding.value);
    }
  }
}

Joint jointOf(Flow& flow, Tensor tensor, const legacy::Var* var) {
  if (!isBlank(flow, tensor)) {
    const bool isWeak = tensor.dtype() == DType::F64 && realConstant(tensor.value()) == 0.0 &&
                        flow.environment.source().writerVersion() < legacy::versionNumber(2, 4);
    return {.type = tensor.type(),
            .standing = isWeak ? Standing::Weak : Standing::Real,
            .isNumber = isNumber(flow, tensor)};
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
  Joint joint{a.type, std::max(a.standing, b.standing), a.ranksDiffer || b.ranksDiffer, a.isNumber && b.isNumber};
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

Joint joinPaths(Flow& flow, const legacy::Op& op, Joint a, Joint b, const legacy::Var* var) {
  if (a.type.dtype != b.type.dtype && isRealTensor(a) && isRealTensor(b) && var != nullptr &&
      flow.usage.isNeeded(*var)) {
    const std::optional<DType> harmless = harmlessDType(flow, op, *var, a.type.dtype, b.type.dtype);
    if (const std::optional<DType> dtype = harmless ? harmless : dtypeBesideNumber(a, b)) {
      a.type.dtype = *dtype;
      b.type.dtype = *dtype;
      a.isNumber = a.isNumber && b.isNumber;
      a.isCast = true;
      a.numberShows = a.numberShows || !harmless;
    }
  }
  Joint joint = joinOrRefuse(flow, a, b, var);
  // A loop's counter stays a number, which spares the loop a pass.
  joint.isNumber = a.isNumber;
  joint.isCast = a.isCast;
  joint.numberShows = a.numberShows;
  return joint;
}

void checkJoint(Flow& flow, const legacy::Op& op, const Joint& joint, const legacy::Var* var, Usage::Span readers) {
  if (joint.ranksDiffer) {
    checkRankFree(flow, op, var, joint.type.rank(), readers);
  }
  if (joint.numberShows) {
    flow.environment.diagnostics().report(
        Diagnostic::Severity::Warning, &op,
        fmt::format("{} is a Python number on one path and {} on another; the number is converted to that dtype",
                    quoted(var->name), show(joint.type)));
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
  if (joint.isBlank() || isBlank(flow, tensor) || (tensor.dtype() != joint.type.dtype && !joint.isCast)) {
    return standIn(flow, joint.type, tensor && isPlaceholder(tensor.value()));
  }
  return cast(tensor, joint.type.dtype);
}

}  // namespace pirbridge::control
