// Cures for the ways in which oneDNN orders and describes a tensor's elements.

#include <algorithm>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

Ints toChannelsFirst(int rank) { return joined({0, rank - 1}, axisRange(1, rank - 1)); }

Ints toChannelsLast(int rank) { return joined(joined({0}, axisRange(2, rank)), {1}); }

Tensor withChannelsFirst(const Decomposing& op, Tensor x) {
  const pir::Op* turn = Decomposing::makerOf(x, "transpose");
  if (turn != nullptr && turn->attr("perm").asInts() == toChannelsLast(x.rank())) {
    return op.operandOf(*turn, "x");
  }
  return transpose(x, toChannelsFirst(x.rank()));
}

/// oneDNN may store the channels in blocks of 8 or 16, depending on the processor.
bool isBetweenBlocks(int64_t channel, int64_t channels) {
  constexpr int64_t kWidestBlock = 16;
  return channel >= 0 && (channel % kWidestBlock == 0 || channel >= (isKnown(channels) ? channels : kToEnd));
}

bool slicesWholeBlocks(const Decomposing& op, Tensor x) {
  const Ints axes = op.attr("axes").asInts();
  const size_t at =
      std::ranges::find_if(axes, [&](int64_t axis) { return axis == 1 || axis == 1 - x.rank(); }) - axes.begin();
  const auto fits = [&](const Ints& bounds) { return at < bounds.size() && isBetweenBlocks(bounds[at], x.dim(1)); };
  return at == axes.size() || (fits(op.intsIn("starts")) && fits(op.intsIn("ends")));
}

}  // namespace

/// Gives an op the layout that the second word names in place of the first, between two transposes.
void channels_first(Decomposing& op) {
  const std::string_view format = op.takes("data_format") ? "data_format" : "data_layout";
  if (op.text(format) != op.argument(0)) {
    return;
  }
  op.setAttr(format, std::string(op.argument(1)));
  const std::string_view image = op.takes("input") ? "input" : "x";
  const int rank = op[image].rank();
  const bool ignoresChannels = op.name() == "prelu" && op.text("mode") != "channel";
  if (rank < 3 || ignoresChannels) {
    return;
  }
  op.set(image, withChannelsFirst(op, op[image]));
  const Results turned = op.emitItself();
  Tensors results;
  for (const pir::Value* old : op.source().results) {
    const Tensor result = turned.at(old->index);
    results.push_back(result && result.rank() == rank ? transpose(result, toChannelsLast(rank)) : result);
  }
  op.replace(std::move(results));
}

/// Copies the operands that oneDNN may have reordered, which puts their elements back in order.
void plain_operands(Decomposing& op) {
  for (size_t index = 0; index < op.source().operands.size(); ++index) {
    const Tensor operand = op.operandAt(index);
    if (operand && operand.dtype() == DType::F32 && operand.rank() > 3 && op.mayBeReordered(operand)) {
      op.setAt(index, copy(operand));
    }
  }
}

/// A cast to the operand's own dtype copies too few bytes of a tensor whose blocks of channels are padded.
void plain_idle_cast(Decomposing& op) {
  const Tensor x = op["x"];
  if (x.rank() > 3 && op.resultType().dtype == x.dtype() && op.mayBeReordered(x)) {
    op.replace(copy(x));
  }
}

/// For `slice`, which cannot cut through a block of channels.
void plain_before_cutting_channels(Decomposing& op) {
  const Tensor x = op["input"];
  if (x.rank() > 3 && op.mayBeReordered(x) && !slicesWholeBlocks(op, x)) {
    op.set("input", copy(x));
  }
}

/// Copies each 0-D float32 constant that enters a loop or leaves a region. The predictor folds the other constants.
void copy_scalar_constants(Decomposing& op) {
  for (size_t index = 0; index < op.source().operands.size(); ++index) {
    const Tensor operand = op.operandAt(index);
    if (Decomposing::makerOf(operand, "full") != nullptr && operand.rank() == 0 && operand.dtype() == DType::F32) {
      op.setAt(index, copy(operand));
    }
  }
}

}  // namespace pirbridge::decompositions
