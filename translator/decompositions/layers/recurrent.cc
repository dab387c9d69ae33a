// The op `rnn`: simple cells, GRU and LSTM. Its sequences are [steps, batch, features].

#include <algorithm>

#include "translator/build/counted_loop.h"
#include "translator/build/masks.h"
#include "translator/decompositions/layers/line.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

using namespace layers;

/// The op's operands, for some of its layers and directions. A pass is one direction of one layer.
struct Recurrence {
  Tensor x;
  /// The hidden states and, for an LSTM, the cells. Each is [passes, batch, hidden].
  Tensors states;
  /// For each pass, that of the input and that of the hidden state.
  Tensors weights;
  Tensors biases;
  Tensor lengths;
};

struct Recurred {
  Tensor outputs;
  /// Empty if nothing reads them.
  Tensors states;
};

int64_t directionsOf(const Decomposing& op) { return op.flag("is_bidirec") ? 2 : 1; }

bool areStatesRead(const Decomposing& op) { return !op.isUnread({op.builder(), op.source().results.at(2)}); }

Recurrence recurrenceOf(const Decomposing& op) {
  const int64_t layers = op.integer("num_layers");
  const Tensors list = op.builder().separate(op["weight_list"]);
  const Tensors states = op.builder().separate(op["pre_state"]);
  refuseIf(layers < 1 || std::ssize(list) != 4 * directionsOf(op) * layers, "its weights do not fit its layers");
  refuseIf(states.size() != (op.text("mode") == "LSTM" ? 2U : 1U), "its initial states do not fit its cells");
  refuseIf(!op.flag("is_test") && op.real("dropout_prob") != 0 && layers > 1,
           "it drops elements at random, as in training");
  const auto middle = list.begin() + (std::ssize(list) / 2);
  return {op.ofRank("x", 3), states, {list.begin(), middle}, {middle, list.end()}, op["sequence_length"]};
}

Recurrence singlePassOf(const Decomposing& op) {
  refuseIf(op.integer("num_layers") != 1 || op.flag("is_bidirec"), "it has several layers or directions");
  return recurrenceOf(op);
}

/// The passes from `first` on, over another input.
Recurrence passesOf(const Recurrence& all, Tensor x, int64_t first, int64_t count) {
  const auto own = [&](const Tensors& list) {
    return Tensors(list.begin() + (2 * first), list.begin() + (2 * (first + count)));
  };
  Recurrence part = {x, {}, own(all.weights), own(all.biases), all.lengths};
  for (const Tensor state : all.states) {
    part.states.push_back(slice(state, 0, first, first + count));
  }
  return part;
}

/// An `rnn` of one layer.
Recurred emitLayer(const Decomposing& op, const Recurrence& layer, bool givesStates) {
  Tensors list = layer.weights;
  list.insert(list.end(), layer.biases.begin(), layer.biases.end());
  Call call = op.builder().callLike("rnn", op.source());
  call.set("x", layer.x);
  call.set("pre_state", layer.states);
  call.set("weight_list", list);
  call.set("sequence_length", layer.lengths);
  call.set("num_layers", 1);
  call.set("is_bidirec", layer.weights.size() == 4);
  call.set("input_size", layer.weights[0].dim(1));
  call.set("is_test", true);
  const Results results = op.builder().emit(std::move(call));
  return {results, givesStates ? results.list("state") : Tensors()};
}

/// The states of the earlier passes, and then those of the later ones.
Tensors joinedStates(const Tensors& earlier, Tensors later) {
  for (size_t index = 0; index < earlier.size(); ++index) {
    later[index] = concat({earlier[index], later[index]}, 0);
  }
  return later;
}

void finishRecurrence(Decomposing& op, const Recurred& result) {
  op.replace({result.outputs, {}, areStatesRead(op) ? op.builder().combine(result.states) : Tensor()});
}

/// A column of the steps' numbers.
Tensor stepNumbers(Tensor x) { return unsqueeze(cast(arange(x.builder(), extentOf(x, 0)), DType::F32), {1}); }

/// [steps, batch, 1]: whether a step is part of its sequence.
Tensor isInSequence(Tensor x, Tensor lengths) {
  return unsqueeze(binary("less_than", stepNumbers(x), cast(lengths, DType::F32)), {2});
}

