// The shorthands that read and set a tensor's LoD.

#include "translator/build/sequences.h"

namespace pirbridge {
namespace {

/// Paddle 3 checks that `target_lod` is not empty when `y` is given, and then ignores it.
Tensor lodReset(Tensor x, Tensor y, bool append) {
  return x.builder().op("lod_reset", {{"x", x}, {"y", y}, {"target_lod", Ints{0}}, {"append", append}});
}

/// They have no LoD of their own, which lod_reset would take instead: concat passes on only its first operand's.
Tensor offsetsOf(Tensor lengths) {
  const Tensor zero = lengths.builder().full({1}, 0, DType::I32);
  return concat({zero, cast(cumsum(lengths, 0), DType::I32)}, 0);
}

/// A column of the lengths in x's last level of LoD. It has the level above as its own LoD.
Tensor pooledOnes(Tensor x) {
  Builder& builder = x.builder();
  const Tensor ones = withLodOf(full(builder, {rowCount(x), 1}, 1, DType::F64), x);
  // sequence_pool rejects fewer rows than sequences, which empty ones can cause. So each sequence adds an unread row.
  const Tensor spare = builder.op("full_batch_size_like", {{"input", ones},
                                                           {"shape", Ints{-1, 1}},
                                                           {"dtype", DType::F64},
                                                           {"value", 0},
                                                           {"input_dim_idx", 0},
                                                           {"output_dim_idx", 0},
                                                           {"place", Place::Undefined}});
  return builder.op("sequence_pool",
                    {{"x", concat({ones, spare}, 0)}, {"is_test", true}, {"pooltype", "SUM"}, {"pad_value", 0}});
}

}  // namespace

Extent rowCount(Tensor x) { return Extent(element(shapeOf(x), 0, 0)); }

Tensor withoutLod(Tensor x) { return slice(x, 0, 0, kToEnd); }

Tensor withLodOf(Tensor x, Tensor source) { return lodReset(x, source, false); }

Tensor withLodOffsets(Tensor x, Tensor offsets) { return lodReset(x, cast(offsets, DType::I32), false); }

Tensor withLodLengths(Tensor x, Tensor lengths) { return lodReset(x, offsetsOf(lengths), false); }

Tensor withInnerLengths(Tensor column, Tensor lengths, Tensor source) {
  // lod_reset insists that a LoD ends at the row count, which an outer level does not. A gather passes any LoD on.
  const Tensor zeros = gather(cast(pooledOnes(source) * 0, column.dtype()), fullLike(flatten(column), 0, DType::I64));
  return lodReset(zeros + column, offsetsOf(lengths), true);
}

Tensor withNestedLengths(Tensor x, Tensor outer, Tensor inner) {
  const Tensor grouped = withLodLengths(inner, outer);
  const Tensor rows = gather(grouped, full(x.builder(), {rowCount(x)}, 0, DType::I64));
  return withLodOf(x, lodReset(rows, offsetsOf(inner), true));
}

Tensor sequenceLengths(Tensor x) { return cast(reduce("sum", pooledOnes(x), {1}), DType::I64); }

}  // namespace pirbridge
