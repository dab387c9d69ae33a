#include <charconv>

#include "translator/rewrites/broadcast.h"

namespace pirbridge::rewrites {

namespace {

/// Legacy kernels took floats within 1e-8 for equal. From 3.1, PIR's compare exactly.
Tensor nearlyEqual(const OperandPair& operands) {
  constexpr double kTolerance = 1e-8;
  const auto [x, y] = operands;
  const Tensor same = binary("equal", x, y);
  if (x.dtype() != DType::F32 && x.dtype() != DType::F64) {
    return same;
  }
  // Two infinities are equal, though their difference is NaN.
  return binary("logical_or", same, binary("less_than", unary("abs", x - y), kTolerance));
}

/// Paddle 2 writes a tolerance as text, to keep all its digits.
double numberIn(const std::string& text) {
  double number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  refuseIf(error != std::errc() || stop != end, "the tolerance {} is no number", quoted(text));
  return number;
}

}  // namespace

void equality(Lowering& op) { op.output("Out", nearlyEqual(alignedOperands(op))); }

void inequality(Lowering& op) {
  const OperandPair operands = alignedOperands(op);
  op.output("Out", isFloating(operands.x.dtype()) ? unary("logical_not", nearlyEqual(operands))
                                                  : binary("not_equal", operands.x, operands.y));
}

void equality_throughout(Lowering& op) { op.output("Out", reduce("all", nearlyEqual(alignedOperands(op)), {})); }

void closeness(Lowering& op) {
  Call call = op.mapped();
  for (const std::string_view name : {"rtol", "atol"}) {
    if (const auto* text = call.get(name).constant().getIf<std::string>()) {
      call.set(name, numberIn(*text));
    }
  }
  op.finish(std::move(call));
}

/// One answer for a whole tensor. The words are the test of an element and the reduction.
void test_throughout(Lowering& op) {
  Tensor x = op.input("X");
  if (x.type().kind == Type::Kind::Rows) {
    x = unary("get_tensor_from_selected_rows", x);
  }
  op.output("Out", reshape(reduce(op.argument(1), unary(op.argument(0), x), {}), Ints{1}));
}

}  // namespace pirbridge::rewrites
