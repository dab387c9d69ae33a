#include "translator/build/masks.h"

#include <limits>

namespace pirbridge::masks {

Tensor numberLike(Tensor like, const Extent& value) {
  return value.isStatic() ? scalarLike(like, static_cast<double>(value.value()))
                          : cast(value.tensor(like.builder()), like.dtype());
}

Tensor vectorLike(Tensor like, const Floats& values) {
  return like.builder().constant({std::ssize(values)}, values, like.dtype());
}

Tensor indicator(std::string_view comparison, Tensor x, double y) { return cast(binary(comparison, x, y), x.dtype()); }

Tensor both(Tensor a, Tensor b) { return binary("logical_and", a, b); }

Tensor whereAlike(Tensor condition, Tensor x, Tensor y) {
  return x.builder().op("where", {{"condition", condition}, {"x", x}, {"y", y}});
}

Tensor whereElse(Tensor condition, Tensor x, double otherwise) {
  if (condition.dims() != x.dims()) {
    return where(condition, x, scalarLike(x, otherwise));
  }
  return whereAlike(condition, x, fullLike(x, otherwise));
}

Tensor isAt(Tensor indices, const Extent& count) {
  return binary("equal", cast(indices, DType::I64), arange(indices.builder(), count));
}

Tensor placeOfLargest(Tensor x) {
  return x.builder().op("argmax",
                        {{"x", x}, {"axis", -1}, {"keepdims", true}, {"flatten", false}, {"dtype", DType::I64}});
}

Tensor takeAlongLastAxis(Tensor x, Tensor indices) {
  return x.builder().op("take_along_axis", {{"arr", x}, {"indices", indices}, {"axis", x.rank() - 1}});
}

Tensor sortingOrder(Tensor x, bool descending) {
  return x.builder().op("argsort", {{"x", x}, {"axis", -1}, {"descending", descending}, {"stable", true}})["indices"];
}

Tensor amongLargest(Tensor x, Tensor eligible, Tensor quota) {
  const Tensor order = sortingOrder(whereElse(eligible, x, -std::numeric_limits<double>::infinity()), true);
  return both(eligible, binary("less_than", sortingOrder(order, false), quota));
}

Tensor countInRows(Tensor mask, DType dtype) { return reduce("sum", cast(mask, dtype), {1}, true); }

Tensor sumByBin(Tensor values, Tensor bins, const Extent& count) {
  Builder& builder = values.builder();
  const Tensor zeros = full(builder, {count}, 0, values.dtype());
  return builder.op("scatter_nd_add", {{"x", zeros}, {"index", unsqueeze(bins, {1})}, {"updates", values}});
}

Tensor sequenceOfEachRow(Tensor lengths, const Extent& rows) {
  const Tensor ends = cumsum(cast(lengths, DType::I64), 0);
  const Tensor past = binary("greater_equal", unsqueeze(arange(lengths.builder(), rows), {1}), ends);
  return reduce("sum", cast(past, DType::I64), {1});
}

}  // namespace pirbridge::masks
