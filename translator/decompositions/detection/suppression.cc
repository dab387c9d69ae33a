// Greedy NMS cannot be written without a loop, so each form of it is reduced to a simpler call of multiclass_nms3.

#include "translator/decompositions/detection/suppression.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "translator/build/box_math.h"
#include "translator/build/counted_loop.h"
#include "translator/build/masks.h"
#include "translator/decompositions/detection/selection.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::selection {

Call plainNms(Tensor boxes, Tensor scores, double scoreThreshold, double overlapThreshold) {
  return boxes.builder().call("multiclass_nms3", {{"bboxes", boxes},
                                                  {"scores", scores},
                                                  {"score_threshold", std::max(scoreThreshold, kAnyScore)},
                                                  {"nms_top_k", kToEnd},
                                                  {"keep_top_k", -1},
                                                  {"nms_threshold", std::min(overlapThreshold, 1.0)},
                                                  {"normalized", true},
                                                  {"nms_eta", 1.0},
                                                  {"background_label", -1}});
}

Call nmsInOrder(Tensor boxes, Tensor mask, double overlapThreshold) {
  const Extent count = extentOf(boxes, 1);
  const Tensor places = arange(boxes.builder(), count, boxes.dtype());
  const Tensor falling = masks::numberLike(places, count) - places;
  return plainNms(boxes, unsqueeze(cast(mask, boxes.dtype()) * falling, {1}), 0.5, overlapThreshold);
}

Survivors::Survivors(Call call, const Extent& boxCount) {
  Builder& builder = call.tensor("scores").builder();
  const Results found = builder.emit(std::move(call));
  rows = concat({found["out"], builder.full({1, 6}, 0, found["out"].dtype())}, 0);
  const Tensor spare = reshape(cast(boxCount.tensor(builder), DType::I32), Ints{1, 1});
  places = cast(flatten(concat({found["index"], spare}, 0)), DType::I64);
}

Tensor withoutBackground(const Decomposing& op, Tensor scores) {
  const int64_t background = op.integer("background_label");
  if (background < 0) {
    return scores;
  }
  const Tensor classes = unsqueeze(arange(op.builder(), extentOf(scores, 1), DType::F32), {0, 2});
  return onlyWhere(scores, 1 - masks::indicator("equal", classes, static_cast<double>(background)));
}

Tensor rectanglesOf(const Decomposing& op) {
  const Tensor boxes = op.ofRank("bboxes", 3);
  refuseIf(isKnown(boxes.dim(2)) && boxes.dim(2) != 4, "its boxes are polygons");
  return boxes;
}

}  // namespace pirbridge::selection

