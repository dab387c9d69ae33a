#include "translator/build/dequantized.h"
#include "translator/build/rounding.h"
#include "translator/forward/environment/environment.h"
#include "translator/forward/rewrites/epilogue.h"

namespace pirbridge::rewrites {
namespace {

/// In inference the kernels do not write the scales, so those variables keep their values.
void leaveScalesAlone(Lowering& op) {
  for (const std::string_view slot : {"OutScale", "OutScales", "OutAccum", "OutState"}) {
    op.boundElsewhere(slot);
  }
}

void finishObserver(Lowering& op, Call call) {
  op.finish(std::move(call));
  if (op.flag("is_test")) {
    leaveScalesAlone(op);
  }
}

/// What an output's variable holds before the op, for kernels that read it; absent if it holds nothing.
Tensor earlierValue(const Lowering& op, std::string_view slot) {
  const legacy::Var* var = op.hasOutput(slot) ? op.source().output(slot)[0] : nullptr;
  return var != nullptr && op.environment().isBound(*var) ? op.environment().read(*var) : Tensor();
}

int64_t largestLevel(int64_t bits) {
  refuseIf(bits < 1 || bits > 16, "its bit_length {} is not between 1 and 16", bits);
  return (int64_t{1} << (bits - 1)) - 1;
}

/// PIR states the range that the legacy op derived from its bit length.
void setRange(Call& call) {
  const int64_t largest = largestLevel(call.constant("bit_length").asInt());
  call.set("qmin", -largest - 1);
  call.set("qmax", largest);
}

/// Paddle 3 goes by the op's qmax, whatever its bit length is.
void setRangeOfLinear(const Lowering& op, Call& call) {
  const bool hasFullRange = call.constant("qmax").sameAs(largestLevel(call.constant("bit_length").asInt()));
  if (hasFullRange || op.writtenBefore(3, 0)) {
    setRange(call);
  }
}

Tensor largestMagnitude(Tensor x) { return reshape(reduce("max", unary("abs", x), {}), Ints{1}); }

/// Enters the batch's scale in the window. The scale is the window's largest, looked for only when that one leaves.
Tensor updateWindow(Lowering& op, Tensor x, Tensor lastScale) {
  const int64_t size = op.integer("window_size");
  refuseIf(size < 1, "its window_size {} is not positive", size);
  const Tensor saved = earlierValue(op, "OutScales");
  const Tensor before = saved ? saved : op.builder().full({size}, 0.0, x.dtype());
  const Tensor step = reshape(cast(op.input("Iter"), DType::I64), Ints{1});
  const Tensor place = binary("remainder", step, static_cast<double>(size));
  const Tensor places = arange(op.builder(), size);
  const Tensor current = largestMagnitude(x);
  const Tensor after = where(binary("equal", places, place), current, before);
  op.output("OutScales", after);

  constexpr double kTolerance = 1e-6;
  const Tensor isFilled = binary("less_than", places, binary("maximum", step, 1.0));
  const Tensor largest = largestMagnitude(after * cast(isFilled, x.dtype()));
  const Tensor largestLeaves = binary("less_than", unary("abs", gather(before, place) - lastScale), kTolerance);
  return where(binary("less_than", lastScale, current), current, where(largestLeaves, largest, lastScale));
}

}  // namespace

void fake_quantize_moving_average_abs_max(Lowering& op) { finishObserver(op, op.mapped()); }

void moving_average_abs_max_scale(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  if (op.flag("is_test")) {
    leaveScalesAlone(op);
  } else {
    op.finish(std::move(call));
  }
  op.output("Out", x);
}

/// The PIR op would train on a fresh window in every step, so the window is kept here and the op only quantises.
void fake_quantize_range_abs_max(Lowering& op) {
  Call call = op.mapped();
  if (op.flag("is_test")) {
    finishObserver(op, std::move(call));
    return;
  }
  const Tensor scale = updateWindow(op, call.tensor("x"), call.tensor("in_scale"));
  call.set("in_scale", scale);
  call.set("is_test", true);
  op.output("Out", op.run(std::move(call)));
  op.output("OutScale", scale);
}

void fake_channel_wise_quantize_abs_max(Lowering& op) {
  const Tensor scales = earlierValue(op, "OutScale");
  refuseIf(!scales, "at test time it reads the scales in its output OutScale, which nothing has written");
  Call call = op.builder().call("quantize_linear", {{"x", op.input("X")},
                                                    {"scale", scales},
                                                    {"zero_point", fullLike(scales, 0)},
                                                    {"quant_axis", op.integer("quant_axis")},
                                                    {"bit_length", op.integer("bit_length")},
                                                    {"round_type", op.integer("round_type")},
                                                    {"is_test", true},
                                                    {"only_observer", false}});
  setRange(call);
  op.output("Out", op.run(std::move(call)));
  leaveScalesAlone(op);
}

void quantize_linear(Lowering& op) {
  Call call = op.mapped();
  setRangeOfLinear(op, call);
  constexpr double kBuiltInRate = 0.9;
  const Attribute rate = op.attr("moving_rate");
  refuseIf(!op.flag("is_test") && op.integer("quant_axis") < 0 && !rate.sameAs(kBuiltInRate),
           "its moving_rate is {}, and Paddle 3 always trains with {}", show(rate), kBuiltInRate);
  finishObserver(op, std::move(call));
}

void dequantize_linear(Lowering& op) {
  Call call = op.mapped();
  setRangeOfLinear(op, call);
  op.output("Y", dequantized(call));
  leaveScalesAlone(op);
}

/// The products are summed in float64, which holds them exactly, as the kernel's int32 did.
void quant_linear(Lowering& op) {
  const Tensor x = op.input("x");
  const double bound = op.real("quant_max_bound");
  const double inputScale = op.real("scale_in");
  const int64_t rowAxes = op.integer("in_num_col_dims");
  const Tensor scaled = cast(flatten(x, rowAxes), DType::F32) * (bound * inputScale);
  const Tensor rounded = op.integer("quant_round_type") == 0 ? roundedHalfToEven(scaled) : roundedHalfAway(scaled);
  const Tensor levels = cast(clip(rounded, op.real("quant_min_bound"), bound), DType::F64);
  const Floats weightScales = op.floats("scale_weights");
  const Tensor divisors = op.builder().constant({static_cast<int64_t>(weightScales.size())}, weightScales, DType::F64);
  const Tensor result = matmul(levels, cast(op.input("w"), DType::F64)) / (divisors * (bound * bound * inputScale));
  const std::string activation = op.text("activation_type");
  const Tensor bias = op.optionalInput("bias");
  // The kernel activates while it adds the bias, and so not at all without one.
  op.output("out", bias ? activated(cast(result, x.dtype()) + flatten(bias), activation) : cast(result, x.dtype()));
}

}  // namespace pirbridge::rewrites
