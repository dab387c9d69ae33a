// The ops that choose which anchors and proposals a detector trains on. A mask here has a row for each image.

#include <cmath>

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

using boxes::Boxes;
using masks::both;
using masks::countInRows;
using masks::whereElse;

/// Overlaps this close count as equal.
constexpr double kTie = 1e-5;

Tensor without(Tensor a, Tensor b) { return both(a, unary("logical_not", b)); }

Tensor imagesOf(Tensor x) { return masks::sequenceOfEachRow(sequenceLengths(x), extentOf(x, 0)); }

Tensor maskOfImages(Tensor images, Tensor imageInfo) {
  return transpose(masks::isAt(unsqueeze(images, {1}), extentOf(imageInfo, 0)), {1, 0});
}

Tensor scalesOf(Tensor imageInfo, Tensor images) { return gather(slice(imageInfo, 1, 2, 3), images); }

Tensor isCrowd(Lowering& op) { return binary("not_equal", flatten(op.input("IsCrowd")), 0); }

/// Up to `quota` eligible elements of each row: any at random, or else the first.
Tensor sampled(Tensor eligible, Tensor quota, bool random) {
  if (!random) {
    return both(eligible, binary("less_equal", cumsum(cast(eligible, DType::I64), 1), quota));
  }
  const Tensor lots = eligible.builder().op("uniform", {{"shape", intList(extentsOf(eligible))},
                                                        {"min", 0.0},
                                                        {"max", 1.0},
                                                        {"dtype", DType::F32},
                                                        {"seed", 0},
                                                        {"place", Place::Undefined}});
  return masks::amongLargest(lots, eligible, quota);
}

struct Samples {
  Tensor foreground;
  Tensor background;
};

/// The background fills what the foreground leaves of each image's batch.
Samples sampledBatch(const Samples& eligible, int64_t batch, double fraction, bool random) {
  Builder& builder = eligible.foreground.builder();
  const double share = std::floor(static_cast<float>(fraction) * static_cast<float>(batch));
  refuseIf(!(share >= 0 && share <= kToEnd), "the foreground cannot be {} of {} samples", fraction, batch);
  const Tensor foreground = sampled(eligible.foreground, builder.full({}, share, DType::I64), random);
  const Tensor rest = static_cast<double>(batch) - countInRows(foreground, DType::I64);
  return {foreground, sampled(eligible.background, rest, random)};
}

/// Lists, image by image, the elements that one mask picks and then those that another picks.
class Listing {
 public:
  Listing(Tensor first, Tensor second)
      : first_(first), mask_(concat({first, second}, 1)), counts_(countInRows(mask_, DType::I64)) {}

  Tensor of(Tensor ifFirst, Tensor ifSecond) const {
    const Tensor values = concat({expandLike(ifFirst, first_), expandLike(ifSecond, first_)}, 1);
    return values.builder().op("masked_select", {{"x", values}, {"mask", mask_}});
  }
  Tensor of(Tensor values) const { return of(values, values); }
  Tensor counts() const { return counts_; }
  Tensor withLod(Tensor x) const { return withLodLengths(x, flatten(counts())); }

 private:
  Tensor first_;
  Tensor mask_;
  Tensor counts_;
};

Tensor anchorsInside(Tensor anchors, Tensor imageInfo, double margin) {
  const Tensor height = slice(imageInfo, 1, 0, 1);
  if (margin < 0) {
    return expand(fullLike(height, 1, DType::Bool), intList({-1, extentOf(anchors, 0)}));
  }
  const Tensor starts = binary("greater_equal", reduce("min", slice(anchors, 1, 0, 2), {1}), -margin);
  const Tensor right = element(anchors, 1, 2);
  const Tensor bottom = element(anchors, 1, 3);
  const Tensor across = both(starts, binary("less_than", right, slice(imageInfo, 1, 1, 2) + margin));
  return both(across, binary("less_than", bottom, height + margin));
}

/// An anchor is foreground if it overlaps a true box well, or better than any other anchor does.
struct AnchorMatches {
  AnchorMatches(Lowering& op, double margin, double positive, double negative) : anchors(op.inputOfRank("Anchor", 2)) {
    const Tensor imageInfo = op.inputOfRank("ImInfo", 2);
    const Tensor given = op.inputOfRank("GtBoxes", 2);
    const Tensor images = imagesOf(given);
    truth = given * scalesOf(imageInfo, images);
    const Tensor inside = anchorsInside(anchors, imageInfo, margin);
    const Tensor crowds = unsqueeze(isCrowd(op), {1});
    const Tensor valid = without(gather(inside, images), crowds);
    const Tensor overlaps = whereElse(valid, boxes::overlaps(truth, anchors, 1), -1);
    const Tensor leading = both(valid, binary("less_than", reduce("max", overlaps, {1}, true) - overlaps, kTie));

    const Tensor own = maskOfImages(images, imageInfo);
    const Tensor byImage = whereElse(unsqueeze(own, {1}), transpose(overlaps, {1, 0}), -1);
    const Tensor best = reduce("max", byImage, {2});
    nearest = squeeze(masks::placeOfLargest(byImage), {2});
    const Tensor owned = cast(own, DType::F32);
    const Tensor leads = binary("greater_than", matmul(owned, cast(leading, DType::F32)), 0);
    eligible = {both(inside, binary("logical_or", leads, binary("greater_equal", best, positive))),
                both(inside, binary("less_than", best, negative))};
  }

