// linear_chain_crf, which Paddle 3 dropped: the forward-backward algorithm on padded sequences, with each step's
// probabilities scaled to a sum of 1. Rows 0 and 1 of Transition weigh the first and last tag, the rest each pair.

#include <optional>

#include "translator/forward/rewrites/sequence.h"

namespace pirbridge::rewrites {
namespace {

/// Gives the op's two forms, with a LoD and with Length, one layout: [sequences, steps, tags].
class Chains {
 public:
  explicit Chains(Lowering& op) {
    const Tensor emission = op.input("Emission");
    const bool isPadded = op.hasInput("Length");
    expect(emission.rank() == (isPadded ? 3 : 2), "Emission cannot have rank {}", emission.rank());
    if (isPadded) {
      steps_ = Extent(element(shapeOf(emission), 0, 1));
    } else {
      sequences_ = sequencesIn(op, "Label");
      steps_ = sequences_->longest();
    }
    const Tensor lengths = sequences_ ? sequences_->lengths : flatten(op.input("Length"));
    inside_ = unsqueeze(lengthMask(lengths, steps_), {2});
    continues_ = unsqueeze(lengthMask(lengths - 1, steps_), {2});
    const Tensor label = op.input("Label");
    labels_ = padded(reshape(label, isPadded ? Ints{0, 0, 1} : Ints{0, 1})) * cast(inside_, DType::I64);
  }

  Tensor padded(Tensor x) const { return sequences_ ? sequences_->padded(x, steps_) : x; }
  Tensor unpadded(Tensor x) const { return sequences_ ? sequences_->unpadded(x) : x; }

  // Each is [sequences, steps, 1].
  Tensor labels() const { return labels_; }
  Tensor inside() const { return inside_; }
  Tensor continues() const { return continues_; }

  /// x at the steps inside a sequence, or at its last one; 0 elsewhere, even where x is NaN.
  Tensor atSteps(Tensor x) const { return zeroUnless(inside_, x); }
  Tensor atLastStep(Tensor x) const { return zeroUnless(binary("logical_xor", inside_, continues_), x); }

  static Tensor zeroUnless(Tensor condition, Tensor x) { return selected(condition, x, fullLike(x, 0)); }

  static Tensor selected(Tensor condition, Tensor x, Tensor otherwise) {
    return x.builder().op("where", {{"condition", expand(condition, shapeOf(x))}, {"x", x}, {"y", otherwise}});
  }

