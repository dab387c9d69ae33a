// Ops that read or change a shape, or that repeat, join and separate tensors.

#include <algorithm>
#include <iterator>

#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

void replaceList(Decomposing& op, const Tensors& tensors) { op.replace(op.builder().combine(tensors)); }

Tensors slicesOf(Tensor x, int axis, const Extents& sizes) {
  Tensors parts;
  Extent start = 0;
  for (const Extent& size : sizes) {
    const Extent end = start + size;
    parts.push_back(slice(x, axis, start, end));
    start = end;
  }
  return parts;
}

}  // namespace

void numel_from_shape(Decomposing& op) {
  const Tensor count = product(extentsOf(op["x"])).tensor(op.builder());
  op.replace(withRank(count, op.resultType().rank()));
}

void is_empty_from_shape(Decomposing& op) {
  const Tensor count = product(extentsOf(op["x"])).tensor(op.builder());
  op.replace(withRank(with("equal", count, 0), op.resultType().rank()));
}

void squeeze_as_reshape(Decomposing& op) {
  const Tensor x = op["x"];
  Ints axes;
  for (const Extent& axis : extentsInOperand(op, "axis")) {
    axes.push_back(normalAxis(axis.value(), x.rank()));
  }
  refuseIf(axes.empty() && !allKnown(x.dims()), "the rank of its result depends on a dim that is not known");
  Extents shape;
  for (int axis = 0; axis < x.rank(); ++axis) {
    const bool isNamed = axes.empty() || std::ranges::count(axes, axis) > 0;
    if (!isNamed || !mayEqual(x.dim(axis), 1)) {
      shape.push_back(extentOf(x, axis));
    }
  }
  refuseIf(std::ssize(shape) != op.resultType().rank(), "the rank of its result depends on a dim that is not known");
  // If a dim that is taken for 1 is not, a -1 in the shape would take up its elements, where this fails.
  const bool guesses = std::ranges::any_of(axes, [&](int64_t axis) { return !isKnown(x.dim(axis)); });
  replaceOrCopy(op, x, guesses ? reshape(x, intList(shape)) : shaped(x, shape));
}

void unsqueeze_as_reshape(Decomposing& op) {
  const Tensor x = op["x"];
  Extents shape = extentsOf(x);
  for (const Extent& given : extentsInOperand(op, "axis")) {
    const int axis = normalAxis(given.value(), static_cast<int>(shape.size()) + 1);
    shape = replaced(shape, axis, axis, {1});
  }
  replaceOrCopy(op, x, shaped(x, shape));
}

/// A cure for a runtime that takes no negative axis.
void flatten_axes_from_start(Decomposing& op) {
  for (const char* name : {"start_axis", "stop_axis"}) {
    if (op.integer(name) < 0) {
      op.setAttr(name, normalAxis(op.integer(name), op["x"].rank()));
    }
  }
}

void flatten_as_reshape(Decomposing& op) {
  const Tensor x = op["x"];
  if (x.rank() == 0) {
    op.replace(asVector(x));
    return;
  }
  const int first = normalAxis(op.integer("start_axis"), x.rank());
  const int last = normalAxis(op.integer("stop_axis"), x.rank()) + 1;
  replaceOrCopy(op, x, shaped(x, replaced(extentsOf(x), first, last, {product(extentsOf(x, first, last))})));
}

/// For `unbind` and `unstack`.
void unbind_by_slices(Decomposing& op) {
  const Tensor x = op.operandAt(0);
  const int axis = normalAxis(op.integer("axis"), x.rank());
  const Extents shape = replaced(extentsOf(x), axis, axis + 1, {});
  Tensors parts = slicesOf(x, axis, Extents(op.resultType().elements.size(), 1));
  for (Tensor& part : parts) {
    part = shaped(part, shape);
  }
  replaceList(op, parts);
}

/// For `split` and `split_with_num`.
void split_by_slices(Decomposing& op) {
  const Tensor x = op["x"];
  const int axis = axisOperand(op, x.rank());
  const Extent whole = extentOf(x, axis);
  if (!op.takes("sections")) {
    replaceList(op, slicesOf(x, axis, Extents(listLength(op.integer("num")), whole / op.integer("num"))));
    return;
  }
  refuseFlatSplit(op.intsIn("axis").front(), x.rank());
  Extents sizes = extentsInOperand(op, "sections");
  // The sum counts the one size of -1, if there is any.
  Extent left = whole - 1;
  for (const Extent& size : sizes) {
    left = left - size;
  }
  for (Extent& size : sizes) {
    size = ifEqual(size, -1, left, size);
  }
  replaceList(op, slicesOf(x, axis, sizes));
}

