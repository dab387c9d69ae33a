// Distances and correlations between tensors that Paddle 3 dropped, with their gradients.

#include <algorithm>
#include <limits>

#include "translator/build/masks.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

constexpr int64_t kMaxFocusRounds = 256;

Tensor rowsOf(Lowering& op, std::string_view slot) { return asMatrix(op.input(slot), 1); }
Tensor rowDots(Tensor x, Tensor y) { return reduce("sum", x * y, {1}, true); }

/// Y may be one row that stands for all.
void outputRowGradients(Lowering& op, Tensor ofX, Tensor ofY) {
  op.output("X@GRAD", reshapeLike(ofX, op.input("X")));
  const Tensor y = op.input("Y");
  op.output("Y@GRAD", reshapeLike(sumLike(ofY, asMatrix(y, 1)), y));
}

Tensor pixelsOf(Lowering& op, std::string_view slot) { return flatten(op.inputOfRank(slot, 4), 2, 3); }

Tensor perPixel(Tensor x, Tensor pixels) { return x / masks::numberLike(x, extentOf(pixels, 2)); }

/// For each element of x's rows, the `width` elements around it, as on a ring. A direction of -1 reverses each window.
Tensor ringWindows(Tensor x, const Extent& width, int direction) {
  Builder& builder = x.builder();
  const Extent length = extentOf(x, 1);
  const Tensor middle = ((width - 1) / 2).tensor(builder);
  const Tensor steps = (arange(builder, width) - middle) * direction;
  const Tensor unwrapped = unsqueeze(arange(builder, length), {1}) + steps;
  const Tensor places = flatten(binary("remainder", unwrapped, length.tensor(builder)));
  return reshape(gather(x, places, 1), intList({0, length, width}));
}

Tensor ringCorrelation(Tensor x, Tensor filter, int direction) {
  const Tensor windows = ringWindows(x, extentOf(filter, 1), direction);
  return reduce("sum", windows * unsqueeze(filter, {1}), {2});
}

}  // namespace

void squared_l2_distance(Lowering& op) {
  const Tensor x = rowsOf(op, "X");
  const Tensor difference = x - rowsOf(op, "Y");
  op.output("sub_result", difference);
  op.output("Out", rowDots(difference, difference));
}

void squared_l2_distance_grad(Lowering& op) {
  const Tensor slope = op.input("sub_result") * 2;
  const Tensor gradient = slope * op.input("Out@GRAD");
  outputRowGradients(op, gradient, -gradient);
}

void cos_sim(Lowering& op) {
  const Tensor x = rowsOf(op, "X");
  const Tensor y = rowsOf(op, "Y");
  const Tensor xNorm = unary("sqrt", rowDots(x, x));
  const Tensor yNorm = unary("sqrt", rowDots(y, y));
  const Tensor norms = xNorm * yNorm;
  op.output("XNorm", xNorm);
  op.output("YNorm", yNorm);
  op.output("Out", rowDots(x, y) / norms);
}

void cos_sim_grad(Lowering& op) {
  const Tensor xNorm = op.input("XNorm");
  const Tensor yNorm = op.input("YNorm");
  const Tensor xUnit = rowsOf(op, "X") / xNorm;
  const Tensor yUnit = rowsOf(op, "Y") / yNorm;
  const Tensor cosine = op.input("Out");
  const Tensor gradient = op.input("Out@GRAD");
  const Tensor ofX = (yUnit - cosine * xUnit) * gradient / xNorm;
  outputRowGradients(op, ofX, (xUnit - cosine * yUnit) * gradient / yNorm);
}

void fsp(Lowering& op) {
  const Tensor x = pixelsOf(op, "X");
  op.output("Out", perPixel(matmul(x, pixelsOf(op, "Y"), false, true), x));
}

void fsp_grad(Lowering& op) {
  const Tensor x = pixelsOf(op, "X");
  const Tensor y = pixelsOf(op, "Y");
  const Tensor gradient = perPixel(op.input("Out@GRAD"), x);
  op.output("X@GRAD", reshapeLike(matmul(gradient, y), op.input("X")));
  op.output("Y@GRAD", reshapeLike(matmul(gradient, x, true), op.input("Y")));
}

void conv_shift(Lowering& op) {
  const Tensor x = op.inputOfRank("X", 2);
  op.output("Out", ringCorrelation(x, op.inputOfRank("Y", 2), 1));
}

void conv_shift_grad(Lowering& op) {
  const Tensor x = op.inputOfRank("X", 2);
  const Tensor filter = op.inputOfRank("Y", 2);
  const Tensor gradient = op.input("Out@GRAD");
  op.output("X@GRAD", ringCorrelation(gradient, filter, -1));
  const Tensor windows = ringWindows(x, extentOf(filter, 1), 1);
  op.output("Y@GRAD", reduce("sum", windows * unsqueeze(gradient, {2}), {1}));
}

/// In each listed plane it marks the largest element, strikes out its row and column, and repeats.
void similarity_focus(Lowering& op) {
  const Tensor x = op.inputOfRank("X", 4);
  const int64_t axis = op.integer("axis");
  refuseIf(axis < 1 || axis > 3, "the axis {} is not 1, 2 or 3", axis);
  const Tensor listed = gather(x, op.builder().intArray(op.ints("indexes")), axis);
  Tensor planes = transpose(listed, {0, axis, axis == 1 ? 2 : 1, axis == 3 ? 2 : 3});
  const int64_t rows = planes.dim(2);
  const int64_t columns = planes.dim(3);
  const int64_t rounds = std::min(rows, columns);
  refuseIf(rounds < 1 || rounds > kMaxFocusRounds, "its planes are {}; both sizes must be known, and one at most {}",
           showDims({rows, columns}), kMaxFocusRounds);

  Tensor marks = fullLike(planes, 0);
  for (int64_t round = 0; round < rounds; ++round) {
    const Tensor largest = masks::isAt(masks::placeOfLargest(flatten(planes, 2, 3)), multiplyDims(rows, columns));
    const Tensor mark = reshape(cast(largest, x.dtype()), Ints{0, 0, rows, columns});
    marks = marks + mark;
    const Tensor inRow = reduce("max", mark, {3}, true);
    const Tensor free = binary("equal", inRow + reduce("max", mark, {2}, true), 0);
    planes = masks::whereElse(free, planes, -std::numeric_limits<double>::infinity());
  }
  op.output("Out", expandLike(unsqueeze(reduce("max", marks, {1}), {axis}), x));
}

}  // namespace pirbridge::rewrites
