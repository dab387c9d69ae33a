// Simulated quantisation as plain arithmetic. The products are taken in the kernels' order, since a last bit can decide
// on which level a number lands.

#include <algorithm>

#include "translator/build/masks.h"
#include "translator/build/rounding.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

constexpr int64_t kWholeTensor = -1;

double topLevelOf(int64_t bits) {
  refuseIf(bits < 2 || bits > 16, "its bit length {} is not between 2 and 16", bits);
  return static_cast<double>((int64_t{1} << (bits - 1)) - 1);
}

/// Shaped to broadcast against x. Without an axis, the kernels read only the first scale.
Tensor scalesAlong(Tensor scales, Tensor x, int64_t axis) {
  if (axis >= 0) {
    return reshape(scales, joined({-1}, Ints(x.rank() - 1 - normalAxis(axis, x.rank()), 1)));
  }
  const Tensor first = product(scales.dims()) == 1 ? scales : slice(flatten(scales), 0, 0, 1);
  return first.rank() <= std::min(x.rank(), 1) ? first : reshape(first, Ints(std::min(x.rank(), 1), 1));
}

/// A vector with one element for each place along the axis.
Tensor largestMagnitudes(Tensor x, int64_t axis) {
  Ints others = axisRange(0, x.rank());
  if (axis >= 0) {
    others.erase(others.begin() + normalAxis(axis, x.rank()));
  }
  const Tensor magnitudes = unary("abs", x);
  return reshape(others.empty() ? magnitudes : reduce("max", magnitudes, others, true), Ints{-1});
}

/// The op's x as whole numbers, where the scale stands for `top`.
Tensor levelsOf(const Decomposing& op, Tensor scales, double top) {
  const Tensor x = op["x"];
  const Tensor divisors = scales + masks::indicator("less_equal", scales, 1e-30) * 1e-6;
  const Tensor factors = (1 / divisors) * top;
  if (op.integer("round_type") == 0) {
    return roundedHalfToEven(clip(x * factors, -top - 1, top));
  }
  return roundedHalfAway(binary("minimum", binary("maximum", x, -scales), scales) * factors);
}

/// The first result of a fake_* op. `restored` in the table's brackets asks for the numbers that the levels stand for.
Tensor simulated(const Decomposing& op, Tensor scales, int64_t axis) {
  const double top = topLevelOf(op.integer("bit_length"));
  const Tensor aligned = scalesAlong(scales, op["x"], axis);
  const Tensor levels = levelsOf(op, aligned, top);
  return op.argument(0) == "restored" ? levels * aligned / top : levels;
}

struct MovingScale {
  Tensor scale;
  Tensor state;
  Tensor sum;
};

/// In test mode nothing moves.
MovingScale movingScaleOf(const Decomposing& op, Tensor stored, double rate) {
  if (op.flag("is_test")) {
    return {stored, op["in_state"], op["in_accum"]};
  }
  const Tensor state = scale(op["in_state"], rate, 1);
  const Tensor sum = op["in_accum"] * rate + largestMagnitudes(op["x"], kWholeTensor);
  return {sum / state, state, sum};
}

}  // namespace

void quantize_by_largest(Decomposing& op) {
  refuseIf(op.takes("is_test") && op.flag("is_test"), "in test mode it reads scales from its own result");
  const int64_t axis = op.takes("quant_axis") ? op.integer("quant_axis") : kWholeTensor;
  const Tensor scales = largestMagnitudes(op["x"], axis);
  op.replace({simulated(op, scales, axis), scales});
}

void quantize_by_moving_average(Decomposing& op) {
  const MovingScale moved = movingScaleOf(op, op["in_scale"], op.real("moving_rate"));
  op.replace({simulated(op, moved.scale, kWholeTensor), moved.scale, moved.state, moved.sum});
}

void quantize_by_window(Decomposing& op) {
  refuseIf(!op.flag("is_test"), "it is in training mode");
  op.replace({simulated(op, op["in_scale"], kWholeTensor), op["in_scale"]});
}

void observe_moving_average(Decomposing& op) {
  const MovingScale moved = movingScaleOf(op, {}, op.real("moving_rate"));
  op.replace({op["x"], moved.scale, moved.state, moved.sum});
}

void quantize_linear_as_arithmetic(Decomposing& op) {
  constexpr double kBuiltInRate = 0.9;
  // These two ranges select float8 formats.
  const int64_t top = op.integer("qmax");
  refuseIf(top == 448 || top == 57344, "it quantises to float8");
  const Tensor x = op["x"];
  const int64_t axis = op.integer("quant_axis");
  const MovingScale moved = axis >= 0 && !op.flag("is_test")
                                ? MovingScale{largestMagnitudes(x, axis), op["in_state"], op["in_accum"]}
                                : movingScaleOf(op, op["scale"], kBuiltInRate);
  const Tensor y =
      op.flag("only_observer") ? x : levelsOf(op, scalesAlong(moved.scale, x, axis), static_cast<double>(top));
  op.replace({y, moved.state, moved.sum, moved.scale});
}

void dequantize_by_range(Decomposing& op) {
  const Tensor x = cast(op["x"], op.resultType().dtype);
  op.replace(x * scalesAlong(op["scale"], x, kWholeTensor) / op.real("max_range"));
}

/// A second scale is that of the input of the layer whose result x is.
void dequantize_by_channel(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensors scales = op.builder().separate(op["scales"]);
  const Ints bits = op.attr("quant_bits").asInts();
  refuseIf(scales.empty() || scales.size() > 2 || bits.size() < scales.size(), "it has {} scales and {} bit lengths",
           scales.size(), bits.size());
  if (scales.size() == 1) {
    op.replace(x * scalesAlong(scales[0], x, op.integer("quant_axis")) / topLevelOf(bits[0]));
    return;
  }
  const Tensor byChannel = x * scalesAlong(scales[0], x, op.integer("x_num_col_dims"));
  op.replace(byChannel * scalesAlong(scales[1], x, kWholeTensor) / (topLevelOf(bits[0]) * topLevelOf(bits[1])));
}

/// The sign bit of a code negates the entry that the other seven name.
void dequantize_by_dictionary(Decomposing& op) {
  constexpr int64_t kEntries = 128;
  const Tensor entries = slice(flatten(op["dict"]), 0, 0, kEntries);
  const Tensor places = flatten(cast(op["x"], DType::I32)) + kEntries;
  op.replace(reshapeLike(gather(concat({-entries, entries}, 0), places), op["x"]));
}

}  // namespace pirbridge::decompositions
