// Reading slices, and assigning to them.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>

#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

/// The walk along each axis that is sliced.
using Window = std::map<int, Walk>;

Window windowOf(Decomposing& op, Tensor x, const Extents& steps) {
  const Ints axes = normalAxes(op.attr("axes").asInts(), x.rank());
  Window window;
  if (axes.empty()) {
    return window;
  }
  const Extents starts = extentsInOperand(op, "starts");
  const Extents ends = extentsInOperand(op, "ends");
  refuseIf(starts.size() < axes.size() || ends.size() < axes.size() || steps.size() < axes.size(),
           "its bounds and steps do not match its {} axes", axes.size());
  for (size_t index = 0; index < axes.size(); ++index) {
    const Walk walk(op.builder(), starts[index], ends[index], steps[index].value(), extentOf(x, axes[index]));
    refuseIf(!window.emplace(axes[index], walk).second, "it names the axis {} twice", axes[index]);
  }
  return window;
}

bool has(const Ints& axes, int64_t axis) { return std::ranges::count(axes, axis) > 0; }

Tensor withoutAxes(Tensor x, const Ints& axes) {
  Extents shape;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (!has(axes, axis)) {
      shape.push_back(extentOf(x, axis));
    }
  }
  return axes.empty() ? x : shaped(x, shape);
}

Tensor givenValues(Decomposing& op) {
  if (op.name() == "set_value_with_tensor") {
    return op["values"];
  }
  const DType dtype = op["x"].dtype();
  Floats numbers = op.attr("values").asFloats();
  const Attribute values = op.attr("values").kind() == Attribute::Kind::Ints ? op.attr("values") : Attribute(numbers);
  if (numbers.size() == 1 && values.kind() != Attribute::Kind::Ints) {
    return op.builder().full({1}, isInteger(dtype) ? std::trunc(numbers.front()) : numbers.front(), dtype);
  }
  return op.builder().constant(numbers.size() == 1 ? Ints{1} : op.attr("shape").asInts(), values, dtype);
}

/// The assigned values with one axis for each of x's. They are given for the window as Python's index leaves it:
/// without the axes that one integer picks, and with a dim of 1 for each `None`.
Tensor valuesByAxis(Decomposing& op) {
  const Tensor values = givenValues(op);
  const int rank = op["x"].rank();
  const Ints dropped = normalAxes(op.attr("decrease_axes").asInts(), rank);
  const Ints added = op.attr("none_axes").asInts();
  Extents given = extentsOf(values);
  const auto takeLast = [&]() -> Extent {
    if (given.empty()) {
      return 1;
    }
    const Extent last = given.back();
    given.pop_back();
    return last;
  };
  Extents shape(rank, 1);
  for (int axis = rank - 1; axis >= 0; --axis) {
    for (const int64_t before : added) {
      if (std::min<int64_t>(before, rank) == axis + 1) {
        takeLast();
      }
    }
    if (!has(dropped, axis)) {
      shape[axis] = takeLast();
    }
  }
  return shaped(values, shape);
}

/// Replaces the window of x, whose first axes have already been cut down to it.
Tensor joinedAround(Tensor x, Tensor values, Window window) {
  if (window.empty()) {
    return expandLike(values, x);
  }
  const auto [axis, walk] = *window.begin();
  window.erase(axis);
  const int64_t first = walk.first.value();
  const int64_t end = first + walk.count.value();
  const Tensor inner = window.empty() ? spread(values, replaced(extentsOf(x), axis, axis + 1, {walk.count}))
                                      : joinedAround(slice(x, axis, first, end), values, window);
  Tensors parts;
  if (first > 0) {
    parts.push_back(slice(x, axis, 0, first));
  }
  parts.push_back(inner);
  if (end < x.dim(axis)) {
    parts.push_back(slice(x, axis, end, x.dim(axis)));
  }
  return parts.size() == 1 ? inner : concat(parts, axis);
}

bool coversAxis(const Walk& walk, int64_t dim) {
  return walk.step == 1 && isExactly(walk.first, 0) && isExactly(walk.count, dim);
}

bool isKnownEmpty(const Window& window) {
  return std::ranges::any_of(window, [](const auto& entry) { return isExactly(entry.second.count, 0); });
}

}  // namespace