/// For each sequence, its features at the steps that a matrix [count, batch] of floats names.
Tensor atSteps(Tensor x, Tensor steps) {
  const Extents dims = extentsOf(x);
  const Tensor starts = cast(steps, DType::I32) * cast(dims[1].tensor(x.builder()), DType::I32);
  const Tensor rows = starts + arange(x.builder(), dims[1], DType::I32);
  return shaped(gather(flatten(x, 0, 1), flatten(rows)), {extentOf(steps, 0), dims[1], dims[2]});
}

/// Each sequence back to front. The steps after its end stay after it, in any order.
Tensor backwards(Tensor x, Tensor lengths) {
  if (!lengths) {
    const Extent steps = extentOf(x, 0);
    return slicesAt(x, 0, Line::of(x.builder(), steps - 1) - Line::counting(x.builder(), steps));
  }
  const Tensor numbers = stepNumbers(x);
  const Tensor mirrored = (cast(lengths, DType::F32) - 1) - numbers;
  const Tensor isPastEnd = masks::indicator("less_than", mirrored, 0);
  return atSteps(x, mirrored + (isPastEnd * masks::numberLike(numbers, extentOf(x, 0))));
}

/// The next states. `driven` is the input's part of the gates; all are matrices with a row for each sequence.
Tensors cellStep(const std::string& mode, const Recurrence& pass, Tensor driven, const Tensors& states) {
  const Tensor recurring = matmul(states[0], pass.weights[1], false, true) + pass.biases[1];
  if (mode == "LSTM") {
    const Tensors gates = splitEvenly(driven + recurring, 4, 1);
    const Tensor kept = unary("sigmoid", gates[1]) * states[1];
    const Tensor admitted = unary("sigmoid", gates[0]);
    const Tensor cell = kept + (admitted * unary("tanh", gates[2]));
    const Tensor shown = unary("sigmoid", gates[3]);
    return {shown * unary("tanh", cell), cell};
  }
  if (mode == "GRU") {
    const Tensors fromInput = splitEvenly(driven, 3, 1);
    const Tensors fromState = splitEvenly(recurring, 3, 1);
    const Tensor reset = unary("sigmoid", fromInput[0] + fromState[0]);
    const Tensor update = unary("sigmoid", fromInput[1] + fromState[1]);
    const Tensor candidate = unary("tanh", fromInput[2] + (reset * fromState[2]));
    return {candidate + (update * (states[0] - candidate))};
  }
  refuseIf(mode != "RNN_TANH" && mode != "RNN_RELU", "its mode is {}", quoted(mode));
  return {unary(mode == "RNN_TANH" ? "tanh" : "relu", driven + recurring)};
}

/// One pass, written out in plain ops. The states after every step are kept, so that the end of each sequence can be
/// looked up afterwards, and no step needs a mask.
class PlainPass {
 public:
  explicit PlainPass(Decomposing& op) : op_(op), pass_(singlePassOf(op)) {
    driven_ = matmul(pass_.x, pass_.weights[0], false, true) + pass_.biases[0];
    for (const Tensor state : pass_.states) {
      initial_.push_back(squeeze(state, {0}));
    }
  }

  Tensor driven() const { return driven_; }
  const Tensors& initial() const { return initial_; }
  /// How many of the states must be kept after every step.
  size_t recorded() const { return pass_.lengths && areStatesRead(op_) ? initial_.size() : 1; }
  Tensors step(Tensor driven, const Tensors& states) const { return cellStep(op_.text("mode"), pass_, driven, states); }
  void finish(const Tensors& records, const Tensors& last) const;

 private:
  Decomposing& op_;
  Recurrence pass_;
  Tensor driven_;
  Tensors initial_;
};

/// The result of a pass with lengths, from the states after every step of a pass without them.
Recurred cutToLengths(const Decomposing& op, const Recurrence& pass, const Tensors& records) {
  Recurred result = {masks::whereElse(isInSequence(pass.x, pass.lengths), records[0], 0), {}};
  for (size_t index = 0; index < pass.states.size() && areStatesRead(op); ++index) {
    const Tensor ends = unsqueeze(cast(pass.lengths, DType::F32), {0});
    result.states.push_back(atSteps(concat({pass.states[index], records[index]}, 0), ends));
  }
  return result;
}

