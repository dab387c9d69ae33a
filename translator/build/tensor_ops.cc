#include "translator/build/tensor_ops.h"

#include <algorithm>

#include "compat/refusal.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

bool haveOneShape(Tensor a, Tensor b) {
  return &a.value() == &b.value() || (allKnown(a.dims()) && a.dims() == b.dims());
}

Tensor withList(std::string_view op, Tensor x, std::string_view name, Argument list) {
  Call call = x.builder().call(op, {{"x", x}});
  call.set(name, std::move(list));
  return x.builder().emit(std::move(call));
}

Tensor sliced(Tensor x, int64_t axis, const Extent& start, const Extent& end, bool dropsAxis) {
  const Ints axes = {normalAxis(axis, x.rank())};
  return x.builder().op("slice", {{"input", x},
                                  {"starts", intList({start})},
                                  {"ends", intList({end})},
                                  {"axes", axes},
                                  {"infer_flags", Ints{start.isStatic() && end.isStatic() ? 1 : -1}},
                                  {"decrease_axis", dropsAxis ? axes : Ints{}}});
}

Builder& builderOf(const Tensors& tensors) {
  expect(!tensors.empty(), "a list of tensors is empty");
  return tensors.front().builder();
}

}  // namespace

Tensor unary(std::string_view op, Tensor x) { return x.builder().op(op, {{"x", x}}); }
Tensor binary(std::string_view op, Tensor x, Tensor y) { return x.builder().op(op, {{"x", x}, {"y", y}}); }
Tensor binary(std::string_view op, Tensor x, double y) { return binary(op, x, scalarLike(x, y)); }

Tensor operator+(Tensor x, Tensor y) { return binary("add", x, y); }
Tensor operator-(Tensor x, Tensor y) { return binary("subtract", x, y); }
Tensor operator*(Tensor x, Tensor y) { return binary("multiply", x, y); }
Tensor operator/(Tensor x, Tensor y) { return binary("divide", x, y); }
Tensor operator+(Tensor x, double y) { return scale(x, 1, y); }
Tensor operator-(Tensor x, double y) { return scale(x, 1, -y); }
Tensor operator*(Tensor x, double y) { return scale(x, y); }
Tensor operator/(Tensor x, double y) { return binary("divide", x, y); }
Tensor operator-(double x, Tensor y) { return scale(y, -1, x); }
Tensor operator/(double x, Tensor y) { return scalarLike(y, x) / y; }
Tensor operator-(Tensor x) { return scale(x, -1); }

Tensor scale(Tensor x, double factor, double bias) {
  const double rounded = x.dtype() == DType::F32 ? static_cast<float>(factor) : factor;
  return x.builder().op("scale", {{"x", x}, {"scale", rounded}, {"bias", bias}, {"bias_after_scale", true}});
}

Tensor clip(Tensor x, double low, double high) {
  return x.builder().op("clip", {{"x", x}, {"min", low}, {"max", high}});
}

Tensor matmul(Tensor x, Tensor y, bool transposeX, bool transposeY) {
  return x.builder().op("matmul", {{"x", x}, {"y", y}, {"transpose_x", transposeX}, {"transpose_y", transposeY}});
}

Tensor where(Tensor condition, Tensor x, Tensor y) {
  if (!haveOneShape(condition, x) || !haveOneShape(x, y)) {
    const Tensor zeros = fullLike(condition, 0, DType::I32) + fullLike(x, 0, DType::I32) + fullLike(y, 0, DType::I32);
    condition = expandLike(condition, zeros);
    x = expandLike(x, zeros);
    y = expandLike(y, zeros);
  }
  return x.builder().op("where", {{"condition", condition}, {"x", x}, {"y", y}});
}

Tensor reduce(std::string_view op, Tensor x, Ints axes, bool keepDims) {
  Call call = x.builder().call(op, {{"x", x}, {"keepdim", keepDims}});
  if (op == "prod") {
    call.set("reduce_all", axes.empty());
  } else if (op == "sum") {
    call.set("dtype", isInteger(x.dtype()) ? x.dtype() : DType::Undefined);
  }
  call.set("axis", std::move(axes));
  return x.builder().emit(std::move(call));
}

