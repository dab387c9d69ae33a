#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

void checkBitLength(const Inference& op) {
  const int64_t bits = op.integer("bit_length");
  expect(bits >= 1 && bits <= 16, "the bit length {} is not between 1 and 16", bits);
}

/// The kernels know the first two axes only.
int64_t channelCount(const Inference& op) {
  const int64_t axis = op.integer("quant_axis");
  expect(axis == 0 || axis == 1, "quant_axis is {}, not 0 or 1", axis);
  return dimAt(op.dims("x"), axis);
}

/// The running sums from which training takes the scale.
void typeRunningSums(Inference& op) {
  if (op.has("in_state")) {
    op.result("out_state", op.type("in_state"));
  }
  if (op.has("in_accum")) {
    op.result("out_accum", op.type("in_accum"));
  }
}

}  // namespace

void fake_quantize(Inference& op) {
  checkBitLength(op);
  op.result("out", op.type("x"));
  op.result("out_scale", op.type("x").withDims({op.has("quant_axis") ? channelCount(op) : 1}));
  typeRunningSums(op);
}

void moving_average_abs_max_scale(Inference& op) {
  op.result("out", op.type("x"));
  op.result("out_scale", op.type("x").withDims({1}));
  typeRunningSums(op);
}

void quantize_linear(Inference& op) {
  checkBitLength(op);
  const Type& scale = op.type("scale");
  op.result("y", op.type("x").withDType(scale.dtype));
  if (op.integer("quant_axis") >= 0) {
    const int64_t channels = channelCount(op);
    expect(mayEqual(product(scale.dims), channels), "{} scales do not fit {} channels", product(scale.dims), channels);
  }
  if (!op.flag("is_test")) {
    op.result("out_scale", scale);
    typeRunningSums(op);
  }
}

void dequantize(Inference& op) {
  const std::string_view table = op.has("dict") ? "dict" : "scale";
  expect(op.dtype(table) == DType::F32, "{} is {}, not f32", table, nameOf(op.dtype(table)));
  op.result(op.type("x").withDType(DType::F32));
}

}  // namespace pirbridge::infermeta
