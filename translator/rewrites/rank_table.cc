// IfElse and DynamicRNN, whose ops regroup the rows of a batch. Paddle 3 has none of them, so they become gathers.
// A rank table becomes the lengths of its sequences, in the batch's own order.

#include "translator/control/arrays.h"
#include "translator/control/branch.h"
#include "translator/control/loop.h"

namespace pirbridge::rewrites {
namespace {

/// The positions that sort a vector, with ties in their order.
Tensor orderOf(Tensor keys, bool descending = false) {
  return keys.builder().op("argsort",
                           {{"x", keys}, {"axis", 0}, {"descending", descending}, {"stable", true}})["indices"];
}

/// The sequences from the longest to the shortest.
Tensor rankedOrder(Tensor lengths) { return orderOf(-lengths); }

Tensor where1d(Tensor mask) { return flatten(mask.builder().op("nonzero", {{"condition", mask}})); }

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

/// For each row of sequences of these lengths, the number of its sequence.
Tensor sequenceOfRows(Tensor lengths) {
  const Tensor ends = cumsum(lengths, 0);
  const Tensor rows = arange(lengths.builder(), Extent(reduce("sum", lengths, {})));
  return lengths.builder().op("searchsorted",
                              {{"sorted_sequence", ends}, {"values", rows}, {"out_int32", false}, {"right", true}});
}

/// The rows of x at these positions, or its sequences if it has LoD.
Tensor picked(Tensor x, Tensor positions, bool bySequence) {
  if (!bySequence) {
    return gather(x, positions);
  }
  const Tensor lengths = sequenceLengths(x);
  const Tensor pickedLengths = gather(lengths, positions);
  const Tensor oldStarts = gather(cumsum(lengths, 0, true), positions);
  const Tensor shifts = oldStarts - cumsum(pickedLengths, 0, true);
  const Tensor sequences = sequenceOfRows(pickedLengths);
  const Tensor rows = arange(x.builder(), extentOf(sequences, 0)) + gather(shifts, sequences);
  return withLodLengths(gather(x, rows), pickedLengths);
}

Tensor maskOf(Lowering& op) {
  refuseIf(op.integer("level") != 0, "it works on an inner level of LoD");
  const Tensor mask = op.input("Mask");
  expect(mask.dtype() == DType::Bool, "its mask is {}", show(mask.type()));
  return flatten(mask);
}

}  // namespace

void rank_table(Lowering& op) {
  refuseIf(op.integer("level") != 0 || op.declaredLodLevel("X") > 1, "its input has more than one level of LoD");
  op.output("Out", sequenceLengths(op.input("X")));
}

void longest_sequence(Lowering& op) { op.output("Out", longest(op.input("RankTable"))); }

/// Element t holds row t of each sequence that has one, the longest sequence first.
void steps_of_sequences(Lowering& op) {
  hasLod(op, "X");
  const Tensor x = op.input("X");
  const Tensor lengths = op.input("RankTable");
  const Tensor starts = gather(cumsum(lengths, 0, true), rankedOrder(lengths));
  control::Loop loop(op);
  const size_t array = loop.carry(Tensor());
  op.output("Out", loop.emitCounted(longest(lengths), [&](Tensor turn, Tensors& carried) {
    const Tensor rows = slice(starts, 0, 0, runningAt(lengths, turn)) + turn;
    carried[array] = control::collected(op.translation(), carried[array], turn, gather(x, rows));
  })[array]);
}

void sequences_of_steps(Lowering& op) {
  refuseIf(op.declaredLodLevel("Out") > 1, "its output has more than one level of LoD");
  const Tensor joined = control::asTensor(op.input("X"), 0, false);
  const Tensor lengths = op.input("RankTable");
  // Row t of a sequence stands after all earlier steps' rows, at that sequence's rank.
  const Tensor steps = unsqueeze(arange(op.builder(), Extent(longest(lengths))), {1});
  const Tensor running = reduce("sum", cast(binary("greater_than", lengths, steps), DType::I64), {1});
  const Tensor sequences = sequenceOfRows(lengths);
  const Tensor rows = arange(op.builder(), extentOf(sequences, 0));
  const Tensor stepOfRow = rows - gather(cumsum(lengths, 0, true), sequences);
  const Tensor earlierRows = gather(cumsum(running, 0, true), stepOfRow);
  const Tensor ranks = gather(orderOf(rankedOrder(lengths)), sequences);
  op.output("Out", withLodLengths(gather(joined, earlierRows + ranks), lengths));
}

/// With the word `back`, it undoes that order.
void ranked(Lowering& op) {
  const Tensor order = rankedOrder(op.input("RankTable"));
  const bool bySequence = hasLod(op, "X");
  op.output("Out", picked(op.input("X"), op.argumentCount() > 0 ? orderOf(order) : order, bySequence));
}

void shrunk_memory(Lowering& op) {
  const Tensor x = op.input("X");
  const Extent count = runningAt(op.input("RankTable"), op.input("I"));
  if (!hasLod(op, "X")) {
    op.output("Out", slice(x, 0, 0, count));
    return;
  }
  const Tensor lengths = slice(sequenceLengths(x), 0, 0, count);
  op.output("Out", withLodLengths(slice(x, 0, 0, Extent(reduce("sum", lengths, {}))), lengths));
}

void shrunk_memory_gradient(Lowering& op) {
  const Tensor x = op.input("X");
  const auto incoming = op.source().input("Out@GRAD");
  Tensor gradient = fullLike(x, 0);
  if (const Tensor given = control::valueOf(op.translation(), incoming.empty() ? nullptr : incoming[0])) {
    const Extent rows = extentOf(x, 0);
    gradient = slice(concat({given, gradient}, 0), 0, 0, rows);
  }
  op.output("X@GRAD", hasLod(op, "X") ? withLodOf(gradient, x) : gradient);
}

void split_by_mask(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor mask = maskOf(op);
  refuseIf(op.declaredLodLevel("X") > 0, "its input has LoD");
  const auto rowsWhere = [&](Tensor wanted) {
    // Not every release gathers by an empty index.
    const auto none = [&] {
      Extents shape = extentsOf(x);
      shape.at(0) = 0;
      return full(op.builder(), shape, 0, x.dtype());
    };
    return control::choose(op, reduce("any", wanted, {}), [&] { return gather(x, where1d(wanted)); }, none);
  };
  if (op.hasOutput("OutTrue")) {
    op.output("OutTrue", rowsWhere(mask));
  }
  if (op.hasOutput("OutFalse")) {
    op.output("OutFalse", rowsWhere(unary("logical_not", mask)));
  }
}

void merged_by_mask(Lowering& op) {
  const Tensor mask = maskOf(op);
  refuseIf(op.declaredLodLevel("InTrue") > 0 || op.declaredLodLevel("InFalse") > 0, "its inputs have LoD");
  const auto half = [&](std::string_view slot) {
    op.ignore(slot);
    const auto vars = op.source().input(slot);
    return control::valueOf(op.translation(), vars.empty() ? nullptr : vars[0]);
  };
  Tensor taken = half("InTrue");
  Tensor otherwise = half("InFalse");
  refuseIf(!taken && !otherwise, "neither of its halves has a value");
  const Tensor opposite = unary("logical_not", mask);
  // A gradient may come for one half only.
  const auto zerosFor = [&](Tensor other) {
    Extents shape = extentsOf(other);
    shape.at(0) = extentOf(mask, 0);
    return full(op.builder(), shape, 0, other.dtype());
  };
  taken = taken ? taken : zerosFor(otherwise);
  otherwise = otherwise ? otherwise : zerosFor(taken);
  const auto mixed = [&] {
    const Tensor amongTaken = cumsum(cast(mask, DType::I64), 0, true);
    const Tensor amongOthers = cumsum(cast(opposite, DType::I64), 0, true);
    const Tensor offset = extentOf(taken, 0).tensor(op.builder());
    const Tensor rows = where(mask, amongTaken, amongOthers + offset);
    return gather(concat({taken, otherwise}, 0), rows);
  };
  // A half that got no rows was not computed, and holds only a stand-in.
  const auto whole = [&](Tensor rows) { return slice(rows, 0, 0, extentOf(mask, 0)); };
  const auto someTaken = [&] {
    return control::choose(op, reduce("any", opposite, {}), mixed, [&] { return whole(taken); });
  };
  op.output("Out", control::choose(op, reduce("any", mask, {}), someTaken, [&] { return whole(otherwise); }));
}

}  // namespace pirbridge::rewrites
