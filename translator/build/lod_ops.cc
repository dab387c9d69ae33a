// The shorthands that read and set a tensor's LoD.

#include "translator/build/sequences.h"
#include "translator/infermeta/dims.h"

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

Tensor onesWithSequencesOf(Tensor x, DType dtype) {
  return withSequencesOf(full(x.builder(), {rowCount(x), 1}, 1, dtype), x);
}

}  // namespace

Extent rowCount(Tensor x) {
  const Tensor rows = element(shapeOf(x), 0, 0);
  // Paddle's inference takes a known row count for the number of sequences.
  rows.value().content = {};
  return Extent(rows);
}

Tensor withoutLod(Tensor x) { return slice(x, 0, 0, kToEnd); }

// A program may declare a LoD that is never fed, and lod_reset would then fail. A sum has its first operand's, or none.
Tensor withLodOf(Tensor x, Tensor source) {
  const Tensor column = slice(asMatrix(source, 1), 1, 0, 1);
  const Tensor zeros = cast(binary("less_than", column, column), x.dtype());
  return (x.rank() < 2 ? squeeze(zeros, {1}) : unsqueeze(zeros, axisRange(2, x.rank()))) + x;
}

Tensor withSequencesOf(Tensor x, Tensor source) { return lodReset(x, source, false); }

Tensor withLodOffsets(Tensor x, Tensor offsets) { return lodReset(x, cast(offsets, DType::I32), false); }

Tensor withLodLengths(Tensor x, Tensor lengths) { return lodReset(x, offsetsOf(lengths), false); }

Tensor withInnerLengths(Tensor column, Tensor lengths, Tensor source) {
  // Pooling leaves the outer level. lod_reset would insist that it ends at the row count, but a gather passes it on.
  const Tensor outer = source.builder().op(
      "sequence_pool",
      {{"x", onesWithSequencesOf(source, DType::F32)}, {"is_test", true}, {"pooltype", "SUM"}, {"pad_value", 0}});
  const Tensor zeros = gather(cast(outer * 0, column.dtype()), fullLike(flatten(column), 0, DType::I64));
  return lodReset(zeros + column, offsetsOf(lengths), true);
}

Tensor withNestedLengths(Tensor x, Tensor outer, Tensor inner) {
  const Tensor grouped = withLodLengths(inner, outer);
  const Tensor rows = gather(grouped, full(x.builder(), {rowCount(x)}, 0, DType::I64));
  return withSequencesOf(x, lodReset(rows, offsetsOf(inner), true));
}

// sequence_expand's gradient sums each sequence. Unlike sequence_pool, it takes integers, and any number of empty ones.
Tensor sequenceLengths(Tensor x) {
  Builder& builder = x.builder();
  const Tensor ones = onesWithSequencesOf(x, DType::I64);
  const Tensor perSequence = builder.op("full_batch_size_like", {{"input", ones},
                                                                 {"shape", Ints{-1, 1}},
                                                                 {"dtype", DType::I64},
                                                                 {"value", 0},
                                                                 {"input_dim_idx", 0},
                                                                 {"output_dim_idx", 0},
                                                                 {"place", Place::Undefined}});
  // The executor frees the elements of `y` early, even if the same value is another operand too.
  return flatten(builder.op("sequence_expand_grad",
                            {{"x", perSequence}, {"y", ones}, {"out_grad", copy(ones)}, {"ref_level", -1}}));
}

}  // namespace pirbridge
