#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

/// Its table arguments are operands of one dtype that are broadcast together.
void broadcast_of(Inference& op) {
  Type type = op.type(op.argument(0));
  for (size_t i = 1; i < op.argumentCount(); ++i) {
    const Type& other = op.type(op.argument(i));
    expect(other.dtype == type.dtype, "the dtypes {} and {} differ", nameOf(type.dtype), nameOf(other.dtype));
    type.dims = broadcast(type.dims, other.dims);
  }
  op.result(std::move(type));
}

void atan2(Inference& op) {
  const DType dtype = op.dtype("x");
  op.result(Type::dense(isInteger(dtype) ? DType::F64 : dtype, broadcast(op.dims("x"), op.dims("y"))));
}

/// Paddle declares the result of integers as an integer too, but its kernel gives float32.
void exp_or_log(Inference& op) {
  const Type& x = op.type("x");
  op.result(isInteger(x.dtype) ? x.withDType(DType::F32) : x);
}

/// It follows a counter, which programs use to index tensor arrays.
void increment(Inference& op) {
  expect(mayEqual(product(op.dims("x")), 1), "{} is not one element", showDims(op.dims("x")));
  op.result(op.type("x"));
  constexpr int64_t kExactInFloat = 1 << 24;
  pir::Content content = op.operand("x").content;
  const double step = op.real("value");
  if (content.ints.size() == 1 && content.ints[0] && *content.ints[0] >= 0 && *content.ints[0] < kExactInFloat &&
      (step == 1 || step == -1)) {
    *content.ints[0] += static_cast<int64_t>(step);
    op.content(std::move(content));
  }
}

}  // namespace pirbridge::infermeta