namespace pirbridge::decompositions {
namespace {

using namespace selection;

struct Detections {
  Tensor labels;
  Tensor scores;
  Tensor boxes;
  Tensor index;
  Tensor images;
};

/// plainNms with the op's own thresholds.
Call nmsLike(const Decomposing& op, Tensor boxes, Tensor scores) {
  Call call = plainNms(boxes, scores, op.real("score_threshold"), op.real("nms_threshold"));
  call.set("normalized", op.flag("normalized"));
  call.set("nms_eta", op.real("nms_eta"));
  return call;
}

/// Applies keep_top_k to each image. The detections stay in their order.
void replaceByBest(Decomposing& op, const Detections& found, const Extent& imageCount) {
  Tensor kept = membership(found.images, imageCount);
  if (const int64_t most = op.integer("keep_top_k"); most >= 0) {
    kept = kept * amongBest(onlyWhere(unsqueeze(found.scores, {0}), kept), most);
  }
  const Tensor positions = positionsIn(reduce("sum", kept, {0}));
  const Tensor labels = unsqueeze(cast(found.labels, found.scores.dtype()), {1});
  const Tensor rows = concat({labels, unsqueeze(found.scores, {1}), found.boxes}, 1);
  const Tensor index = unsqueeze(cast(found.index, DType::I32), {1});
  op.replace({gather(rows, positions), gather(index, positions), countsIn(kept)});
}

/// The scores of the boxes that the op's nms_top_k lets compete.
Tensor competing(const Decomposing& op, Tensor scores) {
  const int64_t most = op.integer("nms_top_k");
  if (most < 0 || most == kToEnd || (isKnown(scores.dim(2)) && scores.dim(2) <= most)) {
    return scores;
  }
  const Tensor matrix = flatten(scores, 0, 1);
  return reshapeLike(onlyWhere(matrix, amongBest(matrix, most)), scores);
}

/// The places among all scores of the boxes that survive, in Paddle's order, after a spare -1. One call takes the
/// classes of one image, or a single class if the dims are not known.
Tensor survivingPlaces(const Decomposing& op, Tensor boxes, Tensor scores) {
  const Extents sizes = extentsOf(scores);
  const int64_t classesInCall = sizes[1].isStatic() && sizes[2].isStatic() ? sizes[1].value() : 1;
  refuseIf(classesInCall == 0, "it has no classes");
  const Extent callsForImage = sizes[1] / classesInCall;
  const Tensor parts = reshape(scores, intList({-1, classesInCall, sizes[2]}));
  const auto append = [&](Tensor call, const Tensors& before) -> Tensors {
    const Tensor at = unsqueeze(call, {0});
    const Results found = op.builder().emit(nmsLike(op, gather(boxes, quotient(at, callsForImage)), gather(parts, at)));
    const Tensor groups = cast(element(found["out"], 1, 0), DType::I64) + times(at, classesInCall);
    return {concat({before[0], times(groups, sizes[2]) + cast(flatten(found["index"]), DType::I64)}, 0)};
  };
  const Tensors spare = {op.builder().full({1}, -1, DType::I64)};
  const Extent calls = sizes[0] * callsForImage;
  if (calls.isStatic() && calls.value() == 1) {
    return append(op.builder().full({}, 0, DType::I64), spare)[0];
  }
  spare[0].value().type.dims = {kUnknown};
  return repeat(op.builder(), calls, spare, append)[0];
}

double nextAbove(double number) {
  // A subnormal number may be read as 0.
  return number == 0 ? FLT_MIN : std::nextafter(static_cast<float>(number), FLT_MAX);
}

}  // namespace

/// For a runtime whose NMS takes one image, and has no limits and no background class.
void nms_of_one_image(Decomposing& op) {
  const Tensor scores = op.ofRank("scores", 3);
  const Extents sizes = extentsOf(scores);
  const Tensor boxes = rectanglesOf(op);
  const Tensor found = survivingPlaces(op, boxes, competing(op, withoutBackground(op, scores)));
  const Tensor places = binary("maximum", found, 0);
  const Tensor groups = quotient(places, sizes[2]);
  const Tensor images = quotient(groups, sizes[1]);
  const Tensor index = places - times(groups - images, sizes[2]);
  replaceByBest(op,
                {.labels = groups - times(images, sizes[1]),
                 .scores = gather(flatten(scores), places),
                 .boxes = gather(flatten(boxes, 0, 1), index),
                 .index = index,
                 .images = images + binary("minimum", found, 0)},
                sizes[0]);
}

/// For scores [regions, classes], with a box for each. Every class of every image becomes an image with one class.
void nms_of_regions(Decomposing& op) {
  const Tensor scores = op.ofRank("scores", 2);
  refuseIf(!op["rois_num"], "it tells the images apart by a LoD");
  const Extent regions = extentOf(scores, 0);
  const Extent classes = extentOf(scores, 1);
  const Extent imageCount = extentOf(op["rois_num"], 0);
  const Tensor byClass = withoutBackground(op, unsqueeze(transpose(scores, {1, 0}), {0}));
  const Tensor byImage = onlyWhere(byClass, unsqueeze(membershipByCounts(op["rois_num"], regions), {1}));
  const Tensor each = arange(op.builder(), imageCount * classes);
  const Tensor boxes = gather(transpose(rectanglesOf(op), {1, 0, 2}), each - times(quotient(each, classes), classes));
  Call call = nmsLike(op, boxes, unsqueeze(flatten(byImage, 0, 1), {1}));
  call.set("nms_top_k", op.integer("nms_top_k"));
  const Survivors found(std::move(call), imageCount * classes * regions);

  // This form lists a class's boxes in the order of their regions.
  const Tensor order = orderOfDistinct(found.places);
  const Tensor rows = gather(found.rows, order);
  const Tensor places = gather(found.places, order);
  const Tensor groups = quotient(places, regions);
  const Tensor images = quotient(groups, classes);
  const Tensor labels = groups - times(images, classes);
  replaceByBest(op,
                {.labels = labels,
                 .scores = element(rows, 1, 1),
                 .boxes = slice(rows, 1, 2, 6),
                 .index = times(places - times(groups, regions), classes) + labels,
                 .images = images},
                imageCount);
}

void nms_as_multiclass(Decomposing& op) {
  const Tensor given = op.ofRank("x", 2);
  // This op keeps every box without area, where multiclass_nms3 drops one that touches another. These touch nothing.
  const boxes::Boxes parts = boxes::Boxes::of(given);
  const Tensor hasArea = masks::indicator("greater_than", binary("minimum", parts.x.length(0), parts.y.length(0)), 0);
  const Tensor all = unsqueeze(given * hasArea + (1 - hasArea) * masks::vectorLike(given, {0, 1, 0, 0}), {0});
  Call call = nmsInOrder(all, op.builder().full({1, 1}, 1, given.dtype()), op.real("threshold"));
  op.replace(cast(flatten(op.builder().emit(std::move(call))["index"]), DType::I64));
}

/// OpenVINO takes a score or an overlap that equals its threshold to exceed it, and scores within 1e-6 of each other
/// for equal. A power of two spreads the scores without rounding them.
void nms_with_exact_comparisons(Decomposing& op) {
  constexpr double kSpread = 1 << 24;
  if (op["scores"].rank() != 3 || op.resultType().dims.back() != 6) {
    return;
  }
  op.set("scores", op["scores"] * kSpread);
  op.setAttr("score_threshold", nextAbove(std::clamp<double>(op.real("score_threshold") * kSpread, -FLT_MAX, FLT_MAX)));
  op.setAttr("nms_threshold", nextAbove(op.real("nms_threshold")));
  const Results found = op.emitItself();
  const Tensor rows = found["out"];
  op.replace({rows * masks::vectorLike(rows, {1, 1 / kSpread, 1, 1, 1, 1}), found["index"], found["nms_rois_num"]});
}

void takes_rectangles(Decomposing& op) { rectanglesOf(op); }

/// What paddle2onnx needs of an NMS.
void has_one_image_of_known_size(Decomposing& op) {
  const Tensor scores = op.ofRank("scores", 3);
  rectanglesOf(op);
  refuseIf(scores.dim(0) != 1, "its batch is not known to be 1");
  refuseIf(scores.dim(1) != 1 && !allKnown(scores.dims()), "its numbers of classes and boxes are not known");
}

}  // namespace pirbridge::decompositions
