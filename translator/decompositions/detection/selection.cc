#include "translator/decompositions/detection/selection.h"

#include <algorithm>

#include "translator/build/masks.h"
#include "translator/build/sequences.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::selection {
namespace {

/// Its results are the values and their columns.
Results largestInRows(Tensor matrix, int64_t count) {
  Builder& builder = matrix.builder();
  const int64_t length = matrix.dim(1);
  if (isKnown(length)) {
    count = count < 0 ? length : std::min(count, length);
  } else if (count < 0) {
    return builder.op("argsort", {{"x", matrix}, {"axis", 1}, {"descending", true}, {"stable", false}});
  } else {
    matrix = concat({matrix, full(builder, {extentOf(matrix, 0), count}, kLeftOut, matrix.dtype())}, 1);
  }
  return builder.op("topk", {{"x", matrix}, {"k", count}, {"axis", 1}, {"largest", true}, {"sorted", true}});
}

}  // namespace

Tensor onlyWhere(Tensor x, Tensor mask) {
  return binary("minimum", x, scale(cast(mask, x.dtype()), -2 * kLeftOut, kLeftOut));
}

Tensor maskOf(std::string_view comparison, Tensor x, Tensor y) { return cast(binary(comparison, x, y), DType::F32); }

Tensor positionsIn(Tensor mask) { return truePositions(flatten(mask)); }

Tensor countsIn(Tensor mask) { return cast(reduce("sum", mask, {1}), DType::I32); }

Tensor membership(Tensor images, const Extent& count) {
  const Tensor each = unsqueeze(arange(images.builder(), count, DType::F32), {1});
  return maskOf("equal", unsqueeze(cast(images, DType::F32), {0}), each);
}

Tensor membershipByCounts(Tensor counts, const Extent& rows) {
  const Tensor sizes = reshape(cast(counts, DType::F32), Ints{-1, 1});
  const Tensor ends = cumsum(sizes, 0);
  const Tensor each = unsqueeze(arange(counts.builder(), rows, DType::F32), {0});
  return maskOf("less_than", each, ends) - maskOf("less_than", each, ends - sizes);
}

Tensor imagesIn(Tensor byImage) {
  const Tensor each = unsqueeze(arange(byImage.builder(), extentOf(byImage, 0), DType::F32), {1});
  return cast(reduce("sum", byImage * each, {0}), DType::I64);
}

Best::Best(Tensor matrix, int64_t count) {
  const Results largest = largestInRows(matrix, count);
  const Extent length = extentOf(matrix, 1);
  Tensor columns = largest["indices"];
  if (!length.isStatic()) {
    columns = binary("minimum", columns, masks::numberLike(columns, length - 1));
  }
  values = largest["out"];
  places = columns + unsqueeze(times(arange(matrix.builder(), extentOf(matrix, 0)), length), {1});
}

Tensor amongBest(Tensor matrix, int64_t count) {
  if (count == 0) {
    return fullLike(matrix, 0, DType::F32);
  }
  const Tensor least = reduce("min", largestInRows(matrix, count)["out"], {1}, true);
  const Tensor above = maskOf("greater_than", matrix, least);
  const Tensor tied = maskOf("greater_equal", matrix, least) - above;
  const Tensor room = static_cast<double>(count) - reduce("sum", above, {1}, true);
  return above + tied * maskOf("less_equal", cumsum(tied, 1), room);
}

Tensor orderOfDistinct(Tensor keys) {
  return keys.builder().op("argsort", {{"x", keys}, {"axis", 0}, {"descending", false}, {"stable", false}})["indices"];
}

Tensor orderByGroup(Tensor groups) {
  const Extent count = extentOf(groups, 0);
  return orderOfDistinct(times(groups, count) + arange(groups.builder(), count));
}

Tensor quotient(Tensor x, const Extent& divisor) { return binary("floor_divide", x, masks::numberLike(x, divisor)); }

Tensor times(Tensor x, const Extent& factor) { return x * masks::numberLike(x, factor); }

}  // namespace pirbridge::selection
