// Running sums and products, and softmax: ops that work along one axis and keep it.

#include <cmath>

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// The operand of a running op, turned so that the op runs forwards.
struct Scan {
  Scan(const Decomposing& op, int64_t givenAxis) : x(converted(op["x"], op.resultType().dtype)) {
    if (x.rank() == 0 || (op.takes("flatten") && op.flag("flatten"))) {
      x = reshape(x, Ints{-1});
    } else {
      axis = normalAxis(givenAxis, x.rank());
    }
    isReversed = op.flag("reverse");
    isExclusive = op.flag("exclusive");
    x = turned(x);
  }

  Tensor turned(Tensor tensor) const { return isReversed ? flip(tensor, {axis}) : tensor; }

  /// x behind one element that changes nothing.
  Tensor after(double neutral) const { return concat({fullLike(slice(x, axis, 0, 1), neutral), x}, axis); }

  /// The op's result, from the running results of after().
  Tensor finish(const Decomposing& op, Tensor running) const {
    const Tensor kept = isExclusive ? slice(running, axis, 0, -1) : slice(running, axis, 1, kToEnd);
    return withAxesOf(op, turned(kept), {});
  }

  Tensor x;
  int axis = 0;
  bool isReversed = false;
  bool isExclusive = false;
};

/// Each step combines an element with the one twice as far before it as in the last step.
template <typename Combine>
void scanByDoubling(Decomposing& op, const Scan& scan, double neutral, const Combine& combine) {
  Tensor running = scan.after(neutral);
  const int64_t length = isKnown(scan.x.dim(scan.axis)) ? scan.x.dim(scan.axis) : INT32_MAX;
  const Tensor positions = arange(op.builder(), extentOf(running, scan.axis));
  for (int64_t distance = 1; distance < length; distance *= 2) {
    const Tensor earlier = binary("maximum", binary("subtract", positions, static_cast<double>(distance)), 0);
    running = combine(running, gather(running, earlier, scan.axis));
  }
  op.replace(scan.finish(op, running));
}

int64_t constantAxis(const Decomposing& op) {
  const Ints axis = op.intsIn("axis");
  refuseIf(axis.size() != 1, "its axis is computed");
  return axis.front();
}

/// x less its largest element. Paddle's CPU kernels bound that distance, which keeps the logarithm finite.
Tensor belowLargest(Tensor x, int64_t axis) {
  constexpr double kFarthest = -64;
  return binary("maximum", x - reduce("max", x, {axis}, true), kFarthest);
}

}  // namespace

/// From a running sum that goes forwards along an axis and includes each element.
void cumsum_plainly(Decomposing& op) {
  const Scan scan(op, constantAxis(op));
  op.replace(scan.isExclusive ? scan.finish(op, cumsum(scan.after(0), scan.axis))
                              : withAxesOf(op, scan.turned(cumsum(scan.x, scan.axis)), {}));
}

void cumprod_by_doubling(Decomposing& op) {
  scanByDoubling(op, Scan(op, op.integer("dim")), 1, [](Tensor a, Tensor b) { return a * b; });
}

/// As in Paddle, the lowest float stands for the logarithm of an empty sum.
void logcumsumexp_by_doubling(Decomposing& op) {
  refuseIf(realArgument(op).dtype() != DType::F32 && op.flag("exclusive"), "it gives the lowest float64");
  constexpr double kLowest = std::numeric_limits<float>::lowest();
  scanByDoubling(op, Scan(op, op.integer("axis")), kLowest, [](Tensor a, Tensor b) {
    const Tensor larger = binary("maximum", a, b);
    const Tensor distance = binary("minimum", a, b) - binary("maximum", larger, kLowest);
    return larger + unary("log", unary("exp", distance) + 1);
  });
}

void softmax_by_exp(Decomposing& op) {
  const Tensor weights = unary("exp", belowLargest(floatsIn(op), op.integer("axis")));
  op.replace(weights / reduce("sum", weights, {op.integer("axis")}, true));
}

void log_softmax_by_exp(Decomposing& op) {
  const Tensor shifted = belowLargest(floatsIn(op), op.integer("axis"));
  op.replace(shifted - unary("log", reduce("sum", unary("exp", shifted), {op.integer("axis")}, true)));
}

}  // namespace pirbridge::decompositions
