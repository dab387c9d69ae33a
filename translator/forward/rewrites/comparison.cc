#include <charconv>

#include "compat/real_from_chars.h"
#include "translator/forward/broadcast.h"

namespace pirbridge::rewrites {

namespace {

/// Paddle 2 writes a tolerance as text, to keep all its digits.
double numberIn(const std::string& text) {
  double number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = realFromChars(text.data(), end, number);
  refuseIf(error != std::errc() || stop != end, "the tolerance {} is no number", quoted(text));
  return number;
}

}  // namespace

void equal_all(Lowering& op) {
  const OperandPair operands = alignedOperands(op);
  op.output("Out", reduce("all", binary("equal", operands.x, operands.y), {}));
}

void allclose(Lowering& op) {
  Call call = op.mapped();
  for (const std::string_view name : {"rtol", "atol"}) {
    // The kernels take a tolerance in float64 only.
    if (const Tensor given = call.tensor(name)) {
      call.set(name, cast(given, DType::F64));
    } else {
      const Attribute value = call.constant(name);
      const auto* text = value.getIf<std::string>();
      call.set(name, op.builder().full({1}, text != nullptr ? numberIn(*text) : value.asFloat(), DType::F64));
    }
  }
  op.finish(std::move(call));
}

/// One answer for a whole tensor. Its table arguments are the elementwise test and the reduction.
void isfinite_isinf_isnan(Lowering& op) {
  Tensor x = op.input("X");
  if (x.type().kind == Type::Kind::Rows) {
    x = unary("get_tensor_from_selected_rows", x);
  }
  op.output("Out", reshape(reduce(op.argument(1), unary(op.argument(0), x), {}), Ints{1}));
}

}  // namespace pirbridge::rewrites
