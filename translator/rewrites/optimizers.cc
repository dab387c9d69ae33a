#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

/// A one-element tensor as 0-D, so that it changes no shape by broadcasting.
Tensor asNumber(Tensor x, DType dtype) { return cast(x.rank() == 0 ? x : reshape(x, Ints{}), dtype); }

}  // namespace

/// From 2.0 the kernel multiplies epsilon by sqrt(1 - beta2^t); 1.x added it as it is.
void adam(Lowering& op) {
  Call call = op.mapped();
  if (op.writtenBefore(2, 0)) {
    call.set("epsilon", call.constant("epsilon").asFloat() / unary("sqrt", 1.0 - call.tensor("beta2_pow")));
  }
  op.finish(std::move(call));
}

/// AdamW shrinks the whole parameter, then takes Adam's step.
void sparse_adamw(Lowering& op) {
  Call call = op.mapped();
  const double decay = op.real("lr_ratio") * op.real("coeff");
  if (op.flag("with_decay")) {
    refuseIf(call.get("master_param") || call.get("skip_update"),
             "Paddle 3 has no AdamW for a sparse gradient, and mixed precision cannot be rebuilt around its Adam");
    const Tensor param = call.tensor("param");
    call.set("param", param - param * (asNumber(call.tensor("learning_rate"), param.dtype()) * decay));
  }
  op.finish(std::move(call));
}

/// Adadelta had no learning rate before 2.5.
void at_unit_rate(Lowering& op) {
  Call call = op.mapped();
  const DType dtype = call.tensor("param").dtype() == DType::F64 ? DType::F64 : DType::F32;
  call.set("learning_rate", op.builder().full({1}, 1.0, dtype));
  op.finish(std::move(call));
}

/// LAMB gained its bias correction together with the outputs for the betas' powers. Powers of 0 switch it off.
void lamb(Lowering& op) {
  Call call = op.mapped();
  if (!op.hasOutput("Beta1PowOut")) {
    call.set("beta1_pow", fullLike(call.tensor("beta1_pow"), 0));
    call.set("beta2_pow", fullLike(call.tensor("beta2_pow"), 0));
  }
  op.finish(std::move(call));
}

/// A gradient step, then the proximal operator of l1 and l2 regularisation.
void proximal(Lowering& op) {
  const Tensor param = op.input("Param");
  const Tensor rate = asNumber(op.input("LearningRate"), param.dtype());
  Tensor step = op.input("Grad");
  if (op.hasInput("Moment")) {
    const Tensor moment = op.input("Moment") + step * step;
    op.output("MomentOut", moment);
    step = step / unary("sqrt", moment);
  }
  Tensor moved = param - step * rate;
  if (const double l1 = op.real("l1"); l1 > 0) {
    moved = unary("sign", moved) * binary("maximum", unary("abs", moved) - rate * l1, 0.0);
  }
  op.output("ParamOut", moved / scale(rate, op.real("l2"), 1));
}

}  // namespace pirbridge::rewrites