void stack_by_concat(Decomposing& op) {
  Tensors parts = op.builder().separate(op["x"]);
  const int axis = normalAxis(op.integer("axis"), op.resultType().rank());
  for (Tensor& part : parts) {
    part = shaped(part, replaced(extentsOf(part), axis, axis, {1}));
  }
  op.replace(parts.size() == 1 ? parts.front() : concat(parts, axis));
}

void expand_as_by_expand(Decomposing& op) {
  const Tensor x = op["x"];
  replaceOrCopy(op, x, spread(x, op["y"] ? extentsOf(op["y"]) : extentsIn(op.attr("target_shape"))));
}

void broadcast_by_expand(Decomposing& op) {
  Tensors tensors = op.builder().separate(op["input"]);
  const Extents shape = commonShape(tensors);
  for (Tensor& tensor : tensors) {
    tensor = spread(tensor, shape);
  }
  replaceList(op, tensors);
}

void meshgrid_by_expand(Decomposing& op) {
  Tensors tensors = op.builder().separate(op["inputs"]);
  const int rank = static_cast<int>(tensors.size());
  refuseIf(rank > kMaxRank, "it has {} inputs", rank);
  Extents shape;
  for (Tensor& tensor : tensors) {
    tensor = asVector(tensor);
    shape.push_back(extentOf(tensor, 0));
  }
  for (int axis = 0; axis < rank; ++axis) {
    tensors[axis] = spread(alongAxis(tensors[axis], axis, rank), shape);
  }
  replaceList(op, tensors);
}

void tile_by_gather(Decomposing& op) {
  const Extents given = extentsInOperand(op, "repeat_times");
  const int rank = op.resultType().rank();
  refuseIf(std::ssize(given) > rank, "it has {} counts for {} axes", given.size(), rank);
  const Extents repeats = replaced(given, 0, 0, Extents(rank - given.size(), 1));
  Tensor x = withRank(op["x"], rank);
  for (int axis = 0; axis < rank; ++axis) {
    if (!isExactly(repeats[axis], 1)) {
      const Extent size = extentOf(x, axis);
      x = gather(x, with("remainder", arange(op.builder(), size * repeats[axis]), size), axis);
    }
  }
  replaceOrCopy(op, op["x"], x);
}

/// For `flip` and `reverse`.
void flip_by_gather(Decomposing& op) {
  Tensor x = op["x"];
  Ints axes;
  for (const Extent& axis : op.name() == "flip" ? extentsIn(op.attr("axis")) : extentsInOperand(op, "axis")) {
    axes.push_back(normalAxis(axis.value(), x.rank()));
  }
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (std::ranges::count(axes, axis) > 0) {
      x = gather(x, backwards(op.builder(), extentOf(x, axis)), axis);
    }
  }
  replaceOrCopy(op, op["x"], x);
}

/// Known sizes and shifts need only slices, and the others a gather.
void roll_by_slices(Decomposing& op) {
  const Extents shifts = extentsInOperand(op, "shifts");
  const bool isFlat = op.attr("axis").size() == 0;
  Tensor x = isFlat ? asVector(op["x"]) : op["x"];
  const Ints axes = isFlat ? Ints{0} : op.attr("axis").asInts();
  refuseIf(shifts.size() != axes.size(), "it has {} shifts for {} axes", shifts.size(), axes.size());
  for (size_t index = 0; index < axes.size(); ++index) {
    const int axis = normalAxis(axes[index], x.rank());
    const Extent size = extentOf(x, axis);
    const Extent& shift = shifts[index];
    if (!size.isStatic() || !shift.isStatic()) {
      // Runtimes disagree about the remainder of a negative number.
      const Extent turns = larger(op.builder(), shift, 0);
      const Extent cut = ((turns / size) + 1) * size - shift;
      x = gather(x, with("remainder", plus(arange(op.builder(), size), cut), size), axis);
    } else if (size.value() > 0 && shift.value() % size.value() != 0) {
      const int64_t cut = (size.value() - (shift.value() % size.value())) % size.value();
      x = concat({slice(x, axis, cut, size), slice(x, axis, 0, cut)}, axis);
    }
  }
  replaceOrCopy(op, op["x"], isFlat ? shaped(x, extentsOf(op["x"])) : x);
}

}  // namespace pirbridge::decompositions
