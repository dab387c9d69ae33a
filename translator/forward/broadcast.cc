#include "translator/forward/broadcast.h"

#include <algorithm>
#include <cstdlib>

#include "compat/signature.h"
#include "translator/forward/environment/environment.h"

namespace pirbridge {
namespace {

/// As alignedAt(), for the op's operand `x` or `y`. Where the data decides the rank of the other one, it gets its
/// trailing dims of 1 at run time.
Tensor alignedOperand(Lowering& op, std::string_view name, Tensor operand, Tensor widest, int64_t axis) {
  const OpenRanks& ranks = op.environment().openRanks();
  const std::string_view other = name == "x" ? "Y" : "X";
  const bool followsOpenRank = axis >= 0 && (name == "x" || name == "y") && ranks.holds(op.source().input(other)) &&
                               !ranks.holds(op.source().input(name == "x" ? "X" : "Y"));
  if (!followsOpenRank || operand.rank() == 0 || axis > op.input(other).rank() - operand.rank()) {
    return alignedAt(operand, widest, axis);
  }
  const Tensor ones = fullLike(shapeOf(op.input(other)), 1);
  const Tensor aligned = reshape(operand, slice(concat({shapeOf(operand), ones}, 0), 0, 0, -(axis + operand.rank())));
  aligned.value().type.dims = joined(operand.dims(), Ints(aligned.rank() - operand.rank(), 1));
  return aligned;
}

}  // namespace

DType promoted(DType a, DType b) {
  if (a == b) {
    return a;
  }
  if (isComplex(a) || isComplex(b)) {
    return realOf(a) == DType::F64 || realOf(b) == DType::F64 ? DType::C128 : DType::C64;
  }
  if (isFloating(a) != isFloating(b)) {
    return isFloating(a) ? a : b;
  }
  if (byteSizeOf(a) == byteSizeOf(b)) {
    // Neither holds the other: f16 and bf16, or two of bool, i8 and u8.
    return isFloating(a) ? DType::F32 : DType::I32;
  }
  return byteSizeOf(a) > byteSizeOf(b) ? a : b;
}

Tensor alignedAt(Tensor operand, Tensor widest, int64_t axis) {
  const int spare = widest.rank() - operand.rank();
  const auto isOne = [](int64_t dim) { return dim == 1; };
  if (axis == -1 || axis == spare || std::ranges::all_of(operand.dims(), isOne) ||
      (spare == 0 && mayEqual(operand.dims(), widest.dims()))) {
    return operand;
  }
  const int64_t first = axis < 0 ? spare + axis + 1 : axis;
  expect(first >= 0 && first < widest.rank(), "axis {} is outside rank {}", axis, widest.rank());
  const int64_t end = first + operand.rank();
  if (end <= widest.rank()) {
    return unsqueeze(operand, joined(axisRange(0, first), axisRange(end, widest.rank())));
  }
  // Paddle 1 dropped trailing ones that reach past the other operand.
  const auto kept = static_cast<int>(widest.rank() - first);
  if (std::ranges::all_of(subDims(operand.dims(), kept, operand.rank()), isOne)) {
    return squeeze(operand, axisRange(kept, operand.rank()));
  }
  expect(spare == 0, "{} does not fit {} from axis {}", showDims(operand.dims()), showDims(widest.dims()), axis);
  return operand;
}

OperandPair alignedOperands(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor y = op.input("Y");
  const int64_t axis = op.hasAttr("axis") ? op.integer("axis") : -1;
  const Tensor widest = x.rank() >= y.rank() ? x : y;
  const DType dtype = promoted(x.dtype(), y.dtype());
  return {alignedOperand(op, "x", cast(x, dtype), widest, axis), alignedOperand(op, "y", cast(y, dtype), widest, axis)};
}

void finishBroadcasting(Lowering& op, Call call) {
  const compat::Signature& signature = call.signature();
  const int64_t axis = op.hasAttr("axis") ? op.integer("axis") : -1;
  Tensors given(signature.operands.size());
  Tensor widest;
  DType dtype = DType::Undefined;
  for (size_t i = 0; i < given.size(); ++i) {
    given[i] = call.arguments()[i].tensor();
    if (given[i]) {
      dtype = widest ? promoted(dtype, given[i].dtype()) : given[i].dtype();
      widest = widest && widest.rank() >= given[i].rank() ? widest : given[i];
    }
  }
  for (size_t i = 0; i < given.size(); ++i) {
    if (given[i]) {
      call.arguments()[i] = alignedOperand(op, signature.operands[i].name, cast(given[i], dtype), widest, axis);
    }
  }
  if (call.takes("axis")) {
    call.set("axis", -1);
  }
  Results results = op.run(std::move(call));
  for (const compat::ValueSpec& result : signature.results) {
    const std::string_view name = result.name;
    const int operand = name.ends_with("_grad") ? signature.operands.indexOf(name.substr(0, name.rfind('_'))) : -1;
    if (operand >= 0 && given[operand] && results[name]) {
      results.replace(name, fittedTo(results[name], given[operand]));
    }
  }
  op.bind(results);
}

Tensor fittedTo(Tensor gradient, Tensor primal) {
  if (!gradient) {
    return gradient;
  }
  return cast(gradient.dims() == primal.dims() ? gradient : reshapeLike(gradient, primal), primal.dtype());
}

Tensor sumOfPresent(Tensor a, Tensor b, Tensor like) {
  if (a && b) {
    return a + b;
  }
  if (a || b) {
    return a ? a : b;
  }
  return fullLike(like, 0);
}

}  // namespace pirbridge
