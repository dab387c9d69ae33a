#include <fmt/core.h>

#include "compat/signature.h"
#include "translator/forward/broadcast.h"

namespace pirbridge::rewrites {

namespace {

/// Emits the op's PIR twin on lined-up operands.
void finishWith(Lowering& op, const OperandPair& operands) {
  Call call = op.mapped();
  call.set("x", operands.x);
  call.set("y", operands.y);
  op.finish(std::move(call));
}

/// The factor of `pow` as a 0-D tensor of x's dtype, if it is computed at run time.
Tensor computedFactor(Call& call) {
  const Argument& factor = call.get("y");
  if (Attribute constant = factor.folded(); !constant.isNone()) {
    call.set("y", constant.asFloat());
    return {};
  }
  return cast(reshape(factor.tensor(), Ints{}), call.tensor("x").dtype());
}

}  // namespace

/// Its table argument is `add` or `subtract`. PIR's own double gradient ignores `axis` if DDX is absent.
void elementwise_add_sub_grad_grad(Lowering& op) {
  const Call call = op.mapped();
  const Tensor outGrad = call.tensor("grad_out");
  const int64_t axis = op.integer("axis");
  Tensor total = fullLike(outGrad, 0);
  if (const Tensor ddx = call.tensor("grad_x_grad")) {
    total = total + alignedAt(ddx, outGrad, axis);
  }
  if (const Tensor ddy = call.tensor("grad_y_grad")) {
    total = binary(op.argument(0), total, alignedAt(ddy, outGrad, axis));
  }
  op.output("DDOut", total);
}

/// The legacy op has no incoming gradient among its inputs, but DX is that gradient over Y.
void elementwise_div_grad_grad(Lowering& op) {
  const Tensor out = op.input("Out");
  const int64_t axis = op.integer("axis");
  const auto aligned = [&](Tensor tensor) { return tensor ? alignedAt(tensor, out, axis) : scalarLike(out, 0); };
  const Tensor y = aligned(op.input("Y"));
  const Tensor ddy = aligned(op.optionalInput("DDY"));
  const Tensor outGradGrad = (aligned(op.optionalInput("DDX")) - out * ddy) / y;
  op.output("DDOut", outGradGrad);
  if (op.hasOutput("Y@GRAD") || op.hasOutput("DOut")) {
    const Tensor dx = op.input("DX");
    refuseIf(!mayEqual(dx.dims(), out.dims()), "X is broadcast, so DX does not tell the gradient of each quotient");
    op.output("Y@GRAD", fittedTo(sumLike(-(dx * outGradGrad), y), op.input("Y")));
    op.output("DOut", -(dx * ddy));
  } else {
    op.ignore("DX");
  }
}

/// Before 2.6 the quotient was rounded towards zero, as `divide` rounds that of integers.
void elementwise_floordiv(Lowering& op) {
  const OperandPair operands = alignedOperands(op);
  if (isInteger(operands.x.dtype()) && op.writtenBefore(2, 6)) {
    op.output("Out", operands.x / operands.y);
  } else {
    finishWith(op, operands);
  }
}

/// In Paddle 1 the remainder of integers had the sign of the dividend.
void elementwise_mod(Lowering& op) {
  const OperandPair operands = alignedOperands(op);
  if (op.writtenBefore(2, 0) && isInteger(operands.x.dtype())) {
    op.output("Out", operands.x - operands.x / operands.y * operands.y);
  } else {
    finishWith(op, operands);
  }
}

/// PIR's `pow` takes a constant only.
void pow_op(Lowering& op) {
  Call call = op.mapped();
  if (const Tensor factor = computedFactor(call)) {
    op.output("Out", binary("elementwise_pow", call.tensor("x"), factor));
  } else {
    op.finish(std::move(call));
  }
}

void pow_grad(Lowering& op) {
  Call call = op.mapped();
  if (const Tensor factor = computedFactor(call)) {
    op.output("X@GRAD", call.tensor("out_grad") * factor * binary("elementwise_pow", call.tensor("x"), factor - 1));
  } else {
    op.finish(std::move(call));
  }
}

/// Paddle 3 casts two floating operands to one dtype when it loads a legacy program. The table arguments name them.
void promote_floats(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor(op.argument(0));
  const Tensor y = call.tensor(op.argument(1));
  if (x && y && isFloating(x.dtype()) && isFloating(y.dtype())) {
    const DType dtype = promoted(x.dtype(), y.dtype());
    call.set(op.argument(0), cast(x, dtype));
    call.set(op.argument(1), cast(y, dtype));
  }
  op.finish(std::move(call));
}

/// PIR takes the bias only as a constant.
void scale_with_bias_tensor(Lowering& op) {
  const Tensor x = op.input("X");
  const auto numberIn = [&](std::string_view slot) { return cast(reshape(op.input(slot), Ints{}), x.dtype()); };
  const Tensor factor = op.hasInput("ScaleTensor") ? numberIn("ScaleTensor") : scalarLike(x, op.real("scale"));
  const Tensor bias = numberIn("BiasTensor");
  op.ignore("scale");
  op.ignore("bias");
  op.output("Out", op.flag("bias_after_scale") ? (x * factor) + bias : (x + bias) * factor);
}

}  // namespace pirbridge::rewrites