Tensor sumLike(Tensor gradient, Tensor like) {
  const int extra = gradient.rank() - like.rank();
  expect(extra >= 0, "a gradient of rank {} cannot belong to a tensor of rank {}", gradient.rank(), like.rank());
  if (!allKnown(like.dims()) && isFloating(gradient.dtype())) {
    // An unknown dim may turn out to be 1, and this kernel looks at run time. Its `x` gives only a shape, and cannot
    // be the gradient itself: the executor would free that early.
    Call call = like.builder().call(
        "add_grad",
        {{"x", fullLike(gradient, 0)}, {"y", cast(like, gradient.dtype())}, {"out_grad", gradient}, {"axis", -1}});
    call.omit("x_grad");
    return like.builder().emit(std::move(call))["y_grad"];
  }
  Ints ones;
  for (int i = 0; i < like.rank(); ++i) {
    if (like.dim(i) == 1 && gradient.dim(extra + i) != 1) {
      ones.push_back(extra + i);
    }
  }
  const Tensor summed = ones.empty() ? gradient : reduce("sum", gradient, ones, true);
  return extra == 0 ? summed : reduce("sum", summed, axisRange(0, extra));
}

Tensor cumsum(Tensor x, int64_t axis, bool exclusive, bool reverse) {
  if (exclusive && isInteger(x.dtype())) {
    // Paddle's kernel returns a tensor of one element as it is, where the sum before it is 0.
    return cumsum(x, axis, false, reverse) - x;
  }
  return x.builder().op("cumsum",
                        {{"x", x}, {"axis", axis}, {"flatten", false}, {"exclusive", exclusive}, {"reverse", reverse}});
}

Tensor cast(Tensor x, DType dtype) {
  return x.dtype() == dtype ? x : x.builder().op("cast", {{"x", x}, {"dtype", dtype}});
}

Tensor copy(Tensor x) { return unary("assign", x); }

Tensor reshape(Tensor x, Argument shape) { return withList("reshape", x, "shape", std::move(shape)); }

Tensor reshapeLike(Tensor x, Tensor like) {
  if (haveOneShape(x, like)) {
    return x;
  }
  const bool isPlain = std::ranges::count(like.dims(), kUnknown) <= 1 && std::ranges::count(like.dims(), 0) == 0;
  return reshape(x, isPlain ? Argument(like.dims()) : Argument(shapeOf(like)));
}

Tensor flatten(Tensor x, int64_t first, int64_t last) {
  const int start = normalAxis(first, x.rank());
  const int stop = normalAxis(last, x.rank());
  if (start == stop && x.rank() > 0) {
    return x;
  }
  return x.builder().op("flatten", {{"x", x}, {"start_axis", start}, {"stop_axis", stop}});
}

Tensor asMatrix(Tensor x, int rowAxes) {
  expect(rowAxes >= 0 && rowAxes <= x.rank(), "rank {} has no {} leading axes", x.rank(), rowAxes);
  if (rowAxes == 0 || rowAxes == x.rank()) {
    return reshape(x, rowAxes == 0 ? Ints{1, -1} : Ints{-1, 1});
  }
  return flatten(flatten(x, rowAxes, -1), 0, rowAxes - 1);
}

Tensor squeeze(Tensor x, Ints axes) { return withList("squeeze", x, "axis", std::move(axes)); }

Tensor unsqueeze(Tensor x, Ints axes) { return axes.empty() ? x : withList("unsqueeze", x, "axis", std::move(axes)); }

Tensor transpose(Tensor x, Ints permutation) { return withList("transpose", x, "perm", std::move(permutation)); }
Tensor expand(Tensor x, Argument shape) { return withList("expand", x, "shape", std::move(shape)); }

