#include <algorithm>
#include <array>

#include "translator/forward/lowering.h"
#include "translator/legacy/program.h"

namespace pirbridge::rewrites {
namespace {

/// A one-element tensor as 0-D, so that it changes no shape by broadcasting.
Tensor asNumber(Tensor x, DType dtype) { return cast(x.rank() == 0 ? x : reshape(x, Ints{}), dtype); }

/// One parameter's share of a merged op's argument. A list of one serves them all.
Argument partOf(const Argument& whole, size_t index) {
  const auto elementOf = [&](const auto& list) {
    expect(index < list.size(), "one of its lists has {} items, which is fewer than its parameters", list.size());
    return list[index];
  };
  if (whole.isTensors()) {
    return whole.tensors().size() == 1 ? whole.tensors().front() : elementOf(whole.tensors());
  }
  const Attribute& constant = whole.constant();
  if (constant.kind() == Attribute::Kind::Strings) {
    return constant.size() == 0 ? std::string() : elementOf(constant.asStrings());
  }
  if (constant.isList()) {
    return constant.size() == 0 ? 0.0 : elementOf(constant.asFloats());
  }
  return whole;
}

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

/// Adadelta before 2.5. It had no learning rate, and when it ran in place it stepped by the updated average.
void early_adadelta(Lowering& op) {
  const double rho = op.real("rho");
  const double epsilon = op.real("epsilon");
  const Tensor gradient = op.input("Grad");
  const Tensor oldUpdates = op.input("AvgSquaredUpdate");
  const Tensor gradients = op.input("AvgSquaredGrad") * rho + gradient * gradient * (1 - rho);
  const auto stepBy = [&](Tensor average) {
    return unary("sqrt", (average + epsilon) / (gradients + epsilon)) * gradient;
  };
  const Tensor step = stepBy(oldUpdates);
  const Tensor updates = oldUpdates * rho + step * step * (1 - rho);
  const bool inPlace =
      std::ranges::equal(op.source().input("AvgSquaredUpdate"), op.source().output("AvgSquaredUpdateOut"));
  op.output("ParamOut", op.input("Param") - (inPlace ? stepBy(updates) : step));
  op.output("AvgSquaredGradOut", gradients);
  op.output("AvgSquaredUpdateOut", updates);
}

/// Paddle 3's executor does not run the merged optimizers in place, so each parameter gets an op of its own.
void merged_optimizer(Lowering& op) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kUpdated = {{
      {"ParamOut", "param_out"},
      {"MasterParamOut", "master_param_out"},
      {"VelocityOut", "velocity_out"},
      {"Moment1Out", "moment1_out"},
      {"Moment2Out", "moment2_out"},
      {"Moment2MaxOut", "moment2_max_out"},
      {"Beta1PowOut", "beta1_pow_out"},
      {"Beta2PowOut", "beta2_pow_out"},
  }};
  const Call merged = op.mapped();
  const size_t count = op.inputs("Param").size();
  std::vector<Results> updates;
  updates.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    Call call = op.builder().callLike(op.argument(0), merged);
    for (Argument& argument : call.arguments()) {
      argument = partOf(argument, i);
    }
    if (call.takes("lazy_mode")) {
      // These concern sparse gradients, which the merged op does not take.
      call.set("lazy_mode", false);
      call.set("min_row_size_to_use_multithread", 0);
    }
    updates.push_back(op.run(std::move(call)));
  }
  for (const auto& [slot, result] : kUpdated) {
    if (op.hasOutput(slot)) {
      Tensors tensors(count);
      std::ranges::transform(updates, tensors.begin(), [name = result](const Results& each) { return each[name]; });
      op.outputs(slot, tensors);
    }
  }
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
void proximal_optimizer(Lowering& op) {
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
