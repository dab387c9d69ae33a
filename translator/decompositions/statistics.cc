// Sums, variances and histograms.

#include "translator/build/masks.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// Sums along an axis if `size`, which is computed, turns out to be 1.
Tensor summedIfOne(Tensor x, int axis, const Extent& size) {
  const Tensor isOne = binary("equal", size.tensor(x.builder()), 1);
  return slice(where(isOne, reduce("sum", x, {axis}, true), x), axis, 0, size);
}

Tensor varianceOf(const Decomposing& op) {
  const Tensor x = op["x"];
  const Ints axes = x.rank() == 0 ? Ints() : op.attr("axis").asInts();
  Extent count = 1;
  for (const int64_t axis : axes.empty() ? axisRange(0, x.rank()) : axes) {
    count = count * extentOf(x, axis);
  }
  const Tensor deviations = x - reduce("mean", x, axes, true);
  const Tensor degrees = masks::numberLike(x, count) - op.real("correction");
  const Tensor squares = reduce("sum", deviations * deviations, axes, op.flag("keepdim"));
  return squares / degrees * masks::indicator("greater_equal", degrees, 0);
}

}  // namespace

void reduce_as(Decomposing& op) {
  const Tensor target = op["target"];
  const int extra = op["x"].rank() - target.rank();
  refuseIf(extra < 0, "its target has more dims than its input");
  Tensor sum = cast(op["x"], op.resultType().dtype);
  sum = extra == 0 ? copy(sum) : reduce("sum", sum, axisRange(0, extra));
  for (int axis = 0; axis < target.rank(); ++axis) {
    if (!isKnown(target.dim(axis))) {
      sum = summedIfOne(sum, axis, extentOf(target, axis));
    } else if (target.dim(axis) == 1) {
      sum = reduce("sum", sum, {axis}, true);
    }
  }
  op.replace(sum);
}

void nansum(Decomposing& op) {
  const Tensor x = op["x"];
  Call call = op.builder().callLike("sum", op.source());
  if (!isInteger(x.dtype()) && x.dtype() != DType::Bool) {
    call.set("x", masks::whereAlike(unary("isnan", x), fullLike(x, 0), x));
  }
  op.replace(op.builder().emit(std::move(call)));
}

void variance(Decomposing& op) { op.replace(varianceOf(op)); }

void standard_deviation(Decomposing& op) { op.replace(unary("sqrt", varianceOf(op))); }

/// Where `minlength` is computed. An element without weight in the last of those bins has the same effect.
void bincount_with_computed_length(Decomposing& op) {
  if (!op.intsIn("minlength").empty()) {
    return;
  }
  const Tensor x = op.ofRank("x", 1);
  const Tensor last = binary("maximum", reshape(cast(op["minlength"], x.dtype()), Ints{1}) - 1, 0);
  const Tensor weights = op["weights"] ? op["weights"] : fullLike(x, 1, DType::F64);
  const Tensor counts =
      op.builder().op("bincount", {{"x", concat({x, last}, 0)},
                                   {"weights", concat({weights, fullLike(last, 0, weights.dtype())}, 0)},
                                   {"minlength", 0}});
  op.replace(cast(counts, op.resultType().dtype));
}

/// Where it has weights, or gives a density.
void weighted_histogram(Decomposing& op) {
  if (!op["weight"] && !op.flag("density")) {
    return;
  }
  const Tensor x = flatten(op["input"]);
  const bool isBounded = op.real("min") != op.real("max");
  const Tensor least = isBounded ? scalarLike(x, op.real("min")) : reduce("min", x, {});
  const Tensor greatest = isBounded ? scalarLike(x, op.real("max")) : reduce("max", x, {});
  const Tensor margin = cast(binary("greater_equal", least, greatest), x.dtype());
  const Tensor low = least - margin;
  const Tensor high = greatest + margin;

  const auto bins = static_cast<double>(op.integer("bins"));
  const Tensor isInside = masks::both(binary("greater_equal", x, low), binary("less_equal", x, high));
  const Tensor offsets = masks::whereElse(isInside, x - low, 0) * scalarLike(x, bins);
  const Tensor places = binary(isInteger(x.dtype()) ? "floor_divide" : "divide", offsets, high - low);
  const Tensor weights = op["weight"] ? cast(flatten(op["weight"]), DType::F32) : fullLike(x, 1, DType::F32);
  const Tensor sums = op.builder().op("bincount", {{"x", binary("minimum", cast(places, DType::I64), bins - 1)},
                                                   {"weights", masks::whereElse(isInside, weights, 0)},
                                                   {"minlength", op.integer("bins")}});
  op.replace(op.flag("density") ? sums * (bins / cast(high - low, DType::F32) / reduce("sum", sums, {})) : sums);
}

}  // namespace pirbridge::decompositions