  Tensor anchors;
  Tensor truth;
  /// For each image and anchor, a row of `truth`.
  Tensor nearest;
  Samples eligible;
};

/// An anchor that was drawn for both sides is background. The image's first foreground anchor stands in for it among
/// the locations, with no weight. Gives the number of locations in each image.
Tensor outputAnchorTargets(Lowering& op, const AnchorMatches& matches, const Samples& samples, Tensor labels) {
  Builder& builder = op.builder();
  const Tensor foreground = without(samples.foreground, samples.background);
  const Tensor count = extentOf(matches.anchors, 0).tensor(builder);
  const Tensor starts = unsqueeze(arange(builder, extentOf(foreground, 0)), {1}) * count;
  const Tensor places = starts + arange(builder, extentOf(matches.anchors, 0));

  const Listing scored(foreground, samples.background);
  op.output("ScoreIndex", scored.withLod(cast(scored.of(places), DType::I32)));
  op.output("TargetLabel", scored.withLod(unsqueeze(scored.of(labels, scalarLike(labels, 0)), {1})));

  const Listing located(both(samples.foreground, samples.background), foreground);
  const Tensor chosen = located.of(starts + masks::placeOfLargest(cast(samples.foreground, DType::I32)), places);
  const Tensor anchors = gather(matches.anchors, binary("remainder", chosen, count));
  const Tensor deltas = boxes::encode(anchors, gather(matches.truth, gather(flatten(matches.nearest), chosen)));
  const Tensor weightless = scalarLike(deltas, 0);
  const Tensor weights = unsqueeze(located.of(weightless, scalarLike(deltas, 1)), {1});
  op.output("LocationIndex", located.withLod(cast(chosen, DType::I32)));
  op.output("TargetBBox", located.withLod(deltas));
  op.output("BBoxInsideWeight", located.withLod(tile(weights, Ints{1, 4})));
  return located.counts();
}

/// The boxes that a second stage may train on, in the scale of the true boxes.
struct BoxCandidates {
  Tensor boxes;
  Tensor images;
  Tensor usable;
};

Tensor hasArea(Tensor corners) {
  const Boxes boxes = Boxes::of(corners);
  const Tensor width = boxes.x.length(1);
  return flatten(binary("greater_than", binary("minimum", width, boxes.y.length(1)), 0));
}

BoxCandidates candidatesOf(Lowering& op, Tensor truth, Tensor imageInfo, bool cascade) {
  const Tensor given = op.inputOfRank("RpnRois", 2);
  const Tensor earlierOverlaps = op.optionalInput("MaxOverlap");
  const Tensor images = imagesOf(given);
  const Tensor proposals = given / scalesOf(imageInfo, images);
  const Tensor single = unary("logical_not", isCrowd(op));
  if (cascade && !earlierOverlaps) {
    // Before it had MaxOverlap, a cascade took the first proposals of each image for its true boxes.
    const Tensor truthCounts = sequenceLengths(truth);
    const Tensor firsts = gather(cumsum(sequenceLengths(given), 0, true), images);
    const Tensor places = arange(op.builder(), extentOf(given, 0)) - firsts;
    const Tensor leading = binary("less_than", places, gather(truthCounts, images));
    const Tensor rows = whereElse(leading, gather(cumsum(truthCounts, 0, true), images) + places, 0);
    const Tensor crowded = without(leading, gather(single, rows));
    const Tensor boxes = where(unsqueeze(leading, {1}), given, proposals);
    return {boxes, images, without(hasArea(boxes), crowded)};
  }
  Tensors boxes = {truth, proposals};
  Tensors owners = {imagesOf(truth), images};
  Tensors usable = {single, fullLike(images, 1, DType::Bool)};
  if (cascade) {
    // The true boxes of the last stage go. An image that has no proposal left gets a box of zeros.
    const Tensor fresh = binary("less_than", flatten(earlierOverlaps), 1);
    usable[1] = both(hasArea(proposals), fresh);
    const Extent count = extentOf(imageInfo, 0);
    boxes.push_back(full(op.builder(), {count, 4}, 0, truth.dtype()));
    owners.push_back(arange(op.builder(), count));
    usable.push_back(binary("equal", masks::sumByBin(cast(usable[1], DType::I64), images, count), 0));
  }
  const Tensor all = concat(owners, 0);
  const Tensor proposed = binary("greater_than", gather(sequenceLengths(given), all), 0);
  return {concat(boxes, 0), all, both(concat(usable, 0), proposed)};
}

}  // namespace

