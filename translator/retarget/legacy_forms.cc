#include <algorithm>
#include <array>

#include "translator/infermeta/dims.h"
#include "translator/retarget/source_op.h"

namespace pirbridge::retargeting {
namespace {

Tensor gatedSilu(const SourceOp& op) {
  const Tensors halves = op["y"] ? Tensors{op["x"], op["y"]} : splitEvenly(op["x"], 2, -1);
  return unary("silu", halves[0]) * halves[1];
}

Tensor copiedSign(const SourceOp& op) {
  const Tensor y = op["y"];
  if (!isFloating(y.dtype())) {
    return {};
  }
  // The reciprocal tells -0 from 0.
  const Tensor isNegative = binary("less_than", y + unary("reciprocal", y), 0);
  return unary("abs", op["x"]) * scale(cast(isNegative, op["x"].dtype()), -2, 1);
}

Tensor addedProducts(const SourceOp& op) {
  return (op["input"] * op.real("beta")) + (matmul(op["x"], op["y"]) * op.real("alpha"));
}

Tensor logGamma(const SourceOp& op) { return unary("lgamma", op["x"]); }
Tensor movedCopy(const SourceOp& op) { return copy(op["x"]); }
Tensor anyElementsLike(const SourceOp& op) { return fullLike(op["x"], 0, op.resultType().dtype); }

Tensor thresholded(const SourceOp& op) {
  if (op.real("value") == 0) {
    return {};
  }
  const Tensor x = op["x"];
  return where(binary("greater_than", x, op.real("threshold")), x, fullLike(x, op.real("value")));
}

Tensor plainSigmoidLoss(const SourceOp& op) {
  refuseIf(static_cast<bool>(op["pos_weight"]), "Paddle 2.6 applies pos_weight to another term");
  return {};
}

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

/// Follows an integer tensor back to constants and to ops that give positions, through at most `budget` ops.
bool cannotBeNegative(const pir::Value* value, KnownSigns& signs, int& budget) {
  if (value == nullptr || value->op == nullptr || --budget < 0) {
    return false;
  }
  const pir::Op& op = *value->op;
  const auto holds = [&](const pir::Value* operand) { return cannotBeNegative(operand, signs, budget); };
  if (isAmong(op.name(), {"full", "full_int_array", "assign_value", "assign_value_"})) {
    const auto [known, isNew] = signs.try_emplace(&op);
    if (isNew) {
      const Floats numbers = op.attr(op.name().starts_with("full") ? "value" : "values").asFloats();
      known->second = std::ranges::all_of(numbers, [](double number) { return number >= 0; });
    }
    return known->second;
  }
  if (isAmong(op.name(), {"topk", "argsort", "multiclass_nms3", "matrix_nms"})) {
    return value->index > 0;
  }
  if (isAmong(op.name(), {"assign", "cast", "expand", "flatten", "gather", "gather_nd", "reshape", "slice", "squeeze",
                          "strided_slice", "tile", "transpose", "unsqueeze", "concat", "stack", "builtin.split"})) {
    return holds(op.operands.at(0));
  }
  if (isAmong(op.name(), {"builtin.combine", "add", "multiply", "floor_divide", "remainder", "arange", "scale"})) {
    return std::ranges::all_of(op.operands, holds) && (op.name() != "scale" || op.attr("bias").asFloat() >= 0);
  }
  return isAmong(op.name(), {"argmax", "argmin", "nms", "nonzero", "shape", "shape64"});
}

/// Paddle 3 counts a negative index from the end. Paddle 2.6 fails on it, or reads outside the tensor.
void countFromStart(const SourceOp& op, Call& call, std::string_view name, Tensor x, int64_t firstAxis, int64_t axes) {
  const Tensor index = call.tensor(name);
  if (int budget = 200; cannotBeNegative(&index.value(), op.signs, budget)) {
    return;
  }
  const Tensor sizes = cast(slice(shapeOf(x), 0, firstAxis, firstAxis + axes), index.dtype());
  const Tensor isNegative = cast(binary("less_than", index, 0), index.dtype());
  call.set(name, index + (isNegative * (index.rank() == 0 ? reshape(sizes, Ints()) : sizes)));
}

void indexAlongAxis(const SourceOp& op, Call& call) {
  const Tensor x = call.tensor(call.takes("arr") ? "arr" : "x");
  const std::string_view index = call.takes("indices") ? "indices" : "index";
  if (x.rank() == 0) {
    return;
  }
  if (!call.takes("axis")) {
    countFromStart(op, call, index, x, 0, 1);
    return;
  }
  const Tensor given = call.tensor("axis");
  refuseIf(given && (given.value().op == nullptr || given.value().op->name() != "full"), "its axis is computed");
  const int64_t axis = given ? given.value().op->attr("value").asInt() : op.op.attr("axis").asInt();
  const int normal = normalAxis(axis, x.rank());
  if (given && axis < 0) {
    call.set("axis", op.builder.full({1}, normal, DType::I32));
  }
  countFromStart(op, call, index, x, normal, 1);
}

void indexOfCoordinates(const SourceOp& op, Call& call) {
  const int64_t axes = op["index"].dim(-1);
  refuseIf(!isKnown(axes), "the last dim of its index is not known");
  if (axes > 0) {
    countFromStart(op, call, "index", op["x"], 0, axes);
  }
}

constexpr auto kLegacyForms = std::to_array<Form>({
    {"swiglu", gatedSilu},
    {"copysign", copiedSign},
    {"baddbmm", addedProducts},
    {"gammaln", logGamma},
    {"memcpy", movedCopy},
    {"empty_like", anyElementsLike},
    {"thresholded_relu", thresholded},
    {"sigmoid_cross_entropy_with_logits", plainSigmoidLoss},
    {"gather", nullptr, indexAlongAxis},
    {"index_add", nullptr, indexAlongAxis},
    {"index_select", nullptr, indexAlongAxis},
    {"put_along_axis", nullptr, indexAlongAxis},
    {"scatter", nullptr, indexAlongAxis},
    {"take_along_axis", nullptr, indexAlongAxis},
    {"gather_nd", nullptr, indexOfCoordinates},
    {"scatter_nd_add", nullptr, indexOfCoordinates},
});

}  // namespace

std::span<const Form> formsForLegacy() { return kLegacyForms; }

}  // namespace pirbridge::retargeting
