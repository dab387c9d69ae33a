#include <algorithm>

#include "translator/forward/rewrites/epilogue.h"
#include "translator/forward/translation.h"

namespace pirbridge::rewrites {
namespace {

/// Finds the batch's own statistics in copies, and blends them in by a momentum that is known only at run time.
Results trainWithComputedMomentum(Lowering& op, Call call) {
  const Tensor mean = call.tensor("mean");
  const Tensor variance = call.tensor("variance");
  call.set("mean", copy(mean));
  call.set("variance", copy(variance));
  call.set("momentum", 0.0);
  Results results = op.builder().emit(std::move(call));
  const Tensor momentum = cast(op.input("MomentumTensor"), mean.dtype());
  results.replace("mean_out", mean * momentum + results["mean_out"] * (1 - momentum));
  results.replace("variance_out", variance * momentum + results["variance_out"] * (1 - momentum));
  return results;
}

/// Binds the statistics, and gives the normalised tensor.
Tensor normalizeBatch(Lowering& op) {
  const Call call = op.mapped();
  // Kernels stopped reading this slot in Paddle 2.3.
  const bool momentumIsComputed = op.hasInput("MomentumTensor") && op.writtenBefore(2, 3);
  op.ignore("MomentumTensor");
  if ((op.flag("is_test") && !op.flag("trainable_statistics")) || op.flag("use_global_stats")) {
    const Results results = op.run(op.builder().callLike("batch_norm", call));
    op.bind(results);
    op.boundElsewhere("MeanOut");
    op.boundElsewhere("VarianceOut");
    return results;
  }
  Call update = call.name() == "batch_norm" ? op.builder().callLike("batch_norm_", call) : call;
  const Results results =
      momentumIsComputed ? trainWithComputedMomentum(op, std::move(update)) : op.run(std::move(update));
  op.bind(results);
  return results;
}

/// Whether an op or the user reads one of these outputs.
bool isAnyRead(const Lowering& op, std::string_view slot, std::string_view otherSlot) {
  const legacy::Var* one = op.hasOutput(slot) ? op.source().output(slot)[0] : nullptr;
  const legacy::Var* other = op.hasOutput(otherSlot) ? op.source().output(otherSlot)[0] : nullptr;
  const auto isOutput = [&](const legacy::Var* var) { return var != nullptr && (var == one || var == other); };
  const auto holdsOutput = [&](const legacy::Slot& input) { return std::ranges::any_of(input.vars, isOutput); };
  const auto readsOutput = [&](const legacy::Op& reader) { return std::ranges::any_of(reader.inputs, holdsOutput); };
  const legacy::Program& program = op.translation().source();
  return std::ranges::any_of(op.translation().options().fetches,
                             [&](const std::string& name) { return isOutput(program.findVar(0, name)); }) ||
         std::ranges::any_of(program.blocks,
                             [&](const legacy::Block& block) { return std::ranges::any_of(block.ops, readsOutput); });
}

}  // namespace

void batch_norm(Lowering& op) {
  const Tensor result = normalizeBatch(op);
  if (op.flag("fuse_with_relu") && op.flag("use_mkldnn")) {
    op.output("Y", unary("relu", result));
  }
}

void inplace_abn(Lowering& op) {
  const Tensor result = normalizeBatch(op);
  const std::string activation = op.text("activation");
  const double alpha = op.real("alpha");
  op.output("Y", activation == "elu" ? op.emit("elu", {{"x", result}, {"alpha", alpha}}).at(0)
                                     : activated(result, activation, alpha));
}

/// The op has overwritten its input, which is found again by undoing the activation and the normalisation.
void inplace_abn_grad(Lowering& op) {
  Call call = op.mapped();
  const std::string activation = op.text("activation");
  const double alpha = op.real("alpha");
  Tensor y = op.input("Y");
  if (!activation.empty() && activation != "identity") {
    refuseIf(activation != "elu" && activation != "leaky_relu", "it has the unknown activation {}", quoted(activation));
    const bool isElu = activation == "elu";
    const Tensor isPositive = binary("greater_than", y, 0.0);
    const Tensor gradient = call.tensor("out_grad");
    call.set("out_grad", where(isPositive, gradient, isElu ? gradient * (y + alpha) : gradient * alpha));
    y = where(isPositive, y, isElu ? unary("log1p", y / alpha) : y / alpha);
  }
  const bool isFrozen = op.flag("use_global_stats") || op.flag("is_test");
  const Tensor mean = call.tensor(isFrozen ? "mean_out" : "saved_mean");
  const Tensor inverseDeviation =
      isFrozen ? unary("rsqrt", call.tensor("variance_out") + op.real("epsilon")) : call.tensor("saved_variance");
  const Ints channels = joined({-1}, Ints(op.text("data_layout") == "NCHW" ? std::max(y.rank() - 2, 0) : 0, 1));
  const Tensor slope = reshape(call.tensor("scale") * inverseDeviation, channels);
  call.set("x", (y - reshape(call.tensor("bias"), channels)) / slope + reshape(mean, channels));
  op.finish(std::move(call));
}

/// PIR's statistics keep the leading dims. Before Paddle 2.6 they were flat.
void layer_norm(Lowering& op) {
  const Results results = op.run(op.mapped());
  op.bind(results);
  const int declaredRank = op.declaredType("Mean").rank();
  if (declaredRank > 1 || results["mean"].rank() == 1) {
    return;
  }
  // An op that reads them would stay in the program, and ONNX export cannot convert it.
  if (!isAnyRead(op, "Mean", "Variance")) {
    op.drop("Mean");
    op.drop("Variance");
  } else if (declaredRank == 1 || op.writtenBefore(2, 6)) {
    op.output("Mean", flatten(results["mean"]));
    op.output("Variance", flatten(results["variance"]));
  }
}

}  // namespace pirbridge::rewrites