void PlainPass::finish(const Tensors& records, const Tensors& last) const {
  Tensors states;
  for (const Tensor state : last) {
    states.push_back(unsqueeze(state, {0}));
  }
  finishRecurrence(op_, pass_.lengths ? cutToLengths(op_, pass_, records) : Recurred{records[0], states});
}

}  // namespace

/// Training differs only by the dropout between layers.
void rnn_in_test_mode(Decomposing& op) {
  if (!op.flag("is_test") && (op.integer("num_layers") == 1 || op.real("dropout_prob") == 0)) {
    op.setAttr("is_test", true);
  }
}

void rnn_by_layers(Decomposing& op) {
  const Recurrence all = recurrenceOf(op);
  const int64_t directions = directionsOf(op);
  if (op.integer("num_layers") == 1) {
    return;
  }
  Recurred result = {all.x, {}};
  for (int64_t layer = 0; layer < op.integer("num_layers"); ++layer) {
    const Recurred next =
        emitLayer(op, passesOf(all, result.outputs, layer * directions, directions), areStatesRead(op));
    result = {next.outputs, joinedStates(result.states, next.states)};
  }
  finishRecurrence(op, result);
}

/// The second direction is a forward pass over the reversed sequences.
void rnn_by_directions(Decomposing& op) {
  if (op.integer("num_layers") != 1 || !op.flag("is_bidirec")) {
    return;
  }
  const Recurrence all = recurrenceOf(op);
  const Recurred forward = emitLayer(op, passesOf(all, all.x, 0, 1), areStatesRead(op));
  const Recurred backward = emitLayer(op, passesOf(all, backwards(all.x, all.lengths), 1, 1), areStatesRead(op));
  const Tensor outputs = concat({forward.outputs, backwards(backward.outputs, all.lengths)}, 2);
  finishRecurrence(op, {outputs, joinedStates(forward.states, backward.states)});
}

/// Runs over all steps, and takes the lengths and the final hidden state from the outputs.
void rnn_cut_afterwards(Decomposing& op) {
  const Recurrence pass = singlePassOf(op);
  if (!pass.lengths && !areStatesRead(op)) {
    return;
  }
  refuseIf(pass.states.size() > 1 && areStatesRead(op), "its outputs do not show its final cells");
  Recurrence whole = pass;
  whole.lengths = {};
  const Tensor outputs = emitLayer(op, whole, false).outputs;
  finishRecurrence(
      op, pass.lengths ? cutToLengths(op, pass, {outputs}) : Recurred{outputs, {slice(outputs, 0, -1, kToEnd)}});
}

/// For a short sequence of known length, where it is quicker than a loop.
void rnn_unrolled(Decomposing& op) {
  constexpr int64_t kMostSteps = 16;
  const int64_t steps = op.ofRank("x", 3).dim(0);
  if (steps < 1 || steps > kMostSteps) {
    return;
  }
  const PlainPass pass(op);
  Tensors states = pass.initial();
  std::vector<Tensors> history(pass.recorded());
  for (int64_t step = 0; step < steps; ++step) {
    states = pass.step(element(pass.driven(), 0, step), states);
    for (size_t index = 0; index < history.size(); ++index) {
      history[index].push_back(states[index]);
    }
  }
  Tensors records;
  for (const Tensors& kept : history) {
    records.push_back(stack(kept, 0));
  }
  pass.finish(records, states);
}

/// Each round drops the first row of a record and appends the new state, so that no shape changes in the loop.
void rnn_as_loop(Decomposing& op) {
  const PlainPass pass(op);
  const size_t count = pass.initial().size();
  const Tensor blank = fullLike(slice(pass.driven(), 2, 0, op.integer("hidden_size")), 0);
  Tensors carried = pass.initial();
  carried.insert(carried.end(), pass.recorded(), blank);
  const auto advance = [&](Tensor round, const Tensors& state) {
    const Tensor driven = squeeze(gather(pass.driven(), unsqueeze(round, {0})), {0});
    Tensors next = pass.step(driven, Tensors(state.begin(), state.begin() + count));
    for (size_t index = 0; index < pass.recorded(); ++index) {
      next.push_back(slice(concat({state[count + index], unsqueeze(next[index], {0})}, 0), 0, 1, kToEnd));
    }
    return next;
  };
  carried = repeat(op.builder(), extentOf(pass.driven(), 0), carried, advance);
  pass.finish({carried.begin() + count, carried.end()}, {carried.begin(), carried.begin() + count});
}

}  // namespace pirbridge::decompositions
