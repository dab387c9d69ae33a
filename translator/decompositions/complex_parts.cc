// Ops whose kernels for complex numbers are recent. Each decomposition leaves an op on other numbers as it is.

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

Tensor complexOf(Tensor real, Tensor imaginary) {
  return real.builder().op("complex", {{"real", real}, {"imag", imaginary}});
}

bool readsComplex(const Decomposing& op, std::string_view operand) { return isComplex(op[operand].dtype()); }

}  // namespace

/// For an op that treats the real and the imaginary parts alike. Its complex operands are `x` and perhaps `y`.
void on_each_part(Decomposing& op) {
  if (!readsComplex(op, "x")) {
    return;
  }
  const auto resultFor = [&](std::string_view part) -> Tensor {
    Call call = op.builder().callLike(op.name(), op.source());
    call.set("x", unary(part, op["x"]));
    if (op.takes("y")) {
      call.set("y", unary(part, op["y"]));
    }
    return op.builder().emit(std::move(call));
  };
  op.replace(complexOf(resultFor("real"), resultFor("imag")));
}

/// For a test such as `isnan`. The word is the logical op that joins its results for the two parts.
void test_each_part(Decomposing& op) {
  if (readsComplex(op, "x")) {
    op.replace(
        binary(op.argument(0), unary(op.name(), unary("real", op["x"])), unary(op.name(), unary("imag", op["x"]))));
  }
}

/// For an op that asks only whether an element is 0. The word is that operand.
void truth_of_complex(Decomposing& op) {
  if (const std::string_view operand = op.argument(0); readsComplex(op, operand)) {
    op.set(operand, cast(unary("abs", op[operand]), DType::Bool));
  }
}

/// For `assign_value_`.
void complex_constant(Decomposing& op) {
  if (!isComplex(op.resultType().dtype)) {
    return;
  }
  Floats parts;
  for (const Complex& number : op.attr("values").asComplexes()) {
    parts.push_back(number.real);
    parts.push_back(number.imag);
  }
  const Ints dims = joined(op.attr("shape").asInts(), {2});
  op.replace(unary("as_complex", op.builder().constant(dims, parts, realOf(op.resultType().dtype))));
}

}  // namespace pirbridge::decompositions