void rpn_target_assign(Lowering& op) {
  const AnchorMatches matches(op, op.real("rpn_straddle_thresh"), op.real("rpn_positive_overlap"),
                              op.real("rpn_negative_overlap"));
  const int64_t batch = op.integer("rpn_batch_size_per_im");
  const double fraction = op.real("rpn_fg_fraction");
  const bool random = op.flag("use_random");
  const Samples samples =
      batch > 0 && fraction > 0 ? sampledBatch(matches.eligible, batch, fraction, random) : matches.eligible;
  outputAnchorTargets(op, matches, samples, op.builder().full({}, 1, DType::I32));
}

void retinanet_target_assign(Lowering& op) {
  const AnchorMatches matches(op, -1, op.real("positive_overlap"), op.real("negative_overlap"));
  const Tensor classes = flatten(op.input("GtLabels"));
  const Tensor labels = reshapeLike(gather(classes, flatten(matches.nearest)), matches.nearest);
  const Tensor counts = outputAnchorTargets(op, matches, matches.eligible, labels);
  const Tensor number = cast(counts + 1, DType::I32);
  op.output("ForegroundNumber", withLodLengths(number, fullLike(flatten(counts), 1)));
}

void generate_proposal_labels(Lowering& op) {
  const Tensor truth = op.inputOfRank("GtBoxes", 2);
  const Tensor imageInfo = op.inputOfRank("ImInfo", 2);
  const bool cascade = op.flag("is_cascade_rcnn");
  const BoxCandidates candidates = candidatesOf(op, truth, imageInfo, cascade);
  const Tensor truthImages = imagesOf(truth);
  const Tensor sameImage = binary("equal", unsqueeze(candidates.images, {1}), truthImages);
  const Tensor overlaps = whereElse(sameImage, boxes::overlaps(candidates.boxes, truth, 1), -1);
  const Tensor best = reduce("max", overlaps, {1});
  const Tensor leading = binary("less_than", unsqueeze(best, {1}) - overlaps, kTie);
  const Tensor nearest = flatten(masks::placeOfLargest(cast(leading, DType::I32)));

  const Tensor own = both(maskOfImages(candidates.images, imageInfo), candidates.usable);
  const Tensor close = both(own, binary("greater_equal", best, op.real("fg_thresh")));
  const Tensor above = both(without(own, close), binary("greater_equal", best, op.real("bg_thresh_lo")));
  const Samples eligible = {close, both(above, binary("less_than", best, op.real("bg_thresh_hi")))};
  const int64_t batch = op.integer("batch_size_per_im");
  const double fraction = op.real("fg_fraction");
  const bool random = op.flag("use_random");
  const Samples samples = cascade ? eligible : sampledBatch(eligible, batch, fraction, random);

  const Listing listing(samples.foreground, samples.background);
  const Tensor chosen = listing.of(arange(op.builder(), extentOf(best, 0)));
  const Tensor classes = gather(flatten(op.input("GtClasses")), nearest);
  const Tensor labels = unsqueeze(listing.of(classes, scalarLike(classes, 0)), {1});
  const Tensor boxes = gather(candidates.boxes, chosen);
  op.output("Rois", listing.withLod(boxes * scalesOf(imageInfo, gather(candidates.images, chosen))));
  op.output("LabelsInt32", listing.withLod(labels));
  op.output("MaxOverlapWithGT", listing.withLod(gather(best, chosen)));

  // Each class has four columns, and a sample fills those of its own.
  const Tensor divisors = op.builder().constant({4}, op.floats("bbox_reg_weights"), truth.dtype());
  const Tensor deltas = unsqueeze(boxes::encode(boxes, gather(truth, gather(nearest, chosen))) / divisors, {1});
  const Tensor isObject = binary("greater_than", labels, 0);
  const Tensor column = op.flag("is_cls_agnostic") ? isObject : labels;
  const Tensor filled = unsqueeze(both(isObject, masks::isAt(column, op.integer("class_nums"))), {2});
  const Tensor weights = listing.withLod(flatten(tile(cast(filled, truth.dtype()), Ints{1, 1, 4}), 1, 2));
  op.output("BboxTargets", listing.withLod(flatten(whereElse(filled, deltas, 0), 1, 2)));
  op.output("BboxInsideWeights", weights);
  op.output("BboxOutsideWeights", copy(weights));
}

}  // namespace pirbridge::rewrites
