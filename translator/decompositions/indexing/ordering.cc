// Sorting, searching and running extremes.

#include <algorithm>
#include <cfloat>
#include <limits>
#include <ranges>

#include "translator/build/masks.h"
#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

Results extremesOf(Tensor x, const Extent& count, int axis, bool largest) {
  const Argument k =
      count.isStatic() ? Argument(count.value()) : Argument(cast(withRank(count.tensor(x.builder()), 1), DType::I32));
  return x.builder().op("topk", {{"x", x}, {"k", k}, {"axis", axis}, {"largest", largest}, {"sorted", true}});
}

/// Reverses the order of the numbers, and is its own inverse. Integers cannot overflow.
Tensor mirrored(Tensor x) { return isFloating(x.dtype()) ? -x : scalarLike(x, -1) - x; }

/// One slice of a tensor, without its axis unless the op keeps it.
Tensor keepingAxis(const Decomposing& op, Tensor x, int axis) {
  return op.flag("keepdim") ? x : shaped(x, replaced(extentsOf(x), axis, axis + 1, {}));
}

}  // namespace

/// A cure for `argsort`, and for a `topk` of the smallest floats. Paddle sorts NaN above infinity, and the runtimes
/// have no order for it.
void sort_nan_as_largest(Decomposing& op) {
  const Tensor x = op["x"];
  if (x.rank() == 0 || (op.name() == "topk" && op.flag("largest"))) {
    return;
  }
  const double infinity = std::numeric_limits<double>::infinity();
  const Tensor finite = binary("minimum", x, x.dtype() == DType::F64 ? DBL_MAX : FLT_MAX);
  op.set("x", overlay(unary("isnan", x), scalarLike(x, infinity), finite));
  const Tensor positions = op.emitItself().at(1);
  op.replace({pickAlongAxis(x, positions, normalAxis(op.integer("axis"), x.rank())), positions});
}

/// A cure for `argsort`. Paddle's sort keeps equal elements in order if it has only a few to sort. A second sort
/// brings that about; its keys are the positions themselves where there are more.
void keep_order_of_few_ties(Decomposing& op) {
  constexpr int64_t kFew = 16;
  const Tensor x = op["x"];
  if (x.rank() == 0 || x.dim(op.integer("axis")) > kFew || !isRead(op, 1)) {
    return;
  }
  const int axis = normalAxis(op.integer("axis"), x.rank());
  const Extent size = extentOf(x, axis);
  const Results sorted = op.emitItself();
  const Tensor all = arange(op.builder(), size);
  const Tensor before = gather(sorted.at(0), with("maximum", plus(all, -1), 0), axis);
  const Tensor runs = cumsum(cast(sortsApart(sorted.at(0), before), DType::I64), axis);
  Tensor keys = times(runs, kFew) + sorted.at(1);
  if (!size.isStatic()) {
    keys = keptOr(with("less_equal", size.tensor(op.builder()), kFew), keys, alongAxis(all, axis, x.rank()));
  }
  const Results order =
      op.builder().op("argsort", {{"x", keys}, {"axis", axis}, {"descending", false}, {"stable", false}});
  op.replace({sorted.at(0), pickAlongAxis(sorted.at(1), order.at(1), axis)});
}

/// Where equal elements may come in any order.
void argsort_by_topk(Decomposing& op) {
  const Tensor x = op["x"];
  if (!op.flag("stable") && x.rank() > 0) {
    const int axis = normalAxis(op.integer("axis"), x.rank());
    const Results sorted = extremesOf(x, extentOf(x, axis), axis, op.flag("descending"));
    op.replace({sorted.at(0), sorted.at(1)});
  }
}

/// Leaves only the form that sorts the largest elements of the last axis.
void topk_of_last_axis(Decomposing& op) {
  const Tensor x = op["x"];
  const int axis = normalAxis(op.integer("axis"), x.rank());
  const int last = x.rank() - 1;
  const bool largest = op.flag("largest");
  if (x.rank() == 0 || (axis == last && largest && op.flag("sorted"))) {
    return;
  }
  const Tensor rows = withAxisMoved(x, axis, last);
  const Results found = extremesOf(largest ? rows : mirrored(rows), extentInOperand(op, "k"), last, true);
  const Tensor values = withAxisMoved(largest ? found.at(0) : mirrored(found.at(0)), last, axis);
  op.replace({values, withAxisMoved(found.at(1), last, axis)});
}

void topk_by_argsort(Decomposing& op) {
  const Tensor x = op["x"];
  const int axis = normalAxis(op.integer("axis"), x.rank());
  const Extent count = extentInOperand(op, "k");
  const Results sorted =
      op.builder().op("argsort", {{"x", x}, {"axis", axis}, {"descending", op.flag("largest")}, {"stable", false}});
  op.replace({slice(sorted.at(0), axis, 0, count), slice(sorted.at(1), axis, 0, count)});
}

