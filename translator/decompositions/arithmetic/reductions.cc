// Reductions, norms, and the places of extremes.

#include <algorithm>
#include <cmath>

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// In ascending order, and all of them where the op names none.
Ints reducedAxes(const Decomposing& op) {
  const int rank = op["x"].rank();
  Ints axes;
  if (op.source().signature->attrs.find("axis") != nullptr) {
    axes = op.attr("axis").asInts();
  } else if (product(op["axis"].dims()) != 0) {
    axes = op.intsIn("axis");
    refuseIf(axes.empty(), "its axes are computed");
  }
  if (rank == 0 || axes.empty() || (op.takes("reduce_all") && op.flag("reduce_all"))) {
    return axisRange(0, rank);
  }
  axes = normalAxes(axes, rank);
  std::ranges::sort(axes);
  axes.erase(std::unique(axes.begin(), axes.end()), axes.end());
  return axes;
}

/// Reduces x as the op reduces its operand.
Tensor reducedAs(const Decomposing& op, std::string_view reduction, Tensor x, const Ints& axes) {
  const bool keepsDims = op.resultType().rank() == x.rank();
  return withAxesOf(op, reduce(reduction, x, axes, keepsDims), axes);
}

/// The extents of x once the axes are reduced, at the rank of the op's result.
Extents reducedExtents(const Decomposing& op, Tensor x, const Ints& axes) {
  Extents extents;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (std::ranges::count(axes, axis) == 0) {
      extents.push_back(extentOf(x, axis));
    }
  }
  if (extents.empty()) {
    return Extents(op.resultType().rank(), Extent(1));
  }
  for (const int64_t axis : op.resultType().rank() == x.rank() ? axes : Ints()) {
    extents.insert(extents.begin() + axis, 1);
  }
  return extents;
}

/// x with three axes: those before `first`, those from there up to `last`, and the rest.
Tensor aroundAxes(Tensor x, const Extents& extents, int64_t first, int64_t last) {
  const auto merged = [&](int64_t from, int64_t to) {
    return product(Extents(extents.begin() + from, extents.begin() + to));
  };
  return reshape(x, intList({merged(0, first), merged(first, last), merged(last, std::ssize(extents))}));
}

/// Keeps the reduced axes.
Tensor vectorNorm(Tensor x, double order, const Ints& axes) {
  const Tensor size = order == 2 ? x : unary("abs", x);
  if (std::isinf(order)) {
    return reduce(order > 0 ? "max" : "min", size, axes, true);
  }
  if (order == 0) {
    return reduce("sum", indicator("greater_than", size, 0), axes, true);
  }
  return raisedTo(reduce("sum", raisedTo(size, order), axes, true), 1 / order);
}

void replaceByNorm(Decomposing& op, Tensor x, double order, const Ints& axes) {
  op.replace(withAxesOf(op, vectorNorm(x, order, axes), axes));
}

/// x, scaled down where its norm is above the limit.
Tensor limitedInNorm(Tensor x, Tensor norm, double limit) { return x * (limit / binary("maximum", norm, limit)); }

/// The operand and the axis of `argmax` or `argmin`.
struct Search {
  explicit Search(const Decomposing& op) : x(op["x"]) {
    if (op.flag("flatten") || x.rank() == 0) {
      x = reshape(x, Ints{-1});
      return;
    }
    const Ints given = op.intsIn("axis");
    refuseIf(given.size() != 1, "its axis is computed");
    axis = normalAxis(given.front(), x.rank());
  }

  Tensor x;
  int axis = 0;
};

Tensor placesOfExtremes(std::string_view name, Tensor x, int axis) {
  return x.builder().op(name,
                        {{"x", x}, {"axis", axis}, {"keepdims", false}, {"flatten", false}, {"dtype", DType::I64}});
}

/// Reverses the order of the elements. The lowest integer has no negative.
Tensor mirrored(Tensor x) {
  refuseIf(x.dtype() == DType::U8 || x.dtype() == DType::Bool, "{} has no negative numbers", nameOf(x.dtype()));
  return isInteger(x.dtype()) ? scalarLike(x, -1) - x : -x;
}

}  // namespace

/// The word is the reduction that gives the same result. It gets a plain list of axes, and an operand that has the
/// dtype of the result.
void reduce_plainly(Decomposing& op) {
  const Tensor x = converted(op["x"], op.resultType().dtype);
  const Tensor reduced =
      x.rank() == 0 ? withAxesOf(op, copy(x), {}) : reducedAs(op, op.argument(0), x, reducedAxes(op));
  op.replace(cast(reduced, x.dtype()));
}

