// The shorthands of tensor_ops.h that read and set a tensor's LoD.

#include "translator/build/tensor_ops.h"

namespace pirbridge {
namespace {

/// Paddle 3 checks that `target_lod` is not empty when `y` is given, and then ignores it.
Tensor lodReset(Tensor x, Tensor y) {
  return x.builder().op("lod_reset", {{"x", x}, {"y", y}, {"target_lod", Ints{0}}, {"append", false}});
}

}  // namespace

Tensor withLodOf(Tensor x, Tensor source) { return lodReset(x, source); }

Tensor withLodOffsets(Tensor x, Tensor offsets) { return lodReset(x, cast(offsets, DType::I32)); }

Tensor withLodLengths(Tensor x, Tensor lengths) {
  const Tensor zero = x.builder().full({1}, 0, DType::I32);
  return withLodOffsets(x, concat({zero, cast(cumsum(lengths, 0), DType::I32)}, 0));
}

Tensor sequenceLengths(Tensor x) {
  Builder& builder = x.builder();
  const Tensor ones = withLodOf(full(builder, {extentOf(x, 0), 1}, 1, DType::F64), x);
  const Tensor sums =
      builder.op("sequence_pool", {{"x", ones}, {"is_test", true}, {"pooltype", "SUM"}, {"pad_value", 0}});
  return cast(flatten(sums), DType::I64);
}

}  // namespace pirbridge
