// Axes and indices as OpenVINO reads them.

#include <algorithm>

#include "translator/build/masks.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

bool hasConstantAxis(const Decomposing& op) {
  return op["axis"].dims() == Ints{0} || !Argument(op["axis"]).folded().isNone();
}

/// The axes that a squeeze removes.
Ints removedAxes(const Ints& dims, const Ints& named) {
  Ints removed;
  for (const int64_t axis : axisRange(0, std::ssize(dims))) {
    if (named.empty() ? dims[axis] == 1 : std::ranges::count(named, axis) > 0 && mayEqual(dims[axis], 1)) {
      removed.push_back(axis);
    }
  }
  return removed;
}

}  // namespace

/// For `squeeze`. Names just the axes that go, since the result's rank must be known when the model is loaded.
void name_removed_axes(Decomposing& op) {
  if (!hasConstantAxis(op)) {
    return;
  }
  const Tensor x = op["x"];
  const Ints given = op.intsIn("axis");
  const Ints removed = removedAxes(x.dims(), normalAxes(given, x.rank()));
  if (removed.empty()) {
    op.replace(x);
  } else if (removed != given) {
    op.set("axis", op.builder().intArray(removed));
  }
}

/// For `unsqueeze`. Paddle inserts the axes one after another, and OpenVINO takes them for axes of the result.
void name_axes_of_result(Decomposing& op) {
  if (op["axis"].dims() == Ints{0}) {
    op.replace(op["x"]);
    return;
  }
  const Ints given = op.intsIn("axis");
  Ints added;
  for (const int64_t axis : given) {
    const int place = normalAxis(axis, op["x"].rank() + static_cast<int>(added.size()) + 1);
    for (int64_t& earlier : added) {
      earlier += earlier >= place ? 1 : 0;
    }
    added.push_back(place);
  }
  std::ranges::sort(added);
  if (added != given) {
    op.set("axis", op.builder().intArray(added));
  }
}

/// For `argmax` and `argmin`. Paddle gives the first of equal elements, and OpenVINO any of them.
void first_of_extremes(Decomposing& op) {
  if (!hasConstantAxis(op)) {
    return;
  }
  const bool takesAll = op.flag("flatten") || op["x"].rank() == 0;
  const Tensor x = takesAll ? reshape(op["x"], Ints{-1}) : op["x"];
  const int axis = takesAll ? 0 : normalAxis(Argument(op["axis"]).folded().asInt(), x.rank());
  const bool isLargest = op.name() == "argmax";
  const Tensor extreme = reduce(isLargest ? "max" : "min", x, {axis}, true);
  const Tensor isBeaten = cast(binary(isLargest ? "less_than" : "greater_than", x, extreme), DType::F32);
  Ints alongAxis(x.rank(), 1);
  alongAxis[axis] = -1;
  const Extent count = extentOf(x, axis);
  const Tensor places = reshape(arange(op.builder(), count, DType::F32), alongAxis);
  // OpenVINO's extreme of infinities alone is finite, so all may be beaten. The remainder then gives the first.
  const Tensor length = masks::numberLike(places, count);
  const Tensor first = reduce("min", places + (isBeaten * length), {axis}, op.flag("keepdims"));
  const Tensor result = cast(binary("remainder", first, length), op.resultType().dtype);
  op.replace(takesAll ? reshape(result, Ints(op.resultType().dims.size(), 1)) : result);
}

/// OpenVINO fuses arithmetic with a constant for each channel into a reduction. With three dims, of which the first or
/// the last goes, it takes another axis for the channels.
void reduce_in_four_dims(Decomposing& op) {
  const Tensor x = op["x"];
  const Ints axes = normalAxes(op.intsIn("axis"), x.rank());
  if (x.rank() != 3 || (axes != Ints{0} && axes != Ints{2}) || (op.takes("reduce_all") && op.flag("reduce_all"))) {
    return;
  }
  Call call = op.builder().callLike(op.name(), op.source());
  // It would optimise away an added axis that is not reduced too.
  const Ints both = {axes[0], axes[0] + 1};
  call.set("x", unsqueeze(x, axes));
  call.set("axis", both);
  call.set("keepdim", true);
  op.replace(squeeze(op.builder().emit(std::move(call)), op.flag("keepdim") ? axes : both));
}

/// For `slice` and `strided_slice`.
void cuts_each_axis_once(Decomposing& op) {
  Ints axes = normalAxes(op.attr("axes").asInts(), op[op.takes("input") ? "input" : "x"].rank());
  std::ranges::sort(axes);
  refuseIf(axes.empty() || std::ranges::adjacent_find(axes) != axes.end(), "it names no axis, or one twice");
}

/// For `take_along_axis`, whose indices may be shorter than the array on the other axes in Paddle.
void other_axes_alike(Decomposing& op) {
  Ints dims = op["arr"].dims();
  refuseIf(op["indices"].rank() != op["arr"].rank(), "its operands differ in rank");
  const int axis = normalAxis(op.integer("axis"), op["arr"].rank());
  dims.at(axis) = op["indices"].dim(axis);
  refuseIf(dims != op["indices"].dims(), "its indices may cover only a part of the array");
}

/// For `gather_nd` and `scatter_nd_add`.
void with_known_coordinates(Decomposing& op) {
  refuseIf(op["index"].dim(-1) < 1, "the length of its coordinates is unknown or 0");
}

/// For a slice. The number of its computed starts must be known when the model is loaded.
void starts_of_known_length(Decomposing& op) {
  const Tensor starts = op["starts"];
  if (starts.type().kind != Type::Kind::List) {
    if (!allKnown(starts.dims())) {
      op.set("starts", reshape(starts, Ints{std::ssize(op.attr("axes").asInts())}));
    }
  } else if (!std::ranges::all_of(starts.type().elements, allKnown, &Type::dims)) {
    Tensors each = op.builder().separate(starts);
    std::ranges::transform(each, each.begin(), [](Tensor start) { return reshape(start, Ints{1}); });
    op.set("starts", op.builder().combine(each));
  }
}

/// For `cumsum`, which reads the first result of the op that makes its operand, whichever one that is.
void sum_own_value(Decomposing& op) {
  const pir::Value* value = &op["x"].value();
  while (pir::makerNamed(value, "assign") != nullptr) {
    value = &op.operandOf(*value->op, "x").value();
  }
  if (value->op != nullptr && value->op->results.size() > 1) {
    op.set("x", squeeze(unsqueeze(op["x"], {0}), {0}));
  }
}

}  // namespace pirbridge::decompositions
