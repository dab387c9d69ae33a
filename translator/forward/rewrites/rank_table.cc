// IfElse and DynamicRNN, whose ops regroup the rows of a batch. Paddle 3 has none of them, so they become gathers.
// A rank table becomes the lengths of its sequences, in the batch's own order.

#include "translator/build/sequences.h"
#include "translator/forward/control/arrays.h"
#include "translator/forward/control/branch.h"
#include "translator/forward/control/loop.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

/// The sequences from the longest to the shortest.
Tensor rankedOrder(Tensor lengths) { return orderOf(-lengths); }

/// How many sequences are longer than `step`.
Extent runningAt(Tensor lengths, Tensor step) {
  return Extent(reduce("sum", cast(binary("greater_than", lengths, step), DType::I64), {}));
}

Tensor longest(Tensor lengths) { return reduce("max", lengths, {0}, true); }

/// Whether the input holds sequences. Refuses sequences of sequences.
bool hasLod(Lowering& op, std::string_view slot) {
  refuseIf(op.declaredLodLevel(slot) > 1, "its input {} has more than one level of LoD", slot);
  return op.declaredLodLevel(slot) == 1;
}

/// The rows of x at these positions, or its sequences if it has LoD.
Tensor picked(Tensor x, Tensor positions, bool bySequence) {
  if (!bySequence) {
    return gather(x, positions);
  }
  const Sequences all = Sequences::of(x);
  const Sequences chosen = Sequences::withLengths(gather(all.lengths, positions));
  const Tensor rows = chosen.perRow(gather(all.starts, positions)) + chosen.positions;
  return withLodLengths(gather(x, rows), chosen.lengths);
}

Tensor maskOf(Lowering& op) {
  refuseIf(op.integer("level") != 0, "it works on an inner level of LoD");
  const Tensor mask = op.input("Mask");
  expect(mask.dtype() == DType::Bool, "its mask is {}", show(mask.type()));
  return flatten(mask);
}

}  // namespace

void lod_rank_table(Lowering& op) {
  refuseIf(op.integer("level") != 0 || op.declaredLodLevel("X") > 1, "its input has more than one level of LoD");
  op.output("Out", sequenceLengths(op.input("X")));
}

void max_sequence_len(Lowering& op) { op.output("Out", longest(op.input("RankTable"))); }

/// Element t holds row t of each sequence that has one, the longest sequence first.
void lod_tensor_to_array(Lowering& op) {
  hasLod(op, "X");
  const Tensor x = withoutLod(op.input("X"));
  const Tensor lengths = op.input("RankTable");
  const Tensor starts = gather(cumsum(lengths, 0, true), rankedOrder(lengths));
  control::Loop loop(op.flow(), op.source());
  const size_t array = loop.carry(Tensor());
  op.output("Out", loop.emitCounted(longest(lengths), [&](Tensor turn, Tensors& carried) {
    const Tensor rows = slice(starts, 0, 0, runningAt(lengths, turn)) + turn;
    carried[array] = control::collected(op.flow(), carried[array], turn, gather(x, rows));
  })[array]);
}

void array_to_lod_tensor(Lowering& op) {
  refuseIf(op.declaredLodLevel("Out") > 1, "its output has more than one level of LoD");
  const Tensor joined = control::concatenated(op.flow(), op.source(), op.input("X"), 0);
  const Sequences sequences = Sequences::withLengths(op.input("RankTable"));
  // Row t of a sequence stands after all earlier steps' rows, at that sequence's rank.
  const Tensor running = reduce("sum", cast(lengthMask(sequences.lengths, sequences.longest()), DType::I64), {0});
  const Tensor earlierRows = gather(cumsum(running, 0, true), sequences.positions);
  const Tensor ranks = sequences.perRow(orderOf(rankedOrder(sequences.lengths)));
  op.output("Out", withLodLengths(gather(joined, earlierRows + ranks), sequences.lengths));
}

void reorder_lod_tensor_by_rank(Lowering& op) {
  op.output("Out", picked(op.input("X"), rankedOrder(op.input("RankTable")), hasLod(op, "X")));
}

