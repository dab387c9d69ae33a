// The ops with which a one-stage detector matches its priors with the true boxes.

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

using masks::amongLargest;
using masks::both;
using masks::countInRows;
using masks::whereElse;

void iou_similarity(Lowering& op) {
  const Tensor x = op.inputOfRank("X", 2);
  const Tensor y = op.inputOfRank("Y", 2);
  op.output("Out", boxes::overlaps(x, y, op.flag("box_normalized") ? 0 : 1));
}

void target_assign(Lowering& op) {
  const Tensor targets = op.inputOfRank("X", 3);
  const Tensor matches = cast(op.inputOfRank("MatchIndices", 2), DType::I64);
  const Extent priors = extentOf(matches, 1);
  const Tensor perRow = extentOf(targets, 1).tensor(op.builder());

  const Tensor rows = unsqueeze(cumsum(sequenceLengths(targets), 0, true), {1}) + matches;
  const Tensor columns = binary("remainder", arange(op.builder(), priors), perRow);
  Tensor matched = binary("greater_equal", matches, 0);
  const Tensor places = flatten(whereElse(matched, rows * perRow + columns, 0));
  const Tensor taken = gather(flatten(targets, 0, 1), places);

  Tensor weighted = matched;
  if (const Tensor negatives = op.optionalInput("NegIndices")) {
    if (targets.dim(2) > 1 && op.hasOutput("OutWeight")) {
      op.warn(
          "for targets wider than 1 the legacy kernel weighted other priors; the translation weights the negatives");
    }
    const Tensor images = masks::sequenceOfEachRow(sequenceLengths(negatives), extentOf(negatives, 0));
    const Tensor firsts = images * priors.tensor(op.builder());
    const Tensor listed = firsts + cast(flatten(negatives), DType::I64);
    const Tensor times = masks::sumByBin(fullLike(listed, 1), listed, product(extentsOf(matches)));
    const Tensor negative = binary("greater_than", reshapeLike(times, matches), 0);
    weighted = binary("logical_or", matched, negative);
    matched = both(matched, unary("logical_not", negative));
  }
  const Tensor assigned = reshape(taken, intList({extentOf(matches, 0), priors, extentOf(targets, 2)}));
  op.output("Out", whereElse(unsqueeze(matched, {2}), assigned, op.integer("mismatch_value")));
  op.output("OutWeight", unsqueeze(cast(weighted, DType::F32), {2}));
}

void mine_hard_examples(Lowering& op) {
  const Tensor matches = op.inputOfRank("MatchIndices", 2);
  const Tensor unmatched = binary("equal", matches, -1);
  const Tensor distances = op.input("MatchDist");
  const Tensor locationLoss = op.optionalInput("LocLoss");
  const double ratio = op.real("neg_pos_ratio");
  const double threshold = op.real("neg_dist_threshold");
  const int64_t sampleSize = op.integer("sample_size");
  const std::string mining = op.text("mining_type");
  Tensor loss = reshapeLike(op.input("ClsLoss"), matches);

  Tensor chosen;
  if (mining == "max_negative") {
    const Tensor quota = cast(countInRows(unary("logical_not", unmatched), DType::F32) * ratio, DType::I64);
    chosen = amongLargest(loss, both(unmatched, binary("less_than", distances, threshold)), quota);
    op.output("UpdatedMatchIndices", copy(matches));
  } else {
    refuseIf(mining != "hard_example", "the mining_type {} is unknown", quoted(mining));
    if (locationLoss) {
      loss = loss + reshapeLike(locationLoss, matches);
    }
    const Tensor quota = op.builder().full({}, sampleSize, DType::I64);
    chosen = amongLargest(loss, fullLike(unmatched, 1), quota);
    op.output("UpdatedMatchIndices", whereElse(chosen, matches, -1));
  }
  const Tensor negative = both(chosen, unmatched);
  const Tensor priors = expandLike(arange(op.builder(), extentOf(matches, 1), DType::I32), matches);
  const Tensor listed = op.emit("masked_select", {{"x", priors}, {"mask", negative}});
  op.output("NegIndices", withLodLengths(unsqueeze(listed, {1}), flatten(countInRows(negative, DType::I64))));
}

}  // namespace pirbridge::rewrites
