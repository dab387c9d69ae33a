// OpenVINO computes int64 in 32 bits, and float64 in float32.

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

/// For a constant. The largest integers stand for "no bound", and still do when they are cut to 32 bits.
void integers_fit_32_bits(Decomposing& op) {
  constexpr double kUnbounded = 0x1p62;
  const auto fits = [](double value) {
    return (value >= INT32_MIN && value <= INT32_MAX) || std::abs(value) >= kUnbounded;
  };
  const Attribute& values = op.attr(op.takes("values") ? "values" : "value");
  refuseIf(op.resultType().dtype == DType::I64 && !std::ranges::all_of(values.asFloats(), fits),
           "it holds an integer of more than 32 bits");
}

/// For a `topk` of int64. A stable sort is a second sort by keys that reach the square of the length.
void keys_fit_32_bits(Decomposing& op) {
  constexpr int64_t kLongest = 46'340;
  const int64_t length = op["x"].dim(op.integer("axis"));
  refuseIf(length > kLongest && op.intsIn("k") == Ints{length}, "it sorts more than {} integers", kLongest);
}

/// For `isinf` and `isfinite` in float64, whose infinities become the largest float32 on their way in.
void largest_float_as_infinite(Decomposing& op) {
  const std::string_view comparison = op.name() == "isinf" ? "greater_equal" : "less_than";
  op.replace(binary(comparison, unary("abs", op["x"]), std::numeric_limits<float>::max()));
}

/// For `atan2`, which OpenVINO computes from a quotient.
void angle_of_origin_as_zero(Decomposing& op) {
  const Tensor isOrigin = binary("less_equal", unary("abs", op["x"]) + unary("abs", op["y"]), 0);
  op.set("y", op["y"] + cast(isOrigin, op["y"].dtype()));
}

/// OpenVINO's sum keeps the dtype of its operand.
void sum_in_result_dtype(Decomposing& op) {
  if (op["x"].dtype() != op.resultType().dtype) {
    op.set("x", cast(op["x"], op.resultType().dtype));
  }
}

/// For `clip`.
void with_ordered_bounds(Decomposing& op) {
  const double low = Argument(op["min"]).folded().asFloat();
  const double high = Argument(op["max"]).folded().asFloat();
  refuseIf(!(low <= high), "its bounds are {} and {}", low, high);
}

/// OpenVINO fuses the arithmetic after a reduction of integers into it, and then skips part of the result. It reduces
/// integers in float32 in any case.
void reduce_integers_as_floats(Decomposing& op) {
  const Type result = op.resultType();
  if (product(result.dims) == 1 || !isInteger(result.dtype)) {
    return;
  }
  Call call = op.builder().callLike(op.name(), op.source());
  call.set("x", cast(op["x"], DType::F32));
  if (op.takes("dtype")) {
    call.set("dtype", DType::Undefined);
  }
  op.replace(cast(op.builder().emit(std::move(call)), result.dtype));
}

}  // namespace pirbridge::decompositions
