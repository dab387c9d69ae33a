#include "translator/build/sequences.h"

#include <algorithm>

#include "translator/build/counted_loop.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

/// `count`, then the extents of x's axes from `first` on.
Extents rowsShaped(const Extent& count, Tensor x, int first) {
  Extents shape = extentsOf(x, first, x.rank());
  shape.insert(shape.begin(), count);
  return shape;
}

/// An index into the rows after one extra first row, which stands for all that are not valid.
Tensor pastSpareRow(Tensor index, Tensor valid) { return (index + 1) * cast(valid, DType::I64); }

Tensor rowsAt(Tensor x, Tensor index) {
  if (index.rank() == 1) {
    return gather(x, index);
  }
  return x.builder().op("gather_nd", {{"x", x}, {"index", unsqueeze(index, {-1})}});
}

}  // namespace

Sequences Sequences::of(Tensor x) { return withLengths(sequenceLengths(x)); }

Sequences Sequences::withLengths(Tensor lengths) {
  Builder& builder = lengths.builder();
  const Tensor ends = cumsum(lengths, 0);
  const Tensor starts = ends - lengths;
  const Tensor rows = arange(builder, Extent(reduce("sum", lengths, {})));
  const Tensor owners =
      builder.op("searchsorted", {{"sorted_sequence", ends}, {"values", rows}, {"out_int32", false}, {"right", true}});
  return {lengths, starts, owners, rows - gather(starts, owners)};
}

Tensor Sequences::perRow(Tensor values) const { return gather(values, owners); }

Tensor Sequences::sums(Tensor x) const { return addRows(rowCount(lengths), owners, x); }

Tensor Sequences::padded(Tensor x, const Extent& width, Tensor filler) const {
  const Tensor index = unsqueeze(starts, {1}) + arange(x.builder(), width);
  return takeValidRows(x, index, lengthMask(lengths, width), filler);
}

Tensor Sequences::unpadded(Tensor x) const {
  return x.builder().op("gather_nd", {{"x", withoutLod(x)}, {"index", stack({owners, positions}, 1)}});
}

Tensor Sequences::reversed(Tensor x) const { return takeRows(x, perRow(starts + lengths - 1) - positions); }

Extent Sequences::longest() const { return Extent(reduce("max", lengths, {})); }

Tensor lengthMask(Tensor lengths, const Extent& width) {
  return binary("less_than", arange(lengths.builder(), width), unsqueeze(lengths, {1}));
}

Tensor orderOf(Tensor keys) {
  return keys.builder().op("argsort", {{"x", keys}, {"axis", 0}, {"descending", false}, {"stable", true}})["indices"];
}

Tensor truePositions(Tensor mask) { return flatten(mask.builder().op("nonzero", {{"condition", mask}})); }

// Paddle's gathers pass x's LoD on, although it no longer fits.
Tensor takeRows(Tensor x, Tensor index) { return rowsAt(withoutLod(x), index); }

Tensor addRows(const Extent& count, Tensor index, Tensor updates) {
  Builder& builder = index.builder();
  const Tensor zeros = full(builder, rowsShaped(count, updates, index.rank()), 0, updates.dtype());
  return builder.op("scatter_nd_add", {{"x", zeros}, {"index", unsqueeze(index, {-1})}, {"updates", updates}});
}

Tensor takeValidRows(Tensor x, Tensor index, Tensor valid, Tensor filler) {
  const Extents shape = rowsShaped(1, x, 1);
  const Tensor spare = filler ? expand(filler, intList(shape)) : full(x.builder(), shape, 0, x.dtype());
  return rowsAt(concat({spare, x}, 0), pastSpareRow(index, valid));
}

Tensor addValidRows(const Extent& count, Tensor index, Tensor valid, Tensor updates) {
  return slice(addRows(count + 1, pastSpareRow(index, valid), updates), 0, 1, kToEnd);
}

Tensor scan(const Tensors& state, const Tensors& inputs, const Extent& outputWidth,
            const std::function<ScanStep(const Tensors& state, const Tensors& step)>& body) {
  const Tensor first = inputs.at(0);
  Builder& builder = first.builder();
  const Extent steps = Extent(element(shapeOf(first), 0, 1));
  // The outputs so far, and the state.
  Tensors initial = {full(builder, {steps, rowCount(first), outputWidth}, 0, first.dtype())};
  initial.insert(initial.end(), state.begin(), state.end());
  const auto advance = [&](Tensor round, const Tensors& carried) {
    const Tensor at = unsqueeze(round, {0});
    Tensors step(inputs.size());
    std::ranges::transform(inputs, step.begin(), [&](Tensor input) { return squeeze(gather(input, at, 1), {1}); });
    const ScanStep next = body(Tensors(carried.begin() + 1, carried.end()), step);
    Tensors yielded = {builder.op(
        "scatter", {{"x", carried[0]}, {"index", at}, {"updates", unsqueeze(next.output, {0})}, {"overwrite", true}})};
    yielded.insert(yielded.end(), next.state.begin(), next.state.end());
    return yielded;
  };
  return transpose(repeat(builder, steps, initial, advance).front(), {1, 0, 2});
}

}  // namespace pirbridge
