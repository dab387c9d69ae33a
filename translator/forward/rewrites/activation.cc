#include <cmath>

#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

namespace {

/// An attribute that releases from `major`.`minor` on replace by its usual value.
double honouredBefore(Lowering& op, std::string_view name, double usual, int major, int minor) {
  const double value = op.real(name);
  return value != usual && op.writtenBefore(major, minor) ? value : usual;
}

struct HardSwish {
  static constexpr double kUsualLimit = 6;
  static constexpr double kUsualOffset = 3;

  explicit HardSwish(Lowering& op)
      : threshold(honouredBefore(op, "threshold", kUsualLimit, 2, 5)),
        scale(honouredBefore(op, "scale", kUsualLimit, 2, 5)),
        offset(honouredBefore(op, "offset", kUsualOffset, 2, 5)) {}

  bool isUsual() const { return threshold == kUsualLimit && scale == kUsualLimit && offset == kUsualOffset; }

  double threshold;
  double scale;
  double offset;
};

}  // namespace

/// exp and the logarithms give float32 for integers, though Paddle's own inference says otherwise.
void exp_or_log(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  if (!isInteger(x.dtype())) {
    op.finish(std::move(call));
    return;
  }
  const bool keptIntegers = op.writtenBefore(2, 5);
  call.set("x", cast(x, keptIntegers ? DType::F64 : DType::F32));
  const Tensor result = op.run(std::move(call));
  op.output("Out", keptIntegers ? cast(result, x.dtype()) : result);
}

/// Only float32 and float64 have a CPU kernel in every release.
void round_op(Lowering& op) {
  const Tensor given = op.input("X");
  const int64_t decimals = op.hasAttr("decimals") ? op.integer("decimals") : 0;
  const bool needsDouble = given.dtype() == DType::F64 || isInteger(given.dtype());
  const Tensor wide = cast(given, needsDouble ? DType::F64 : DType::F32);
  op.output("Out", cast(op.run(op.builder().call("round", {{"x", wide}, {"decimals", decimals}})), given.dtype()));
}

/// Serves relu6 and its gradient.
void relu6(Lowering& op) {
  constexpr double kUsual = 6;
  const double threshold = honouredBefore(op, "threshold", kUsual, 2, 6);
  if (threshold == kUsual) {
    op.finish(op.mapped());
  } else if (op.hasInput("Out@GRAD")) {
    op.output(
        "X@GRAD",
        op.emit("hardtanh_grad",
                {{"x", op.input("Out")}, {"out_grad", op.input("Out@GRAD")}, {"t_min", 0}, {"t_max", threshold}}));
  } else {
    op.output("Out", clip(op.input("X"), 0, threshold));
  }
}

/// Serves swish and its gradient.
void swish(Lowering& op) {
  const double beta = honouredBefore(op, "beta", 1, 2, 6);
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  if (beta == 1) {
    op.finish(std::move(call));
  } else if (call.takes("out_grad")) {
    call.set("x", x * beta);
    op.finish(std::move(call));
  } else {
    op.output("Out", x * unary("sigmoid", x * beta));
  }
}

void hard_swish(Lowering& op) {
  const HardSwish form(op);
  if (form.isUsual()) {
    op.finish(op.mapped());
    return;
  }
  const Tensor x = op.input("X");
  op.output("Out", x * clip(x + form.offset, 0, form.threshold) / form.scale);
}

void hard_swish_grad(Lowering& op) {
  const HardSwish form(op);
  if (form.isUsual()) {
    op.finish(op.mapped());
    return;
  }
  const Tensor x = op.input("X");
  const Tensor shifted = x + form.offset;
  const Tensor ramp = cast(binary("greater_than", shifted, 0), x.dtype()) * (shifted + x) / form.scale;
  // Past the threshold the legacy kernel gave 1, whatever the scale.
  op.output("X@GRAD", op.input("Out@GRAD") * where(binary("less_than", shifted, form.threshold), ramp, fullLike(x, 1)));
}

/// Paddle 1 took the larger of x and alpha * x, which is another function if alpha exceeds 1.
void early_leaky_relu(Lowering& op) {
  if (op.real("alpha") <= 1) {
    op.finish(op.mapped());
    return;
  }
  const Tensor x = op.input("X");
  op.output("Out", binary("maximum", x, x * op.real("alpha")));
}

/// Paddle 1 went by the sign of the output.
void early_leaky_relu_grad(Lowering& op) {
  const Tensor outGrad = op.input("Out@GRAD");
  op.output("X@GRAD", where(binary("greater_than", op.input("Out"), 0), outGrad, outGrad * op.real("alpha")));
}

/// Paddle 1 added both pieces, each cut off at zero, which is another function if alpha is negative.
void early_elu(Lowering& op) {
  if (op.real("alpha") >= 0) {
    op.finish(op.mapped());
    return;
  }
  const Tensor x = op.input("X");
  op.output("Out", unary("relu", x) + binary("minimum", unary("expm1", x) * op.real("alpha"), 0));
}

/// Serves hard_shrink and its gradient. Its table arguments are the input slot that is masked and the output slot.
void hard_shrink(Lowering& op) {
  const double threshold = op.real("threshold");
  refuseIf(threshold < 0 && op.writtenBefore(2, 0), "with a negative threshold, Paddle 1 doubled the values near zero");
  Call call = op.builder().call(op.argument(0) == "X" ? "hardshrink" : "hardshrink_grad",
                                {{"x", op.input("X")}, {"threshold", threshold}});
  if (call.takes("out_grad")) {
    call.set("out_grad", op.input(op.argument(0)));
  }
  op.output(op.argument(1), op.run(std::move(call)));
}

/// Some releases left the batch axis out of a slope for each element; PIR demands it.
void prelu(Lowering& op) {
  Call call = op.mapped();
  const Tensor alpha = call.tensor("alpha");
  if (op.text("mode") == "element" && alpha.rank() + 1 == call.tensor("x").rank()) {
    call.set("alpha", unsqueeze(alpha, {0}));
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
