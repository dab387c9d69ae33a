#include "translator/forward/environment/environment.h"
#include "translator/forward/rewrites/sequence.h"

namespace pirbridge::rewrites {
namespace {

/// With slot_dim, each run of that many columns begins with a count of shows. This is 1 in the runs whose count is not
/// zero, and 0 in the others; absent without slot_dim.
Tensor shownColumns(Lowering& op, Tensor x) {
  constexpr float kSmallestCount = 1e-7F;
  expect(x.rank() == 2, "X has rank {}, not 2", x.rank());
  const int64_t slot = op.integer("slot_dim");
  if (slot <= 0) {
    return {};
  }
  const Tensor counts = slice(reshape(x, Ints{0, -1, slot}), 2, 0, 1);
  const Tensor hidden = binary("less_than", unary("abs", counts), kSmallestCount);
  return flatten(tile(cast(unary("logical_not", hidden), x.dtype()), Ints{1, 1, slot}), 1, 2);
}

Tensor whereShown(Tensor shown, Tensor x) { return shown ? where(cast(shown, DType::Bool), x, fullLike(x, 0)) : x; }

Tensor overBatch(Tensor x) { return reduce("sum", x, {0}); }

Tensor prepended(int64_t first, Tensor rest) {
  return concat({rest.builder().full({1}, first, rest.dtype()), rest}, 0);
}

/// x with a LoD that makes each row a sequence.
Tensor rowByRow(Tensor x) { return withLodOffsets(x, arange(x.builder(), rowCount(x) + 1, DType::I32)); }

}  // namespace

void data_norm(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor size = op.input("BatchSize");
  const Tensor means = op.input("BatchSum") / size;
  const Tensor scales = unary("sqrt", size / op.input("BatchSquareSum"));
  Tensor y = (x - means) * scales;
  if (op.flag("enable_scale_and_shift")) {
    y = (y * op.input("scale_w")) + op.input("bias");
  }
  op.ignore("scale_w");
  op.ignore("bias");
  op.output("Y", whereShown(shownColumns(op, x), y));
  op.output("Means", means);
  op.output("Scales", scales);
}

/// The summary's "gradients" are this batch's statistics, which the optimizer adds to it.
void data_norm_grad(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor scales = op.input("Scales");
  const Tensor shown = shownColumns(op, x);
  const Tensor centred = whereShown(shown, x - op.input("Means"));
  Tensor incoming = op.input("Y@GRAD");
  if (op.flag("enable_scale_and_shift")) {
    incoming = whereShown(shown, incoming);
    op.output("bias@GRAD", overBatch(incoming));
    op.output("scale_w@GRAD", overBatch(centred * incoming) * scales);
    incoming = incoming * op.input("scale_w");
  }
  op.output("X@GRAD", incoming * scales);

  Tensor count = overBatch(shown ? shown : fullLike(x, 1));
  Tensor sum = overBatch(whereShown(shown, x));
  Tensor squares = overBatch(centred * centred);
  const Tensor margin = count * op.real("epsilon");
  if (shown) {
    const Tensor divisor = binary("maximum", count, 1);
    sum = sum / divisor;
    squares = squares / divisor;
    count = binary("minimum", count, 1);
  }
  op.output("BatchSize@GRAD", count);
  op.output("BatchSum@GRAD", sum);
  op.output("BatchSquareSum@GRAD", squares + margin);

  // Early releases list the summary as inputs, later ones as outputs. The CPU kernel neither reads nor writes it.
  for (const std::string_view slot : {"BatchSize", "BatchSum", "BatchSquareSum", "scale_w", "bias"}) {
    op.ignore(slot);
    op.boundElsewhere(slot);
  }
}

void filter_by_instag(Lowering& op) {
  Builder& builder = op.builder();
  const Tensor x = op.input("Ins");
  expect(x.rank() == 2, "Ins has rank {}, not 2", x.rank());
  const Tensor matches = binary("equal", reshape(op.input("Ins_tag"), Ints{-1, 1}), flatten(op.input("Filter_tag")));
  const Tensor hits = sequencesIn(op, "Ins_tag").sums(reduce("sum", cast(matches, DType::I64), {1}));
  const Tensor lengths = op.flag("is_lod") ? sequencesIn(op, "Ins").lengths : fullLike(hits, 1);

  // A made-up instance of one row stands first, and is chosen only if no other is.
  const Tensor none = cast(binary("equal", reduce("sum", hits, {0}, true), 0), DType::I64);
  const Tensor chosen = truePositions(concat({none, hits}, 0));
  const Tensor isReal = binary("greater_than", chosen, 0);
  const Tensor sources = gather(prepended(1, cumsum(lengths, 0, true)), chosen);
  const Sequences kept = Sequences::withLengths(gather(prepended(1, lengths), chosen));

  const Tensor filler = builder.full({1}, op.attr("out_val_if_empty"), x.dtype());
  const Tensor rows = takeValidRows(x, kept.perRow(sources) + kept.positions, kept.perRow(isReal), filler);
  op.output("Out", withLodLengths(rows, kept.lengths));
  op.output("IndexMap", rowByRow(stack({kept.starts, sources, kept.lengths}, 1)));
  op.output("LossWeight", rowByRow(unsqueeze(cast(isReal, DType::F32), {1})));
}

void filter_by_instag_grad(Lowering& op) {
  const Tensor map = withoutLod(op.input("IndexMap"));
  const Sequences kept = Sequences::withLengths(element(map, 1, 2));
  const Tensor isReal = cast(flatten(op.input("LossWeight")), DType::Bool);
  op.output("Ins@GRAD", addValidRows(rowCount(op.input("Ins")), kept.perRow(element(map, 1, 1)) + kept.positions,
                                     kept.perRow(isReal), op.input("Out@GRAD")));
}

/// Unless the user gave a seed tensor, Seed names a variable that nothing fills, and the kernel took startup_seed.
void shuffle_batch(Lowering& op) {
  const auto seed = op.source().input("Seed");
  if (!op.hasInput("Seed") || seed.front() == nullptr || op.environment().isBound(*seed.front())) {
    op.finish(op.mapped());
    return;
  }
  op.ignore("Seed");
  op.bind(op.emit("shuffle_batch", {{"x", op.input("X")},
                                    {"seed", op.builder().full({1}, op.attr("startup_seed"), DType::I64)},
                                    {"startup_seed", op.attr("startup_seed")}}));
}

}  // namespace pirbridge::rewrites
