#include "translator/forward/rewrites/sequence.h"
#include "translator/build/gates.h"

#include <algorithm>

namespace pirbridge {

Sequences sequencesIn(Lowering& op, std::string_view slot) {
  const int levels = op.declaredLodLevel(slot);
  refuseIf(levels > 1, "its input {} has {} levels of LoD, and only one can be translated", slot, levels);
  return Sequences::of(op.input(slot));
}

namespace rewrites {
namespace {

Tensor integersIn(Tensor x) { return cast(flatten(withoutLod(x)), DType::I64); }

struct Interleaving {
  Tensor lengths;
  /// For each input, the row of the result that each of its rows becomes.
  Tensors places;
};

Interleaving interleave(Lowering& op, const Tensors& inputs) {
  refuseIf(inputs.empty(), "it has no input");
  refuseIf(op.declaredLodLevel("X") > 1, "its inputs have several levels of LoD, and only one can be translated");
  std::vector<Sequences> parts(inputs.size());
  std::ranges::transform(inputs, parts.begin(), Sequences::of);
  Interleaving result = {parts.front().lengths, {}};
  for (size_t i = 1; i < parts.size(); ++i) {
    result.lengths = result.lengths + parts[i].lengths;
  }
  Tensor next = cumsum(result.lengths, 0, true);
  result.places.reserve(parts.size());
  for (const Sequences& part : parts) {
    result.places.push_back(part.perRow(next) + part.positions);
    next = next + part.lengths;
  }
  return result;
}

/// The rows of X that sequence_slice keeps.
Tensor slicedRows(Lowering& op) {
  const Sequences kept = Sequences::withLengths(integersIn(op.input("Length")));
  return kept.perRow(sequencesIn(op, "X").starts + integersIn(op.input("Offset"))) + kept.positions;
}

/// For each update, its row and column in X as a matrix.
Tensor scatteredPlaces(Lowering& op) { return stack({sequencesIn(op, "Ids").owners, integersIn(op.input("Ids"))}, 1); }

}  // namespace

/// Paddle 3's check is inverted: it needs `y`, and then needs a `target_lod` that it ignores.
void lod_reset(Lowering& op) {
  Call call = op.mapped();
  if (!call.get("y")) {
    const Ints offsets = op.ints("target_lod");
    refuseIf(offsets.size() < 2, "it has neither Y nor a target_lod");
    call.set("y", op.builder().constant({std::ssize(offsets)}, offsets, DType::I32));
  }
  call.set("target_lod", Ints{0});
  // A result keeps its LoD between runs unless x's replaces it, so appending to none would add a level each time.
  call.set("append", op.flag("append") && op.declaredLodLevel("X") > 0);
  op.finish(std::move(call));
}

void sequence_pad(Lowering& op) {
  const Sequences sequences = sequencesIn(op, "X");
  const int64_t given = op.integer("padded_length");
  refuseIf(given < -1, "its padded_length is {}", given);
  op.output("Out", sequences.padded(op.input("X"), given == -1 ? sequences.longest() : given, op.input("PadValue")));
  const bool wasColumn = op.writtenBefore(2, 0) && op.declaredType("Length").rank() == 2;
  op.output("Length", wasColumn ? unsqueeze(sequences.lengths, {1}) : sequences.lengths);
}

void sequence_pad_grad(Lowering& op) {
  op.output("X@GRAD", withSequencesOf(sequencesIn(op, "X").unpadded(op.input("Out@GRAD")), op.input("X")));
}

void sequence_unpad(Lowering& op) {
  const Tensor x = op.input("X");
  const Sequences sequences = Sequences::withLengths(integersIn(op.input("Length")));
  op.output("Out", withLodLengths(sequences.unpadded(x.rank() == 2 ? unsqueeze(x, {2}) : x), sequences.lengths));
}

void sequence_unpad_grad(Lowering& op) {
  const Tensor x = op.input("X");
  const Sequences sequences = Sequences::withLengths(integersIn(op.forward("Length")));
  const Tensor padded = sequences.padded(op.input("Out@GRAD"), Extent(element(shapeOf(x), 0, 1)));
  op.output("X@GRAD", x.rank() == 2 ? squeeze(padded, {2}) : padded);
}

void sequence_reverse(Lowering& op) {
  const Tensor x = op.input("X");
  op.output("Y", withSequencesOf(sequencesIn(op, "X").reversed(x), x));
}

void sequence_concat(Lowering& op) {
  const Tensors inputs = op.inputs("X");
  const Interleaving order = interleave(op, inputs);
  const Tensor rows = concat(inputs, 0);
  op.output("Out", withLodLengths(addRows(rowCount(rows), concat(order.places, 0), rows), order.lengths));
}

void sequence_concat_grad(Lowering& op) {
  const Tensors inputs = op.inputs("X");
  Tensors gradients = interleave(op, inputs).places;
  for (size_t i = 0; i < inputs.size(); ++i) {
    gradients[i] = withSequencesOf(gather(op.input("Out@GRAD"), gradients[i]), inputs[i]);
  }
  op.outputs("X@GRAD", gradients);
}

void sequence_reshape(Lowering& op) {
  const Tensor x = op.input("X");
  const int64_t width = op.integer("new_dim");
  expect(x.rank() == 2 && width > 0, "{} cannot become rows of {}", showDims(x.dims()), width);
  const Tensor elements = sequencesIn(op, "X").lengths * extentOf(x, 1).tensor(op.builder());
  const Tensor lengths = binary("floor_divide", elements, static_cast<double>(width));
  op.output("Out", withLodLengths(reshape(x, Ints{-1, width}), lengths));
}

void sequence_reshape_grad(Lowering& op) {
  const Tensor x = op.input("X");
  op.output("X@GRAD", withSequencesOf(reshape(op.input("Out@GRAD"), shapeOf(x)), x));
}

void sequence_slice(Lowering& op) {
  op.output("Out", withLodLengths(gather(op.input("X"), slicedRows(op)), integersIn(op.input("Length"))));
}

void sequence_slice_grad(Lowering& op) {
  const Tensor x = op.input("X");
  op.output("X@GRAD", withSequencesOf(addRows(rowCount(x), slicedRows(op), op.input("Out@GRAD")), x));
}

void sequence_expand_as(Lowering& op) {
  op.output("Out", withSequencesOf(sequencesIn(op, "Y").perRow(op.input("X")), op.input("Y")));
}

void sequence_expand_as_grad(Lowering& op) { op.output("X@GRAD", sequencesIn(op, "Y").sums(op.input("Out@GRAD"))); }

void sequence_scatter(Lowering& op) {
  const Tensor x = withoutLod(op.input("X"));
  const Tensor added =
      op.emit("scatter_nd_add",
              {{"x", asMatrix(x, 1)}, {"index", scatteredPlaces(op)}, {"updates", flatten(op.input("Updates"))}});
  op.output("Out", x.rank() == 2 ? added : reshapeLike(added, x));
}

void sequence_scatter_grad(Lowering& op) {
  const Tensor gradient = op.input("Out@GRAD");
  const Tensor picked = op.emit("gather_nd", {{"x", asMatrix(gradient, 1)}, {"index", scatteredPlaces(op)}});
  op.output("X@GRAD", copy(gradient));
  op.output("Updates@GRAD", reshapeLike(picked, op.input("Updates")));
}

void sequence_erase(Lowering& op) {
  const Tensor x = op.input("X");
  const Ints tokens = op.ints("tokens");
  const int levels = op.declaredLodLevel("X");
  refuseIf(levels > 2, "its input has {} levels of LoD, and at most two can be translated", levels);
  const Tensor column = reshape(withoutLod(x), Ints{-1, 1});
  if (tokens.empty()) {
    op.output("Out", withSequencesOf(column, x));
    return;
  }
  const Tensor erased = op.builder().constant({std::ssize(tokens)}, tokens, x.dtype());
  const Tensor stays = reduce("all", binary("not_equal", column, erased), {1});
  const Tensor kept = gather(column, truePositions(stays));
  const Tensor lengths = Sequences::of(x).sums(cast(stays, DType::I64));
  op.output("Out", levels == 2 ? withInnerLengths(kept, lengths, x) : withLodLengths(kept, lengths));
}

void sequence_enumerate(Lowering& op) {
  const Tensor x = op.input("X");
  const int64_t width = op.integer("win_size");
  refuseIf(width < 1, "its win_size is {}", width);
  const Sequences sequences = sequencesIn(op, "X");
  const Tensor index = unsqueeze(arange(op.builder(), rowCount(x)), {1}) + arange(op.builder(), width);
  const Tensor inside = lengthMask(sequences.perRow(sequences.lengths) - sequences.positions, width);
  const Tensor filler = op.builder().full({1}, op.attr("pad_value"), x.dtype());
  op.output("Out", withSequencesOf(takeValidRows(flatten(x), index, inside, filler), x));
}

/// The first input holds sequences, and each of the others one row for each sequence.
void fusion_seqexpand_concat_fc(Lowering& op) {
  Tensors columns = op.inputs("X");
  refuseIf(columns.size() < 2, "it needs at least two inputs");
  const Sequences sequences = Sequences::of(columns.front());
  for (size_t i = 1; i < columns.size(); ++i) {
    columns[i] = sequences.perRow(columns[i]);
  }
  const Tensor projected = matmul(concat(columns, 1), op.input("FCWeight"));
  const Tensor bias = op.optionalInput("FCBias");
  op.output("Out", gateActivation(op.text("fc_activation"), bias ? projected + bias : projected));
}

}  // namespace rewrites
}  // namespace pirbridge