/// Each run of neighbouring axes is reduced as the middle one of three.
void reduce_middle_axes(Decomposing& op) {
  const Ints axes = reducedAxes(op);
  Tensor x = converted(op["x"], op.resultType().dtype);
  Extents extents = extentsOf(x);
  for (size_t begin = 0, end = 1; begin < axes.size(); begin = end++) {
    while (end < axes.size() && axes[end] == axes[end - 1] + 1) {
      ++end;
    }
    x = reduce(op.name(), aroundAxes(x, extents, axes[begin], axes[end - 1] + 1), {1}, true);
    std::fill(extents.begin() + axes[begin], extents.begin() + axes[end - 1] + 1, Extent(1));
  }
  op.replace(reshape(x, intList(reducedExtents(op, op["x"], axes))));
}

void mean_of_all(Decomposing& op) { op.replace(reducedAs(op, "mean", op["x"], {})); }

/// For `all` and `any`. The word is the reduction of the numbers 0 and 1 that gives the same.
void truth_by_extreme(Decomposing& op) {
  const Tensor truths = cast(cast(op["x"], DType::Bool), DType::F32);
  op.replace(cast(reducedAs(op, op.argument(0), truths, reducedAxes(op)), DType::Bool));
}

void logsumexp_by_exp(Decomposing& op) {
  const Tensor x = realArgument(op);
  const Ints axes = reducedAxes(op);
  // An infinite largest element cannot be subtracted.
  constexpr double kLargest = std::numeric_limits<float>::max();
  const Tensor largest = bounded(reduce("max", x, axes, true), -kLargest, kLargest);
  op.replace(withAxesOf(op, unary("log", reduce("sum", unary("exp", x - largest), axes, true)) + largest, axes));
}

void p_norm_by_sum(Decomposing& op) {
  const Tensor x = floatsIn(op);
  const bool takesAll = op.flag("asvector") || x.rank() == 0;
  replaceByNorm(op, x, op.real("porder"),
                takesAll ? axisRange(0, x.rank()) : Ints{normalAxis(op.integer("axis"), x.rank())});
}

void frobenius_norm_by_sum(Decomposing& op) { replaceByNorm(op, floatsIn(op), 2, reducedAxes(op)); }

void dist_by_sum(Decomposing& op) { replaceByNorm(op, floatsIn(op) - op["y"], op.real("p"), {}); }

void l1_norm_by_sum(Decomposing& op) { replaceByNorm(op, floatsIn(op), 1, {}); }

void squared_l2_norm_by_sum(Decomposing& op) { op.replace(reducedAs(op, "sum", floatsIn(op) * op["x"], {})); }

/// For `norm`, which divides by the norm along an axis.
void normalize_by_sum(Decomposing& op) {
  const Tensor x = floatsIn(op);
  const Tensor norm = unary("sqrt", reduce("sum", x * x, {op.integer("axis")}, true) + op.real("epsilon"));
  op.replace({x / norm, norm});
}

void clip_by_norm_by_sum(Decomposing& op) {
  op.replace(limitedInNorm(op["x"], vectorNorm(floatsIn(op), 2, {}), op.real("max_norm")));
}

void renorm_by_sum(Decomposing& op) {
  const Tensor x = floatsIn(op);
  const int axis = normalAxis(op.integer("axis"), x.rank());
  const Ints others = joined(axisRange(0, axis), axisRange(axis + 1, x.rank()));
  const Tensor norm = others.empty() ? unary("abs", x) : vectorNorm(x, op.real("p"), others);
  refuseIf(op.real("max_norm") <= 0, "its limit is not positive");
  op.replace(limitedInNorm(x, norm, op.real("max_norm")));
}

/// For `argmax` and `argmin`: in int64, along the middle one of three axes.
void search_plainly(Decomposing& op) {
  const Search search(op);
  const Tensor rows = aroundAxes(search.x, extentsOf(search.x), search.axis, search.axis + 1);
  const Tensor places = cast(placesOfExtremes(op.name(), rows, 1), op.resultType().dtype);
  op.replace(reshape(places, intList(reducedExtents(op, search.x, {search.axis}))));
}

void argmin_by_argmax(Decomposing& op) {
  Call call = op.builder().callLike("argmax", op.source());
  call.set("x", mirrored(op["x"]));
  op.replace(op.builder().emit(std::move(call)));
}

/// For `argmax`: the lowest position at which the largest element is reached.
void argmax_by_comparison(Decomposing& op) {
  const Search search(op);
  const Tensor x = search.x;
  const Tensor isBelow = binary("less_than", x, reduce("max", x, {search.axis}, true));
  const Tensor penalties = cast(isBelow, DType::I32) * numberLike(cast(isBelow, DType::I32), extentOf(x, search.axis));
  const Tensor places = reduce("min", positionsAlong(x, search.axis, DType::I32) + penalties, {search.axis}, true);
  op.replace(withAxesOf(op, cast(places, op.resultType().dtype), {search.axis}));
}

}  // namespace pirbridge::decompositions
