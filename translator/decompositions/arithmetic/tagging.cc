// The best sequences of tags under a conditional random field, by a loop over the steps.

#include "translator/build/counted_loop.h"
#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// The scores of a linear chain.
struct Chain {
  /// [batch, steps, tags].
  Tensor emissions;
  /// [tag before, tag after].
  Tensor transitions;
  /// For the first and the last tag; both may be absent.
  Tensor atStart;
  Tensor atEnd;
};

/// Viterbi's search. For each sequence and tag it carries the best score and the tags that lead there.
class BestPaths {
 public:
  BestPaths(const Chain& chain, Tensor lengths)
      : chain_(chain),
        lengths_(reshape(cast(lengths, DType::I64), Ints{-1, 1})),
        tags_(arange(lengths.builder(), extentOf(chain.emissions, 2))),
        firstRows_(positionsAlong(lengths_, 0, DType::I64) * numberLike(tags_, extentOf(tags_, 0))) {}

  /// The score of each sequence, and its first `width` tags. Those past its length are 0.
  Tensors find(const Extent& width) const {
    Builder& builder = tags_.builder();
    const Tensor steps = arange(builder, width);
    const Tensor first = element(chain_.emissions, 1, 0);
    const Tensor zero = scalarLike(steps, 0);
    const Tensors start = {chain_.atStart ? first + chain_.atStart : first, markAt(zero, steps)};
    const Tensors end = repeat(builder, width - 1, start,
                               [&](Tensor round, const Tensors& state) { return advance(round + 1, steps, state); });
    const Tensor scores = chain_.atEnd ? end[0] + chain_.atEnd : end[0];
    const Tensor paths = gather(end[1], flatten(firstRows_ + masks::placeOfLargest(scores)));
    return {reduce("max", scores, {1}), paths};
  }

 private:
  /// [batch * tags, steps]: each row's own tag at the step, if its sequence reaches that far.
  Tensor markAt(Tensor step, Tensor steps) const {
    const Tensor tags = cast(binary("less_than", step, lengths_), DType::I64) * tags_;
    return reshape(tags, Ints{-1, 1}) * cast(binary("equal", steps, step), DType::I64);
  }

  Tensors advance(Tensor step, Tensor steps, const Tensors& state) const {
    const Tensor candidates = unsqueeze(state[0], {1}) + transposedMatrices(chain_.transitions);
    const Tensor emitted = squeeze(gather(chain_.emissions, reshape(step, Ints{1}), 1), {1});
    const Tensor goesOn = binary("less_than", step + (tags_ * 0), lengths_);
    const Tensor scores = whereAlike(goesOn, reduce("max", candidates, {2}) + emitted, state[0]);
    const Tensor before = squeeze(masks::placeOfLargest(candidates), {2});
    const Tensor rows = firstRows_ + tags_ + ((before - tags_) * cast(goesOn, DType::I64));
    const Tensor paths = gather(state[1], flatten(rows)) + markAt(step, steps);
    scores.value().type = state[0].type();
    paths.value().type = state[1].type();
    return {scores, paths};
  }

  Chain chain_;
  /// A column.
  Tensor lengths_;
  Tensor tags_;
  /// A column: where each sequence's rows begin among those of all sequences and tags.
  Tensor firstRows_;
};

}  // namespace

/// The last two tags may stand for the end and the start.
void viterbi_by_loop(Decomposing& op) {
  floatsIn(op, "potentials");
  Chain chain = {op.ofRank("potentials", 3), op.ofRank("transition_params", 2), {}, {}};
  if (op.flag("include_bos_eos_tag")) {
    chain.atStart = element(chain.transitions, 0, -1);
    chain.atEnd = element(chain.transitions, 0, -2);
  }
  op.replace(BestPaths(chain, op["lengths"]).find(Extent(reduce("max", op["lengths"], {}))));
}

/// The first two rows of the transitions are for the start and the end. With labels, it marks the tags that match.
void crf_decoding_by_loop(Decomposing& op) {
  refuseIf(!op["length"], "it takes its lengths from a LoD");
  floatsIn(op, "emission");
  const Tensor table = op.ofRank("transition", 2);
  const Chain chain = {op.ofRank("emission", 3), slice(table, 0, 2, kToEnd), element(table, 0, 0),
                       element(table, 0, 1)};
  const Tensor paths = BestPaths(chain, op["length"]).find(extentOf(chain.emissions, 1))[1];
  if (!op["label"]) {
    op.replace(paths);
    return;
  }
  const Tensor isInside = binary("less_than", positionsAlong(paths, 1, DType::I64), reshape(op["length"], Ints{-1, 1}));
  op.replace(cast(both(isInside, binary("equal", paths, reshapeLike(op["label"], paths))), DType::I64));
}

}  // namespace pirbridge::decompositions