 private:
  std::optional<Sequences> sequences_;
  Extent steps_ = 0;
  Tensor inside_;
  Tensor continues_;
  Tensor labels_;
};

Tensor overTags(Tensor x) { return reduce("sum", x, {-1}, true); }

Tensor normalised(Tensor x) { return x / overTags(x); }

/// Each step gets the value of the one before it, and the first gets 0.
Tensor delayed(Tensor x) { return slice(pad(x, {0, 0, 1, 0, 0, 0}), 1, 0, -1); }

/// One row of weights for each sequence.
Tensor forEachChain(Tensor row, Tensor padded) { return expand(row, intList({rowCount(padded), extentOf(row, 1)})); }

/// The weight that each step adds to the labelled path.
Tensor labelledWeights(const Chains& chains, Tensor emission, Tensor transition) {
  Builder& builder = emission.builder();
  const Tensor labels = chains.labels();
  const auto weightIn = [&](Tensor row) {
    return unsqueeze(builder.op("gather_nd", {{"x", transition}, {"index", concat({row, labels}, 2)}}), {2});
  };
  const Tensor emitted = builder.op("take_along_axis", {{"arr", emission}, {"indices", labels}, {"axis", 2}});
  return chains.atSteps(emitted + weightIn(delayed(labels + 2))) + chains.atLastStep(weightIn(fullLike(labels, 1)));
}

/// For each step and tag, the probability of all that follows.
Tensor backwardMessages(const Chains& chains, Tensor emissionExps, Tensor transitionExps) {
  const Tensor stop = forEachChain(slice(transitionExps, 0, 1, 2), emissionExps);
  const Tensor pairs = slice(transitionExps, 0, 2, kToEnd);
  const auto recede = [&](const Tensors& state, const Tensors& step) {
    const Tensor beta = normalised(Chains::selected(step[1], state[0], stop));
    return ScanStep{{matmul(step[0] * beta, pairs, false, true)}, beta};
  };
  const Tensors backwards = {flip(emissionExps, {1}), flip(chains.continues(), {1})};
  return flip(scan({stop}, backwards, extentOf(transitionExps, 1), recede), {1});
}

}  // namespace

void linear_chain_crf(Lowering& op) {
  const Chains chains(op);
  const Tensor emission = chains.padded(op.input("Emission"));
  const Tensor transition = op.input("Transition");
  const Tensor peaks = reduce("max", emission, {2}, true);
  const Tensor emissionExps = unary("exp", emission - peaks);
  const Tensor transitionExps = unary("exp", transition);

  const Tensor pairs = slice(transitionExps, 0, 2, kToEnd);
  const auto advance = [&](const Tensors& state, const Tensors& step) {
    const Tensor weighted = state[0] * step[0];
    return ScanStep{{matmul(normalised(weighted), pairs)}, weighted};
  };
  const Tensor start = forEachChain(slice(transitionExps, 0, 0, 1), emission);
  const Tensor weighted = scan({start}, {emissionExps}, extentOf(transition, 1), advance);
  const Tensor alpha = chains.atSteps(normalised(weighted));

  const Tensor allPaths = chains.atSteps(peaks + unary("log", overTags(weighted))) +
                          chains.atLastStep(unary("log", overTags(alpha * slice(transitionExps, 0, 1, 2))));
  op.output("LogLikelihood", reduce("sum", allPaths - labelledWeights(chains, emission, transition), {1}));
  op.output("Alpha", chains.unpadded(alpha));
  op.output("EmissionExps", chains.unpadded(emissionExps));
  op.output("TransitionExps", transitionExps);
}

void linear_chain_crf_grad(Lowering& op) {
  const Chains chains(op);
  const Tensor alpha = chains.padded(op.input("Alpha"));
  const Tensor emissionExps = chains.padded(op.input("EmissionExps"));
  const Tensor transitionExps = op.input("TransitionExps");
  const Tensor incoming = reshape(op.input("LogLikelihood@GRAD"), Ints{-1, 1, 1});
  const Tensor beta = backwardMessages(chains, emissionExps, transitionExps);

  const Tensor tags = arange(op.builder(), extentOf(transitionExps, 1));
  const Tensor labelled = chains.atSteps(cast(binary("equal", chains.labels(), tags), alpha.dtype()));
  const Tensor emissionGrad = chains.atSteps((normalised(alpha * beta) - labelled) * incoming);
  const Tensor unpadded = chains.unpadded(emissionGrad);
  op.output("Emission@GRAD", op.hasInput("Length") ? unpadded : withSequencesOf(unpadded, op.input("Label")));

  const Tensor pairs = slice(transitionExps, 0, 2, kToEnd);
  const Tensor before = delayed(alpha);
  const Tensor after = beta * emissionExps;
  const Tensor hasBefore = cast(delayed(cast(chains.continues(), DType::I32)), DType::Bool);
  const Tensor share = Chains::zeroUnless(hasBefore, after * incoming / overTags(matmul(before, pairs) * after));
  const auto overSteps = [](Tensor from, Tensor to) { return matmul(asMatrix(from, 2), asMatrix(to, 2), true); };
  op.output("Transition@GRAD",
            concat({reduce("sum", slice(emissionGrad, 1, 0, 1), {0}),
                    unsqueeze(reduce("sum", chains.atLastStep(emissionGrad), {0, 1}), {0}),
                    (pairs * overSteps(before, share)) - overSteps(delayed(labelled), labelled * incoming)},
                   0));
}

}  // namespace pirbridge::rewrites