/// A gradient that has come through a loop declares no LoD, so the forward op's result says whether it holds sequences.
void reorder_lod_tensor_by_rank_grad(Lowering& op) {
  const Tensor gradient = op.input("X");
  const std::string_view name = op.source().input("X")[0]->name;
  const legacy::Var* forward =
      op.environment().source().findVar(op.source().block, name.substr(0, name.rfind("@GRAD")));
  refuseIf(forward == nullptr, "{} is not the gradient of a variable", quoted(name));
  refuseIf(forward->lodLevel > 1, "its input X has more than one level of LoD");
  const bool bySequence = forward->lodLevel == 1;
  const Tensor rows = bySequence ? withSequencesOf(gradient, op.environment().read(*forward)) : gradient;
  op.output("Out", picked(rows, orderOf(rankedOrder(op.input("RankTable"))), bySequence));
}

void shrink_rnn_memory(Lowering& op) {
  const Tensor x = op.input("X");
  const Extent count = runningAt(op.input("RankTable"), op.input("I"));
  if (!hasLod(op, "X")) {
    op.output("Out", slice(x, 0, 0, count));
    return;
  }
  const Tensor lengths = slice(sequenceLengths(x), 0, 0, count);
  op.output("Out", withLodLengths(slice(x, 0, 0, Extent(reduce("sum", lengths, {}))), lengths));
}

void shrink_rnn_memory_grad(Lowering& op) {
  const Tensor x = op.input("X");
  const auto incoming = op.source().input("Out@GRAD");
  Tensor gradient = fullLike(x, 0);
  if (const Tensor given = control::valueOf(op.flow(), incoming.empty() ? nullptr : incoming[0])) {
    const Extent rows = rowCount(x);
    gradient = slice(concat({given, gradient}, 0), 0, 0, rows);
  }
  op.output("X@GRAD", hasLod(op, "X") ? withLodOf(gradient, x) : gradient);
}

void split_lod_tensor(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor mask = maskOf(op);
  refuseIf(op.declaredLodLevel("X") > 0, "its input has LoD");
  const auto rowsWhere = [&](Tensor wanted) {
    // Not every release gathers by an empty index, so the wanted rows go first and the others are cut off.
    const Tensor counted = cast(wanted, DType::I64);
    const Tensor rows = slice(gather(x, orderOf(-counted)), 0, 0, Extent(reduce("sum", counted, {})));
    rows.value().mayBeEmpty = true;
    return rows;
  };
  if (op.hasOutput("OutTrue")) {
    op.output("OutTrue", rowsWhere(mask));
  }
  if (op.hasOutput("OutFalse")) {
    op.output("OutFalse", rowsWhere(unary("logical_not", mask)));
  }
}

void merge_lod_tensor(Lowering& op) {
  const Tensor mask = maskOf(op);
  refuseIf(op.declaredLodLevel("InTrue") > 0 || op.declaredLodLevel("InFalse") > 0, "its inputs have LoD");
  const auto half = [&](std::string_view slot) {
    op.ignore(slot);
    const auto vars = op.source().input(slot);
    return control::valueOf(op.flow(), vars.empty() ? nullptr : vars[0]);
  };
  Tensor taken = half("InTrue");
  Tensor otherwise = half("InFalse");
  refuseIf(!taken && !otherwise, "neither of its halves has a value");
  const Tensor opposite = unary("logical_not", mask);
  // A gradient may come for one half only.
  const auto zerosFor = [&](Tensor other) {
    expect(other.rank() > 0, "one of its halves is 0-D, and so has no rows");
    Extents shape = extentsOf(other);
    shape.at(0) = rowCount(mask);
    return full(op.builder(), shape, 0, other.dtype());
  };
  taken = taken ? taken : zerosFor(otherwise);
  otherwise = otherwise ? otherwise : zerosFor(taken);
  const auto mixed = [&] {
    const Tensor amongTaken = cumsum(cast(mask, DType::I64), 0, true);
    const Tensor amongOthers = cumsum(cast(opposite, DType::I64), 0, true);
    const Tensor offset = rowCount(taken).tensor(op.builder());
    const Tensor rows = where(mask, amongTaken, amongOthers + offset);
    return gather(concat({taken, otherwise}, 0), rows);
  };
  // A half that got no rows was not computed, and holds only a stand-in.
  const auto whole = [&](Tensor rows) { return slice(rows, 0, 0, rowCount(mask)); };
  const auto someTaken = [&] {
    return control::choose(op.flow(), op.source(), reduce("any", opposite, {}), mixed, [&] { return whole(taken); });
  };
  op.output("Out", control::choose(op.flow(), op.source(), reduce("any", mask, {}), someTaken,
                                   [&] { return whole(otherwise); }));
}

}  // namespace pirbridge::rewrites
