#include "translator/forward/rewrites/creation.h"

namespace pirbridge::rewrites {
namespace {

void warnOfOldGenerator(Lowering& op) {
  if (op.integer("seed") != 0 && op.writtenBefore(2, 0)) {
    op.warn("Paddle 1.x drew another sequence from this seed; the distribution is the same");
  }
}

/// The mapped call, with the shape that the legacy kernel would choose.
Call shapedDraw(Lowering& op) {
  warnOfOldGenerator(op);
  Call call = op.mapped();
  if (op.hasInput("Input")) {
    call.set("shape", batchSizeLikeShape(op));
  } else if (op.hasInput("ShapeTensor") && !op.hasInput("ShapeTensorList")) {
    if (Ints dims = op.ints("shape"); !dims.empty() && !op.writtenBefore(2, 3)) {
      call.set("shape", std::move(dims));
    }
  }
  return call;
}

Tensor uniformBetween(Lowering& op, const Argument& shape, double low, double high, DType dtype, int64_t seed) {
  return op.run(op.builder().call(
      "uniform",
      {{"shape", shape}, {"min", low}, {"max", high}, {"dtype", dtype}, {"seed", seed}, {"place", Place::Undefined}}));
}

}  // namespace

void gaussian_random(Lowering& op) { op.finish(shapedDraw(op)); }

void uniform_random(Lowering& op) {
  const Tensor drawn = op.run(shapedDraw(op));
  const int64_t count = op.integer("diag_num");
  const int64_t gap = op.integer("diag_step");
  const double value = op.real("diag_val");
  if (count == 0) {
    op.output("Out", drawn);
    return;
  }
  refuseIf(count < 0 || gap < 0, "diag_num {} and diag_step {} must not be negative", count, gap);
  const int64_t step = addDims(gap, 1);
  const Tensor marked = op.emit("set_value", {{"x", flatten(drawn)},
                                              {"starts", Ints{0}},
                                              {"ends", Ints{multiplyDims(count, step)}},
                                              {"steps", Ints{step}},
                                              {"axes", Ints{0}},
                                              {"decrease_axes", Ints{}},
                                              {"none_axes", Ints{}},
                                              {"shape", Ints{1}},
                                              {"values", Floats{value}}});
  op.output("Out", reshapeLike(marked, drawn));
}

/// Paddle 2 cut at two standard deviations from the mean; Paddle 3 cuts at the values `a` and `b`.
void truncated_gaussian_random(Lowering& op) {
  warnOfOldGenerator(op);
  Call call = op.mapped();
  if (op.hasAttr("a") || !op.writtenBefore(3, 0)) {
    op.finish(std::move(call));
    return;
  }
  call.set("mean", 0.0);
  call.set("std", 1.0);
  op.output("Out", scale(op.run(std::move(call)), op.real("std"), op.real("mean")));
}

/// PIR's randint takes no seed. A float64 uniform draws the same 64 bits for each element, which scale to the same
/// integer.
void randint(Lowering& op) {
  Call call = shapedDraw(op);
  if (op.integer("seed") == 0) {
    op.finish(std::move(call));
    return;
  }
  const double low = op.real("low");
  const double high = op.real("high");
  refuseIf(low >= high, "low {} is not below high {}", low, high);
  const DType dtype = op.dtype("dtype");
  // From 2.3 the kernel got these two attributes in each other's place, so every seed gave one sequence.
  const int64_t seed = op.writtenBefore(2, 3) ? op.integer("seed") : legacyCodeOf(dtype);
  const Tensor fraction = uniformBetween(op, call.get("shape"), 0, 1, DType::F64, seed);
  op.output("Out", cast(unary("floor", fraction * (high - low)) + low, dtype));
}

/// For each row, the first column at which the running sum passes a random number; else the last.
void sampling_id(Lowering& op) {
  warnOfOldGenerator(op);
  const Tensor x = op.input("X");
  refuseIf(x.rank() != 2, "X must be a matrix, not {}", show(x.type()));
  const Tensor drawn = uniformBetween(op, intList({currentExtentOf(x, 0), 1}), op.real("min"), op.real("max"),
                                      x.dtype(), op.integer("seed"));
  const Tensor passed = cast(binary("greater_than", cumsum(x, 1), drawn), DType::I64);
  const Tensor before = binary("equal", cumsum(slice(passed, 1, 0, -1), 1), 0.0);
  op.output("Out", reduce("sum", cast(before, DType::I64), {1}));
}

void dropout_op(Lowering& op) {
  Call call = op.mapped();
  if (call.constant("fix_seed").asBool() && !call.constant("is_test").asBool()) {
    warnOfOldGenerator(op);
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
