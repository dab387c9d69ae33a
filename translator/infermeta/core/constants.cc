// Ops that make a tensor from numbers or from another's shape.

#include <algorithm>
#include <cmath>

#include "translator/infermeta/content.h"

namespace pirbridge::infermeta {
namespace {

void constant(Inference& op, Ints dims, const Attribute& values) {
  expect(op.dtype("dtype") != DType::Undefined, "a constant needs a dtype");
  Type type = Type::dense(op.dtype("dtype"), std::move(dims));
  op.content(contentOf(type, values));
  op.result(std::move(type));
}

/// A one-element operand's value; none if it is not known.
Attribute scalarOperand(const Inference& op, std::string_view name) {
  if (restsOnDims(op.operand(name))) {
    return {};
  }
  if (const auto integer = op.knownInt(name)) {
    return *integer;
  }
  const auto real = op.knownReal(name);
  return real ? Attribute(*real) : Attribute();
}

}  // namespace

void full(Inference& op) {
  if (op.name() == "full") {
    const Ints dims = op.ints("shape");
    expect(allKnown(dims), "a constant cannot have the shape {}", shown(op.attr("shape")));
    constant(op, dims, op.attr("value"));
  } else {
    constant(op, op.shape("shape"), restsOnDims(op.operand("shape")) ? Attribute() : scalarOperand(op, "value"));
  }
}

void full_int_array(Inference& op) { constant(op, {static_cast<int64_t>(op.attr("value").size())}, op.attr("value")); }

void assign_value(Inference& op) {
  const Ints dims = op.ints("shape");
  const size_t count = op.attr("values").size();
  expect(product(dims) == count, "{} values do not fit the shape {}", count, shown(dims));
  constant(op, dims, op.attr("values"));
}

void full_like(Inference& op) {
  const DType dtype = op.dtype("dtype");
  op.result(op.type("x").withDType(dtype == DType::Undefined ? op.dtype("x") : dtype));
}

void arange(Inference& op) {
  const auto start = op.knownReal("start");
  const auto end = op.knownReal("end");
  const auto step = op.knownReal("step");
  expect(step != 0.0, "the step is 0");
  int64_t count = kUnknown;
  if (start && end && step) {
    const bool isSingle = op.dtype("dtype") == DType::F32;
    const double steps =
        isSingle ? static_cast<float>(*end - *start) / static_cast<float>(*step) : (*end - *start) / *step;
    count = dimFrom(std::max(std::ceil(steps), 0.0));
  }
  op.result(Type::dense(op.dtype("dtype"), {count}));
}

void shape(Inference& op) {
  const Ints& dims = op.dims("input");
  op.result(Type::dense(op.name() == "shape" ? DType::I32 : DType::I64, {op.rank("input")}));
  pir::Content content{.fromDims = true};
  for (const int64_t dim : dims) {
    content.ints.push_back(isKnown(dim) ? std::optional(dim) : std::nullopt);
  }
  op.content(std::move(content));
}

void numel(Inference& op) {
  op.result(Type::dense(DType::I64, {}));
  if (const int64_t count = product(op.dims("x")); isKnown(count)) {
    op.content({.ints = {count}, .fromDims = true});
  }
}

}  // namespace pirbridge::infermeta
