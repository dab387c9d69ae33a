#include "translator/forward/rewrites/creation.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "compat/real_from_chars.h"
#include "translator/forward/environment/environment.h"

namespace pirbridge::rewrites {
namespace {

/// A number as a kernel of that dtype stores it.
Attribute storedAs(double value, DType dtype) {
  constexpr double kInt64Limit = 0x1p63;
  if (dtype == DType::Bool) {
    return value != 0;
  }
  if (isInteger(dtype) && std::abs(value) < kInt64Limit) {
    return static_cast<int64_t>(value);
  }
  return value;
}

/// Kernels prefer `str_value`, which has the digits that the float32 `value` lacks.
Attribute fillValue(Lowering& op, DType dtype) {
  const std::string text = op.text("str_value");
  if (text.empty()) {
    const Attribute value = op.attr("value");
    return value.kind() == Attribute::Kind::Float ? storedAs(value.asFloat(), dtype) : value;
  }
  op.ignore("value");
  const char* end = text.data() + text.size();
  int64_t whole = 0;
  if (const auto read = std::from_chars(text.data(), end, whole);
      dtype == DType::I64 && read.ec == std::errc() && read.ptr == end) {
    // From 2.3 the digits passed through a double. Where that overflowed, the result was undefined.
    const Attribute rounded = storedAs(static_cast<double>(whole), dtype);
    const bool isRounded = rounded.kind() == Attribute::Kind::Int && rounded.asInt() != whole;
    return isRounded && !op.writtenBefore(2, 3) ? rounded : Attribute(whole);
  }
  double real = 0;
  refuseIf(realFromChars(text.data(), end, real).ec != std::errc(), "str_value {} is not a number", quoted(text));
  if (!std::isfinite(real) && op.writtenBefore(2, 0)) {
    op.warn("Paddle 1.x read the str_value " + quoted(text) + " as 0, and so does the translation");
    real = 0;
  }
  return storedAs(real, dtype);
}

Tensor filledWith(Lowering& op, const Argument& shape, Tensor value, DType dtype) {
  // paddle2onnx reads only the first tensor of a list.
  const Argument dims = shape.isTensors() ? intList(extentsIn(shape)) : shape;
  return op.emit("full_with_tensor", {{"value", value}, {"shape", dims}, {"dtype", dtype}});
}

bool holdSameElements(const Attribute& some, const Attribute& others, DType dtype) {
  return std::ranges::equal(some.asFloats(), others.asFloats(), [&](double one, double other) {
    const auto stored = [&](double value) {
      return dtype == DType::F64 ? value : static_cast<float>(storedAs(value, dtype).asFloat());
    };
    return stored(one) == stored(other) || (std::isnan(one) && std::isnan(other));
  });
}

}  // namespace

Argument batchSizeLikeShape(Lowering& op) {
  const Tensor input = op.input("Input");
  const Ints dims = op.ints("shape");
  refuseIf(dims.empty(), "its shape is empty");
  Extents shape(dims.begin(), dims.end());
  const int from = normalAxis(op.integer("input_dim_idx"), input.rank());
  const int to = normalAxis(op.integer("output_dim_idx"), static_cast<int>(dims.size()));
  shape[to] = Extent(element(shapeOf(input), 0, from));
  return intList(shape);
}

Attribute listedValues(Lowering& op, DType dtype) {
  Attribute values;
  for (const char* name :
       {"values", "bool_values", "fp16_values", "fp32_values", "fp64_values", "int32_values", "int64_values"}) {
    if (op.hasAttr(name)) {
      Attribute list = op.attr(name);
      // A file for several readers holds the values twice.
      refuseIf(!values.isNone() && list.size() > 0 && !holdSameElements(values, list, dtype),
               "its lists of values disagree");
      if (values.isNone() && list.size() > 0) {
        values = std::move(list);
      }
    }
  }
  if (values.isNone()) {
    return Ints{};
  }
  if (const auto* reals = values.getIf<Floats>(); reals != nullptr && !isFloating(dtype) && !isComplex(dtype)) {
    Ints whole;
    whole.reserve(reals->size());
    for (const double real : *reals) {
      whole.push_back(storedAs(real, dtype).asInt());
    }
    return whole;
  }
  return values;
}

void fill_constant(Lowering& op) {
  refuseIf(op.declaredType("Out").kind == Type::Kind::Rows, "no PIR op fills a SelectedRows");
  op.ignore("place_type");
  const DType dtype = op.dtype("dtype");
  const Argument shape = op.attrOrTensor("shape", {"ShapeTensor", "ShapeTensorList"});
  if (const Tensor value = op.optionalInput("ValueTensor")) {
    op.ignore("value");
    op.ignore("str_value");
    op.output("Out", filledWith(op, shape, value, dtype));
    return;
  }
  const Attribute value = fillValue(op, dtype);
  const Attribute dims = shape.folded();
  op.output("Out", dims.isNone() ? filledWith(op, shape, op.builder().full({1}, value, dtype), dtype)
                                 : op.builder().full(dims.asInts(), value, dtype));
}

/// ONNX export rejects full_batch_size_like, so it serves only where the batch is a count of sequences.
void fill_constant_batch_size_like(Lowering& op) {
  const DType dtype = op.dtype("dtype");
  const Attribute value = fillValue(op, dtype);
  if (op.declaredLodLevel("Input") > 0 && op.integer("input_dim_idx") == 0) {
    Call call = op.mapped();
    call.set("value", value);
    op.finish(std::move(call));
    return;
  }
  op.output("Out", filledWith(op, batchSizeLikeShape(op), op.builder().full({1}, value, dtype), dtype));
}

/// Before 2.6 fill_any had one attribute for integers and one for the rest.
void fill_any(Lowering& op) {
  Call call = op.mapped();
  const char* typed = isInteger(call.tensor("x").dtype()) ? "value_int" : "value_float";
  if (op.hasAttr(typed)) {
    call.set("value", op.attr(typed));
  }
  op.ignore("value_int");
  op.ignore("value_float");
  op.finish(std::move(call));
}

/// The zero gradient of an op whose result does not depend on its input's elements.
void constant_gradient(Lowering& op) { op.output("X@GRAD", fullLike(op.input("Out@GRAD"), 0)); }

void assign_value(Lowering& op) {
  const DType dtype = op.dtype("dtype");
  op.output("Out", op.builder().constant(op.ints("shape"), listedValues(op, dtype), dtype));
}

void fill_op(Lowering& op) {
  const DType dtype = op.dtype("dtype");
  const Ints dims = op.ints("shape");
  op.output("Out", cast(op.builder().constant(dims, op.floats("value"), DType::F32), dtype));
}

/// Its table arguments are the operands that must have the result's dtype. The first gives that dtype by default.
void range_or_linspace(Lowering& op) {
  Call call = op.mapped();
  DType dtype = op.dtype("dtype");
  if (dtype == DType::Undefined) {
    dtype = call.tensor(op.argument(0)).dtype();
  }
  call.set("dtype", dtype);
  for (size_t i = 0; i < op.argumentCount(); ++i) {
    call.set(op.argument(i), cast(call.tensor(op.argument(i)), dtype));
  }
  op.finish(std::move(call));
}

void share_buffer(Lowering& op) {
  const Tensors inputs = op.inputs("X");
  for (const char* slot : {"Out", "XOut"}) {
    Tensors copies;
    copies.reserve(inputs.size());
    for (const Tensor input : inputs) {
      copies.push_back(copy(input));
    }
    op.outputs(slot, copies);
  }
}

void transfer_layout(Lowering& op) {
  constexpr int64_t kChannelsLast = 1;
  constexpr int64_t kChannelsFirst = 2;
  refuseIf(op.writtenBefore(2, 4), "releases before 2.4 numbered layouts in more than one way");
  const int64_t from = op.integer("src_layout");
  const int64_t to = op.integer("dst_layout");
  const bool toLast = to == kChannelsLast && from != kChannelsLast && from <= kChannelsFirst;
  const bool toFirst = to == kChannelsFirst && from == kChannelsLast;
  refuseIf(!toLast && !toFirst, "only NCHW and NHWC can be exchanged, not the layouts {} and {}", from, to);
  op.output("Out", transpose(op.input("X"), toLast ? Ints{0, 2, 3, 1} : Ints{0, 3, 1, 2}));
}

/// A later write to either variable changes both.
void share_data(Lowering& op) {
  op.finish(op.mapped());
  if (op.hasOutput("Out")) {
    op.environment().sharedMemory().share(*op.source().input("X")[0], *op.source().output("Out")[0], op.source());
  }
}

}  // namespace pirbridge::rewrites
