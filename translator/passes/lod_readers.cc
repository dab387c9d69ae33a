#include "translator/passes/lod_readers.h"

#include "translator/build/box_math.h"
#include "translator/build/gates.h"
#include "translator/build/masks.h"
#include "translator/build/rounding.h"
#include "translator/build/sequences.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::lod_readers {
namespace {

Tensor activatedBy(const Call& call, std::string_view attribute, Tensor x) {
  return gateActivation(call.constant(attribute).asString(), x);
}

ScanStep lstmStep(const Call& call, const Tensors& state, Tensor step) {
  const int64_t width = call.tensor("weight").dim(0);
  const Tensors sums = splitEvenly(step + matmul(state[0], call.tensor("weight")), 4, 1);
  // After those of the four gates, the bias holds the peepholes of the input, forget and output gates.
  const auto gate = [&](int index, Tensor cell) {
    Tensor sum = sums[index + 1];
    if (call.constant("use_peepholes").asBool()) {
      sum = sum + cell * slice(call.tensor("bias"), 1, (4 + index) * width, (5 + index) * width);
    }
    return activatedBy(call, "gate_activation", sum);
  };
  const Tensor candidate = activatedBy(call, "candidate_activation", sums[0]);
  const Tensor cell = candidate * gate(0, state[1]) + state[1] * gate(1, state[1]);
  const Tensor hidden = gate(2, cell) * activatedBy(call, "cell_activation", cell);
  return {{hidden, cell}, concat({hidden, cell}, 1)};
}

/// The weight holds two matrices one after the other: that of both gates, and that of the candidate.
ScanStep gruStep(const Call& call, Tensor before, Tensor step) {
  const int64_t width = call.tensor("weight").dim(0);
  const Tensors weights = split(reshape(call.tensor("weight"), Ints{-1, width}), {2 * width, width}, 0);
  const Tensors given = split(step, {2 * width, width}, 1);
  const Tensor sums = given[0] + matmul(before, reshape(weights[0], Ints{width, -1}));
  const Tensors gates = splitEvenly(activatedBy(call, "gate_activation", sums), 2, 1);
  const Tensor candidate = activatedBy(call, "activation", given[1] + matmul(before * gates[1], weights[1]));
  const Tensor hidden = call.constant("origin_mode").asBool() ? candidate + gates[0] * (before - candidate)
                                                              : before + gates[0] * (candidate - before);
  return {{hidden}, hidden};
}

}  // namespace

Tensor clippedBoxes(const Call& call, Tensor images) {
  const Tensor input = call.tensor("input");
  const Tensors info = split(call.tensor("im_info"), {1, 1, 1}, 1);
  const auto sizeOf = [&](Tensor scaled) {
    return unsqueeze(gather(roundedHalfAway(scaled / info[2]), images), axisRange(2, input.rank()));
  };
  return clipTo(boxes::Boxes::of(input), sizeOf(info[0]), sizeOf(info[1])).corners();
}

Tensor alignedTokens(const Call& call, Tensor sequences) {
  const Tensor tokens = flatten(call.tensor("input"));
  const auto afterMinusOne = [](Tensor x) { return concat({x.builder().full({1}, -1, x.dtype()), x}, 0); };
  const auto repeats = [&](Tensor x) {
    return cast(binary("equal", x, slice(afterMinusOne(x), 0, 0, -1)), DType::F32);
  };
  Tensor stays = 1 - cast(binary("equal", tokens, call.constant("blank").asFloat()), DType::F32);
  if (call.constant("merge_repeated").asBool()) {
    stays = stays * (1 - repeats(tokens) * repeats(sequences));
  }
  // If no token stays, the result is [[-1]].
  const Tensor hasNone = 1 - reduce("max", stays, {0}, true);
  return unsqueeze(gather(afterMinusOne(tokens), truePositions(concat({hasNone, stays}, 0))), {1});
}

Tensors recurrentStates(const Call& call, const Extent& sequences, const Extent& steps) {
  const bool isLstm = call.name() == "lstm";
  const int64_t width = call.tensor("weight").dim(0);
  refuseIf(width <= 0, "the size of its state is not known");
  const int64_t sumWidth = width * (isLstm ? 4 : 3);
  const Tensor input = call.tensor("input");
  const Tensor sums = call.tensor("bias") ? input + slice(call.tensor("bias"), 1, 0, sumWidth) : input;
  const auto inStepOrder = [&](Tensor x) { return call.constant("is_reverse").asBool() ? flip(x, {1}) : x; };
  const auto initial = [&](std::string_view name) {
    return call.tensor(name) ? call.tensor(name) : full(input.builder(), {sequences, width}, 0, input.dtype());
  };
  const auto advance = [&](const Tensors& state, const Tensors& step) {
    return isLstm ? lstmStep(call, state, step[0]) : gruStep(call, state[0], step[0]);
  };
  const Tensors state = isLstm ? Tensors{initial("h0"), initial("c0")} : Tensors{initial("h0")};
  const Tensor bySequence = inStepOrder(reshape(sums, intList({sequences, steps, sumWidth})));
  const Tensor rows = flatten(inStepOrder(scan(state, {bySequence}, width * std::ssize(state), advance)), 0, 1);
  return isLstm ? splitEvenly(rows, 2, 1) : Tensors{{}, {}, {}, rows};
}

}  // namespace pirbridge::lod_readers
