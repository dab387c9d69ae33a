// beam_search_decode follows each beam's choices back from its last step. Paddle 3 declares the op with dense
// operands though its kernel takes arrays, so no valid program can call it.

#include "translator/build/sequences.h"
#include "translator/forward/control/arrays.h"
#include "translator/forward/control/loop.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

/// The candidates of all steps, one after another. Position 0 is none, and is the parent of the first step's.
struct Candidates {
  Tensor ids;
  Tensor scores;
  Tensor parents;
  Tensor sources;
  Tensor steps;
};

Tensor column(Tensor step) { return flatten(withoutLod(step)); }

/// A step's inner LoD groups its candidates by their parent, and its outer one groups the parents by their source.
Sequences sourcesOf(Tensor firstIds) {
  const Tensor rows = cast(firstIds, DType::F32);
  return Sequences::of(
      rows.builder().op("sequence_pool", {{"x", rows}, {"is_test", true}, {"pooltype", "SUM"}, {"pad_value", 0}}));
}

Candidates candidatesOf(Lowering& op, Tensor ids, Tensor scores, const Sequences& sources) {
  Builder& builder = op.builder();
  const Tensor zero = builder.full({1}, 0, DType::I64);
  const Tensor nowhere = builder.full({1}, -1, DType::I64);
  const Tensor firstIds = control::elementAt(ids, zero);
  const Tensor firstSources = gather(sources.owners, Sequences::of(firstIds).owners);
  const Tensor zeros = fullLike(firstSources, 0);
  const Tensors none = {zero, builder.full({1}, 0, scores.dtype()), zero, nowhere, nowhere};
  const Tensors first = {column(firstIds), column(control::elementAt(scores, zero)), zeros, firstSources, zeros};
  control::Loop loop(op.flow(), op.source());
  for (size_t i = 0; i < first.size(); ++i) {
    loop.carry(concat({none[i], first[i]}, 0));
  }
  const size_t previousStart = loop.carry(builder.full({1}, 1, DType::I64));
  const Tensors all = loop.emitCounted(control::lengthOf(ids) - 1, [&](Tensor turn, Tensors& carried) {
    const Tensor step = turn + 1;
    const Tensor stepIds = control::elementAt(ids, step);
    const Tensor end = shapeOf(carried[0]);
    const Tensor previous = arange(builder, Extent(end - carried[previousStart])) + carried[previousStart];
    const Tensor parents =
        flatten(op.emit("sequence_expand", {{"x", unsqueeze(previous, {1})}, {"y", stepIds}, {"ref_level", 1}}));
    const Tensors added = {column(stepIds), column(control::elementAt(scores, step)), parents,
                           gather(carried[3], parents), fullLike(parents, 0) + step};
    carried[previousStart] = end;
    for (size_t i = 0; i < added.size(); ++i) {
      carried[i] = concat({carried[i], added[i]}, 0);
    }
  });
  return {all[0], all[1], all[2], all[3], all[4]};
}

/// The candidates of each source's last step, by source and then from the best score down.
Tensor endsOf(const Candidates& all, Tensor isOfSource) {
  const Tensor belongs = cast(isOfSource, DType::I64);
  const Tensor lastSteps = reduce("max", belongs * all.steps, {1}, true);
  const Tensor isLast = binary("logical_and", isOfSource, binary("equal", all.steps, lastSteps));
  const Tensor ends = truePositions(reduce("any", isLast, {0}));
  const Tensor byScore = gather(ends, orderOf(-gather(all.scores, ends)));
  return gather(byScore, orderOf(gather(all.sources, byScore)));
}

/// [sentences, steps]: each sentence's candidates, after zeros if it ended early.
Tensor pathsTo(Lowering& op, Tensor ends, Tensor parents, Tensor stepCount) {
  control::Loop loop(op.flow(), op.source());
  const size_t at = loop.carry(ends);
  const size_t visited = loop.carry(Tensor());
  const Tensors results = loop.emitCounted(stepCount, [&](Tensor turn, Tensors& carried) {
    carried[visited] = control::collected(op.flow(), carried[visited], turn, carried[at]);
    carried[at] = gather(parents, carried[at]);
  });
  return flip(control::stacked(results[visited], 1), {1});
}

}  // namespace

void beam_search_decode(Lowering& op) {
  Builder& builder = op.builder();
  // When all beams have ended, the last step is empty and cannot be read. A sum leaves it out.
  const Tensor ids = control::sumOfArrays(op.flow(), {op.input("Ids")});
  const Sequences sources = sourcesOf(control::elementAt(ids, builder.full({1}, 0, DType::I64)));
  const Candidates all = candidatesOf(op, ids, op.input("Scores"), sources);
  const Tensor isOfSource = binary("equal", all.sources, unsqueeze(arange(builder, rowCount(sources.lengths)), {1}));
  const Tensor ends = endsOf(all, isOfSource);
  const Tensor paths = pathsTo(op, ends, all.parents, control::lengthOf(ids));

  // A beam that has ended repeats the end token. Only the last of those stays.
  const Tensor isWord = binary("not_equal", takeRows(all.ids, paths), static_cast<double>(op.integer("end_id")));
  const Tensor isEnd = binary("equal", paths, unsqueeze(ends, {1}));
  const Tensor stays = binary("logical_and", binary("not_equal", paths, 0), binary("logical_or", isWord, isEnd));
  const Tensor kept = gather(flatten(paths), truePositions(flatten(stays)));

  const Tensor wordCounts = reduce("sum", cast(stays, DType::I64), {1});
  const Tensor sentenceCounts = reduce("sum", gather(cast(isOfSource, DType::I64), ends, 1), {1});
  const auto sentences = [&](Tensor values) {
    return withNestedLengths(gather(values, kept), sentenceCounts, wordCounts);
  };
  op.output("SentenceIds", sentences(all.ids));
  op.output("SentenceScores", sentences(all.scores));
}

}  // namespace pirbridge::rewrites
