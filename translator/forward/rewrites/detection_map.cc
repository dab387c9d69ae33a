// Mean average precision of a detector, over a batch and the batches before it.

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

using masks::indicator;
using masks::sortingOrder;

/// The columns of a table with one row for each detection. The last is 0 for a row that does not count.
enum Column : uint8_t { kLabel, kScore, kTrue, kFalse, kCounts };

Tensor column(Tensor table, int index) { return slice(table, 1, index, index + 1); }

Tensor sortedBy(Tensor table, Column key, bool descending) {
  return gather(table, sortingOrder(element(table, 1, int{key}), descending));
}

Tensor sequenceColumn(Tensor x) { return unsqueeze(masks::sequenceOfEachRow(sequenceLengths(x), extentOf(x, 0)), {1}); }

Tensor sameAsEach(Tensor a, Tensor b) { return binary("equal", a, transpose(b, {1, 0})); }

/// A matrix with a 1 in the column of each row's label.
Tensor membersOf(Tensor table, int64_t classes) {
  return cast(masks::isAt(column(table, kLabel), classes), table.dtype());
}

/// A detection is true if no better one in its image is nearest to the same true box. `counted` has 0 for a true box
/// whose detections are neither true nor false.
Tensor judged(Tensor found, Tensor truth, Tensor counted, double threshold) {
  const Tensor images = sequenceColumn(found);
  const Tensor sameImage = sameAsEach(images, sequenceColumn(truth));
  const Tensor labels = column(found, kLabel);
  const Tensor scores = column(found, kScore);
  const Tensor rivals = masks::both(sameImage, sameAsEach(labels, column(truth, kLabel)));
  const Tensor boxes = clip(slice(found, 1, 2, 6), 0, 1);
  const Tensor overlaps = masks::whereElse(rivals, boxes::overlaps(boxes, slice(truth, 1, -4, kToEnd), 0), -1);
  const Tensor nearest = masks::isAt(masks::placeOfLargest(overlaps), extentOf(truth, 0));
  const Tensor claims = cast(masks::both(nearest, binary("greater_than", overlaps, threshold)), found.dtype());

  // By image, and within it by score wherever there is a true box to compete for.
  const Tensor contested = reduce("max", cast(rivals, found.dtype()), {1}, true);
  const Tensor byScore = sortingOrder(flatten(scores * contested), true);
  const Tensor order = gather(byScore, sortingOrder(gather(flatten(images), byScore), false));

  const Tensor claimsInOrder = gather(claims, order);
  const Tensor won = reduce("sum", claimsInOrder * indicator("equal", cumsum(claimsInOrder, 0), 1), {1}, true);
  const Tensor excused = matmul(claimsInOrder, 1 - counted);
  return concat({gather(slice(found, 1, 0, 2), order), won, 1 - won, 1 - excused}, 1);
}

Tensor averagePrecisions(Tensor table, Tensor positives, int64_t classes, const std::string& type) {
  const Tensor ranked = sortedBy(table, kScore, true);
  const Tensor members = membersOf(ranked, classes);
  const Tensor hits = members * column(ranked, kTrue);
  const Tensor hitsSoFar = cumsum(hits, 0);
  const Tensor precision = hitsSoFar / binary("maximum", hitsSoFar + cumsum(members * column(ranked, kFalse), 0), 1);
  const Tensor wanted = binary("maximum", positives, 1);
  if (type == "integral") {
    return reduce("sum", precision * hits, {0}) / wanted;
  }
  refuseIf(type != "11point", "the ap_type {} is unknown", quoted(type));
  const Tensor recall = unsqueeze(cast(hitsSoFar / wanted, DType::F64), {2});
  const Tensor points = arange(table.builder(), 11, DType::F64);
  const Tensor reached = binary("greater_equal", recall, binary("divide", points, 10));
  const Tensor candidates = cast(reached, table.dtype());
  return reduce("mean", reduce("max", candidates * unsqueeze(precision, {2}), {0}), {1});
}

}  // namespace

void detection_map(Lowering& op) {
  const Tensor found = op.inputOfRank("DetectRes", 2);
  const Tensor truth = op.inputOfRank("Label", 2);
  const int64_t classes = op.integer("class_num");
  refuseIf(classes <= 0, "class_num is {}, and must be positive", classes);
  refuseIf(truth.dim(1) != 5 && truth.dim(1) != 6, "Label is {}, and must have 5 or 6 columns", showDims(truth.dims()));
  // Of six columns, the second says whether the box is difficult.
  const bool excuses = !op.flag("evaluate_difficult") && truth.dim(1) == 6;
  const Tensor counted = excuses ? indicator("equal", column(truth, 1), 0) : fullLike(column(truth, 1), 1);

  Tensor table = judged(found, truth, counted, op.real("overlap_threshold"));
  Tensor positives = reduce("sum", membersOf(truth, classes) * counted, {0});
  Tensor listed = indicator("greater_than", positives, 0);
  if (op.hasInput("HasState") && op.hasInput("PosCount")) {
    const Tensor resumes = cast(binary("not_equal", flatten(op.input("HasState")), 0), found.dtype());
    const Tensor earlier = op.inputOfRank("TruePos", 2);
    const Tensor labels = cast(sequenceColumn(earlier), found.dtype());
    const Tensor rows = concat({labels, earlier, column(op.input("FalsePos"), 1), expandLike(resumes, labels)}, 1);
    table = concat({rows, table}, 0);
    positives = positives + cast(flatten(op.input("PosCount")), found.dtype()) * resumes;
    listed = binary("maximum", listed, resumes);
  }
  const Tensor counts = binary("not_equal", element(table, 1, int{kCounts}), 0);
  table = gather(table, op.emit("masked_select", {{"x", arange(op.builder(), extentOf(table, 0))}, {"mask", counts}}));

  const Tensor byClass = sortedBy(table, kLabel, false);
  const Tensor lengths = reduce("sum", membersOf(table, classes), {0});
  const auto state = [&](Column flag) {
    return withLodLengths(concat({column(byClass, kScore), column(byClass, flag)}, 1), cast(lengths, DType::I64));
  };
  op.output("AccumPosCount", unsqueeze(cast(positives, DType::I32), {1}));
  op.output("AccumTruePos", state(kTrue));
  op.output("AccumFalsePos", state(kFalse));

  // The old kernel compares background_label with a class's number of true boxes, not with its label.
  Tensor averaged = listed * indicator("not_equal", positives, op.integer("background_label"));
  if (op.writtenBefore(1, 8)) {
    averaged = averaged * indicator("greater_than", lengths, 0);
  }
  const Tensor divisor = binary("maximum", reduce("sum", averaged, {0}, true), 1);
  op.output("MAP",
            reduce("sum", averagePrecisions(table, positives, classes, op.text("ap_type")) * averaged, {}) / divisor);
}

}  // namespace pirbridge::rewrites