/// For item assignment with steps of 1, where the bounds and the sliced dims are known.
void set_value_by_concat(Decomposing& op) {
  const Tensor x = op["x"];
  Window window = windowOf(op, x, extentsInOperand(op, "steps"));
  for (const auto& [axis, walk] : window) {
    refuseIf(!isKnown(x.dim(axis)) || !walk.first.isStatic() || !walk.count.isStatic(), "its bounds are computed");
    refuseIf(walk.step != 1 && walk.count.value() > 1, "it has a step of {}", walk.step);
  }
  std::erase_if(window, [&](const auto& entry) { return coversAxis(entry.second, x.dim(entry.first)); });
  op.replace(isKnownEmpty(window) ? copy(x) : joinedAround(x, valuesByAxis(op), window));
}

/// For any item assignment. The values are spread over the whole of x, and a mask picks those in the window.
void set_value_by_mask(Decomposing& op) {
  const Tensor x = op["x"];
  const Window window = windowOf(op, x, extentsInOperand(op, "steps"));
  if (isKnownEmpty(window)) {
    op.replace(copy(x));
    return;
  }
  Tensor values = valuesByAxis(op);
  Tensor hits;
  for (const auto& [axis, walk] : window) {
    const Tensor all = arange(op.builder(), extentOf(x, axis));
    const Tensor first = walk.first.tensor(op.builder());
    const Tensor distances = walk.step > 0 ? all - first : first - all;
    const int64_t stride = std::abs(walk.step);
    Tensor turns = with("maximum", distances, 0);
    turns = stride == 1 ? turns : with("floor_divide", turns, stride);
    const Tensor isVisited = binary("equal", times(turns, stride), distances);
    const Tensor isHit = cast(binary("logical_and", isVisited, with("less_than", turns, walk.count)), DType::I32);
    hits = hits ? hits * alongAxis(isHit, axis, x.rank()) : alongAxis(isHit, axis, x.rank());
    if (values.dim(axis) != 1) {
      const Tensor sources = clamped(turns, extentOf(values, axis));
      values = gather(withSpareSlice(values, axis), sources, axis);
    }
  }
  op.replace(hits ? overlay(cast(expandLike(hits, x), DType::Bool), values, x) : expandLike(values, x));
}

/// For `slice` and `strided_slice`.
void slice_by_gather(Decomposing& op) {
  const bool hasSteps = op.takes("strides");
  Tensor x = op[hasSteps ? "x" : "input"];
  const Ints dropped = hasSteps ? Ints() : normalAxes(op.attr("decrease_axis").asInts(), x.rank());
  const Extents steps = hasSteps ? extentsInOperand(op, "strides") : Extents(op.attr("axes").size(), 1);
  const Window window = windowOf(op, x, steps);
  refuseIf(window.empty(), "it has no axes");
  for (auto [axis, walk] : window) {
    walk.count = has(dropped, axis) ? Extent(1) : walk.count;
    x = gather(x, walk.positions(op.builder()), axis);
  }
  op.replace(withoutAxes(x, dropped));
}

/// Where every step is 1.
void strided_slice_as_slice(Decomposing& op) {
  if (std::ranges::all_of(extentsInOperand(op, "strides"), [](const Extent& step) { return isExactly(step, 1); })) {
    Call call = op.builder().callLike("slice", op.source());
    call.set("input", op["x"]);
    call.set("infer_flags",
             Ints(op.attr("axes").size(), op.intsIn("starts").empty() || op.intsIn("ends").empty() ? -1 : 1));
    call.set("decrease_axis", Ints());
    op.replace(op.builder().emit(std::move(call)));
  }
}

void crop_by_slices(Decomposing& op) {
  Tensor x = op["x"];
  const Extents shape = extentsInOperand(op, "shape");
  const Extents offsets = extentsInOperand(op, "offsets");
  refuseIf(std::ssize(shape) != x.rank() || offsets.size() != shape.size(), "its lists do not match its axes");
  for (int axis = 0; axis < x.rank(); ++axis) {
    x = slice(x, axis, offsets[axis], ifEqual(shape[axis], -1, kToEnd, offsets[axis] + shape[axis]));
  }
  op.replace(x);
}

/// For `partial_concat` and `partial_sum`.
void partial_by_slices(Decomposing& op) {
  Tensors parts = op.builder().separate(op["x"]);
  refuseIf(parts.empty(), "it has no input");
  const Extent start = op.integer("start_index") < 0 ? extentOf(parts.front(), 1) + op.integer("start_index")
                                                     : Extent(op.integer("start_index"));
  Tensor total;
  for (Tensor& part : parts) {
    part = slice(part, 1, start, op.integer("length") < 0 ? Extent(kToEnd) : start + op.integer("length"));
    total = total && op.name() == "partial_sum" ? total + part : part;
  }
  op.replace(op.name() == "partial_sum" ? total : concat(parts, 1));
}

}  // namespace pirbridge::decompositions