void kthvalue_by_topk(Decomposing& op) {
  const int axis = normalAxis(op.integer("axis"), op["x"].rank());
  const Extent count = op.integer("k");
  const Results smallest = extremesOf(op["x"], count, axis, false);
  const auto last = [&](Tensor sorted) { return keepingAxis(op, slice(sorted, axis, count - 1, count), axis); };
  op.replace({last(smallest.at(0)), last(smallest.at(1))});
}

/// The smallest of the most frequent elements, and the last position that has it.
void mode_by_sorting(Decomposing& op) {
  const int axis = normalAxis(op.integer("axis"), op["x"].rank());
  const int last = op["x"].rank() - 1;
  refuseIf(last < 0, "its input has no dims");
  const Tensor x = withAxisMoved(op["x"], axis, last);
  const Extent size = extentOf(x, last);
  const Tensor sorted = extremesOf(x, size, last, false);
  const Tensor ends = op.builder().op(
      "searchsorted", {{"sorted_sequence", sorted}, {"values", sorted}, {"out_int32", false}, {"right", true}});
  const Tensor all = arange(op.builder(), size);
  const Tensor lengths = ends - all;
  const Tensor isLongest = binary("equal", lengths, reduce("max", lengths, {last}, true));
  const Tensor first = reduce("min", keptOr(isLongest, ends, size.tensor(op.builder())), {last}, true);
  const Tensor mode = pickAlongAxis(sorted, plus(first, -1), last);
  const Tensor isMode = masks::both(binary("less_equal", x, mode), binary("greater_equal", x, mode));
  const Tensor position = reduce("max", cast(isMode, DType::I64) * all, {last}, true);
  const auto result = [&](Tensor column) { return keepingAxis(op, withAxisMoved(column, last, axis), axis); };
  op.replace({result(mode), result(position)});
}

/// Each round passes over a power of two of elements if the last of them belongs before the value.
void searchsorted_by_bisection(Decomposing& op) {
  const Tensor sequences = op["sorted_sequence"];
  refuseIf(sequences.rank() == 0 || sequences.dim(-1) == 0, "it has no sequence");
  const int last = sequences.rank() - 1;
  const Tensor given = last == 0 ? asVector(op["values"]) : op["values"];
  const bool isAlike = given.dtype() == sequences.dtype();
  const bool isReal = isFloating(given.dtype()) || isFloating(sequences.dtype());
  const DType dtype = isAlike ? given.dtype() : (isReal ? DType::F64 : DType::I64);
  const Tensor values = cast(given, dtype);
  const Tensor elements = cast(asVector(sequences), dtype);
  const Extent size = extentOf(sequences, last);
  Tensor passed = fullLike(values, 0, DType::I64);
  const Tensor beforeRows = plus(offsetsAlongAxis(sequences, passed, last), -1);
  const Ints steps = doublingSteps(addDims(sequences.dim(last), 1));
  for (const int64_t step : steps | std::views::reverse) {
    const Tensor probe = with("minimum", plus(passed, step), size);
    // Asked this way round, a NaN comes after all.
    const Tensor stops =
        binary(op.flag("right") ? "greater_than" : "greater_equal", pick(elements, beforeRows + probe), values);
    passed = masks::whereAlike(stops, passed, probe);
  }
  if (isFloating(given.dtype())) {
    // Paddle puts minus infinity after all, too.
    const Tensor isLowest = binary("less_equal", values, -std::numeric_limits<double>::infinity());
    passed = overlay(isLowest, size.tensor(op.builder()), passed);
  }
  op.replace(cast(last == 0 ? shaped(passed, extentsOf(op["values"])) : passed, op.resultType().dtype));
}

/// For `cummax` and `cummin`. Each round doubles the span of elements that a result covers. Of equal elements the
/// last one counts, and a NaN beats every number.
void running_extreme_by_doubling(Decomposing& op) {
  Tensor values = op["x"];
  const int axis = normalAxis(op.integer("axis"), values.rank());
  const Tensor all = arange(op.builder(), extentOf(values, axis));
  Tensor positions = expandLike(alongAxis(all, axis, values.rank()), values);
  for (const int64_t span : doublingSteps(values.dim(axis))) {
    const Tensor sources = with("maximum", plus(all, -span), 0);
    const Tensor earlier = gather(values, sources, axis);
    Tensor stays = binary(op.name() == "cummax" ? "greater_equal" : "less_equal", values, earlier);
    if (isFloating(values.dtype())) {
      stays = binary("logical_or", stays, unary("isnan", values));
    }
    positions = masks::whereAlike(stays, positions, gather(positions, sources, axis));
    values = masks::whereAlike(stays, values, earlier);
  }
  op.replace({copy(values), cast(positions, op.attr("dtype").asDType())});
}

}  // namespace pirbridge::decompositions