Tensor transposedMatrices(Tensor x) {
  refuseIf(x.rank() < 2, "a tensor of rank {} holds no matrix", x.rank());
  return transpose(x, joined(axisRange(0, x.rank() - 2), {x.rank() - 1, x.rank() - 2}));
}

Tensor expandLike(Tensor x, Tensor like) {
  if (haveOneShape(x, like)) {
    return x;
  }
  return expand(x, allKnown(like.dims()) ? Argument(like.dims()) : Argument(shapeOf(like)));
}

Tensor tile(Tensor x, Argument repeats) { return withList("tile", x, "repeat_times", std::move(repeats)); }
Tensor flip(Tensor x, Ints axes) { return withList("flip", x, "axis", std::move(axes)); }

Tensor pad(Tensor x, Ints paddings, double value) {
  return x.builder().op("pad", {{"x", x}, {"paddings", std::move(paddings)}, {"pad_value", value}});
}

Tensor slice(Tensor x, int64_t axis, const Extent& start, const Extent& end) {
  return sliced(x, axis, start, end, false);
}

Tensor element(Tensor x, int64_t axis, const Extent& index) {
  return sliced(x, axis, index, index.isStatic() && index.value() == -1 ? Extent(kToEnd) : index + 1, true);
}

Tensor gather(Tensor x, Tensor index, int64_t axis) {
  return x.builder().op("gather", {{"x", x}, {"index", index}, {"axis", normalAxis(axis, x.rank())}});
}

Tensor concat(const Tensors& tensors, int64_t axis) {
  return builderOf(tensors).op("concat", {{"x", tensors}, {"axis", axis}});
}

Tensor stack(const Tensors& tensors, int64_t axis) {
  return builderOf(tensors).op("stack", {{"x", tensors}, {"axis", axis}});
}

Tensors split(Tensor x, Ints sizes, int64_t axis) {
  // Paddle's CPU kernel copies the wrong elements along a negative axis.
  const int normal = normalAxis(axis, x.rank());
  return x.builder().op("split", {{"x", x}, {"sections", std::move(sizes)}, {"axis", normal}}).list("out");
}

Tensors splitEvenly(Tensor x, int64_t parts, int64_t axis) {
  return x.builder().op("split_with_num", {{"x", x}, {"num", parts}, {"axis", normalAxis(axis, x.rank())}}).list("out");
}

Results uniqueOf(Tensor x) {
  return x.builder().op("unique", {{"x", x},
                                   {"return_index", true},
                                   {"return_inverse", true},
                                   {"return_counts", true},
                                   {"axis", Ints{}},
                                   {"dtype", DType::I64},
                                   {"is_sorted", true}});
}

Tensor shapeOf(Tensor x) { return x.builder().op("shape64", {{"input", x}}); }

Tensor scalarLike(Tensor x, double value) { return x.builder().full({}, value, x.dtype()); }

Tensor fullLike(Tensor x, double value, DType dtype) {
  const DType own = dtype == DType::Undefined ? x.dtype() : dtype;
  return x.builder().op("full_like", {{"x", x}, {"value", value}, {"dtype", own}, {"place", Place::Undefined}});
}

Tensor full(Builder& builder, const Extents& shape, Attribute value, DType dtype) {
  const Argument dims = intList(shape);
  if (dims.isConstant()) {
    return builder.full(dims.constant().asInts(), std::move(value), dtype);
  }
  const Tensor filler = builder.full({1}, std::move(value), dtype);
  return builder.op("full_with_tensor", {{"value", filler}, {"shape", dims}, {"dtype", dtype}});
}

Tensor arange(Builder& builder, const Extent& count, DType dtype) {
  const Tensor end = count.isStatic() ? builder.full({1}, count.value(), dtype) : cast(count.tensor(builder), dtype);
  return builder.op("arange", {{"start", builder.full({1}, 0, dtype)},
                               {"end", end},
                               {"step", builder.full({1}, 1, dtype)},
                               {"dtype", dtype},
                               {"place", Place::Undefined}});
}

}  // namespace pirbridge
