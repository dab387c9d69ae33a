// The operands that stand for attributes, in the forms that paddle2onnx reads.

#include <algorithm>

#include "translator/decompositions/onnx/copies.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"
#include "translator/passes/legality.h"

namespace pirbridge::decompositions {
namespace {

/// The operand as one tensor that some op computes; absent if it is that already.
Tensor asComputedVector(Tensor list) {
  if (list.type().kind == Type::Kind::List) {
    Tensors parts = list.builder().separate(list);
    std::ranges::transform(parts, parts.begin(), [](Tensor part) { return flatten(cast(part, DType::I64)); });
    return concat(parts, 0);
  }
  if (list.rank() != 1) {
    return flatten(list);
  }
  return list.value().op == nullptr ? onnx::renamed(list) : Tensor();
}

/// Absent if the operand can stay.
Tensor inPlainForm(const Decomposing& op, const compat::ValueSpec& spec) {
  const Tensor operand = op[spec.name];
  const Attribute constant = constantUnder(op.source(), spec.name);
  if (spec.kind == compat::ValueKind::Scalar) {
    const bool isHidden = constant.size() == 1 && Decomposing::makerOf(operand, "full") == nullptr;
    return isHidden ? op.builder().full({1}, constant.asFloat(), operand.dtype()) : Tensor();
  }
  if (constant.isNone()) {
    return asComputedVector(operand);
  }
  return Decomposing::makerOf(operand, "full_int_array") == nullptr ? op.builder().intArray(constant.asInts())
                                                                    : Tensor();
}

}  // namespace

/// paddle2onnx takes the first constant that leads to an operand for its value, and reads one tensor of a list.
void plain_attribute_operands(Decomposing& op) {
  for (const compat::ValueSpec& spec : op.source().signature->operands) {
    const bool isAttribute = spec.kind == compat::ValueKind::IntArray || spec.kind == compat::ValueKind::Scalar;
    if (const Tensor plain = isAttribute && op[spec.name] ? inPlainForm(op, spec) : Tensor()) {
      op.set(spec.name, plain);
    }
  }
}

/// For `expand`, which paddle2onnx never lets shrink an axis of one element to none. So the input is cut first.
void cut_before_expanding(Decomposing& op) {
  const Ints& dims = op.resultType().dims;
  const Tensor x = op["x"];
  const int added = static_cast<int>(dims.size()) - x.rank();
  Ints axes;
  for (int axis = 0; axis < std::ssize(dims) && added >= 0; ++axis) {
    if (dims[axis] <= 0 && (axis < added || x.dim(axis - added) == 1 || !isKnown(x.dim(axis - added)))) {
      axes.push_back(axis);
    }
  }
  const Ints stated = op.intsIn("shape");
  if (axes.empty() || (!stated.empty() && std::ranges::count(stated, 0) == 0)) {
    return;
  }
  Builder& builder = op.builder();
  const Tensor sizes = gather(cast(op["shape"], DType::I64), builder.constant({std::ssize(axes)}, axes, DType::I64));
  const Tensor ends = cast(cast(sizes, DType::Bool), DType::I64) * builder.full({}, kToEnd, DType::I64);
  op.set("x", builder.op("slice", {{"input", unsqueeze(x, axisRange(0, added))},
                                   {"starts", Ints(axes.size(), 0)},
                                   {"ends", ends},
                                   {"axes", axes},
                                   {"infer_flags", Ints(axes.size(), -1)},
                                   {"decrease_axis", Ints()}}));
}

/// For `full_with_tensor`, whose value would give its dim to a result that has none.
void value_as_scalar(Decomposing& op) {
  if (op.resultType().rank() == 0) {
    op.replace(cast(reshape(op["value"], Ints{}), op.resultType().dtype));
  }
}

/// For a resize. ONNX Runtime does not load one whose list of sizes has a length that it cannot infer.
void show_number_of_sizes(Decomposing& op) {
  const Tensor size = op["out_size"];
  if (size && size.rank() == 1 && size.dim(0) == op["x"].rank() - 2) {
    op.set("out_size", gather(size, op.builder().constant(size.dims(), axisRange(0, size.dim(0)), DType::I64)));
  }
  if (const Tensor list = op["size_tensor"]) {
    Tensors sizes = op.builder().separate(list);
    std::ranges::transform(sizes, sizes.begin(), [](Tensor each) { return reshape(each, Ints{}); });
    op.set("size_tensor", op.builder().combine(sizes));
  }
}

/// For `multinomial`, whose weights ONNX takes for logarithms.
void draw_by_logarithms(Decomposing& op) { op.set("x", unary("log", op["x"])); }

}  // namespace pirbridge::decompositions
