// Ops whose result depends on what happens at a bound or between equal elements. The last word in the brackets names
// the meaning that is kept.

#include "translator/build/rounding.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

Tensor keptWhere(Tensor condition, Tensor values) { return values * cast(condition, values.dtype()); }

Attribute foldedOperand(const Decomposing& op, std::string_view name) { return Argument(op[name]).folded(); }

}  // namespace

/// The words are the operand that is masked, and the comparison of |x| with the threshold under which it is kept.
void hardshrink_by_mask(Decomposing& op) {
  op.replace(keptWhere(binary(op.argument(1), unary("abs", op["x"]), op.real("threshold")), op[op.argument(0)]));
}

/// The words are the operand that holds the incoming gradient, and whether it passes at the bounds: `open` or `closed`.
void clip_grad_by_mask(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor incoming = op[op.argument(0)];
  const bool isOpen = op.argument(1) == "open";
  const Attribute low = foldedOperand(op, "min");
  const Attribute high = foldedOperand(op, "max");
  if (isOpen && x.dtype() == DType::F32 && !low.isNone() && !high.isNone()) {
    op.replace(op.builder().op("hardtanh_grad", {{"x", x}, {"out_grad", incoming}, {"t_min", low}, {"t_max", high}}));
    return;
  }
  const auto bound = [&](std::string_view name, const Attribute& constant) {
    return constant.isNone() ? cast(reshape(op[name], Ints{}), x.dtype()) : scalarLike(x, constant.asFloat());
  };
  const Tensor aboveLow = binary(isOpen ? "greater_than" : "greater_equal", x, bound("min", low));
  const Tensor belowHigh = binary(isOpen ? "less_than" : "less_equal", x, bound("max", high));
  op.replace(where(binary("logical_and", aboveLow, belowHigh), incoming, fullLike(incoming, 0)));
}

/// For the gradients of `maximum` and `minimum`. The words are the comparisons of x with y under which x and y get the
/// gradient, and `halved` if each gets half of it at a tie.
void binary_extremum_grad(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  const Tensor incoming = op["out_grad"];
  const Tensor atTies = op.argument(2) == "halved" ? keptWhere(exactlyEqual(x, y), incoming) * 0.5 : Tensor();
  const auto shareOf = [&](Tensor operand, std::string_view comparison) {
    const Tensor won = keptWhere(binary(comparison, x, y), incoming);
    return sumLike(atTies ? won + atTies : won, operand);
  };
  op.replace({shareOf(x, op.argument(0)), shareOf(y, op.argument(1))});
}

/// For the gradients of `max` and `min`. The words are the comparison that finds the elements which reach the extremum,
/// and whether each of them gets the `whole` gradient or they have `shared` it.
void reduced_extremum_grad(Decomposing& op) {
  Builder& builder = op.builder();
  const Tensor x = op["x"];
  const auto spread = [&](Tensor reduced) -> Tensor {
    Call call = builder.callLike("sum_grad", op.source());
    call.set("out_grad", reduced);
    return builder.emit(std::move(call));
  };
  Tensor incoming = op["out_grad"];
  const Tensor reaches = cast(binary(op.argument(0), x, spread(op["out"])), x.dtype());
  if (op.argument(1) == "shared") {
    const Argument axes = op.flag("reduce_all") ? Argument(Ints()) : Argument(op["axis"]);
    const Tensor counts =
        builder.op("sum", {{"x", reaches}, {"axis", axes}, {"dtype", x.dtype()}, {"keepdim", op.flag("keepdim")}});
    incoming = incoming / binary("maximum", counts, 1);
  }
  op.replace(spread(incoming) * reaches);
}

}  // namespace pirbridge::decompositions
