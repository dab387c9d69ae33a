#include "translator/infermeta/image.h"

namespace pirbridge::infermeta {
namespace {

/// Half-precision kernels keep their statistics in float32.
Type statistic(const Inference& op, Ints dims) {
  const DType dtype = op.dtype("x");
  return Type::dense(dtype == DType::F16 || dtype == DType::BF16 ? DType::F32 : dtype, std::move(dims));
}

/// The length that each of these operands has, if it is given.
int64_t commonLength(const Inference& op, int64_t length, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (op.has(name)) {
      const int64_t own = op.dims(name, 1)[0];
      expect(mayEqual(own, length), "{} has {} elements, not {}", name, own, length);
      length = unify(own, length);
    }
  }
  return length;
}

Image imageOf(const Inference& op, std::string_view layout) {
  return {op.dims("x"), !namesChannelsFirst(op.text(layout))};
}

void typeAffineGradients(Inference& op, int64_t length) {
  op.result("x_grad", op.type("x"));
  op.result("scale_grad", op.has("scale") ? op.type("scale") : statistic(op, {length}));
  op.result("bias_grad", op.has("bias") ? op.type("bias") : statistic(op, {length}));
}

int firstNormalizedAxis(const Inference& op) {
  const int64_t axis = op.integer("begin_norm_axis");
  expect(axis > 0 && axis < op.rank("x"), "begin_norm_axis {} is not between 1 and {}", axis, op.rank("x") - 1);
  return static_cast<int>(axis);
}

}  // namespace

void batch_norm(Inference& op) {
  const int64_t channels = commonLength(op, imageOf(op, "data_format").channels, {"scale", "bias"});
  op.result("out", op.type("x"));
  op.result("mean_out", op.type("mean"));
  op.result("variance_out", op.type("variance"));
  op.result("saved_mean", statistic(op, {channels}));
  op.result("saved_variance", statistic(op, {channels}));
  // Only cuDNN fills it, but the CPU kernel writes to it when it trains.
  op.result("reserve_space", Type::dense(DType::U8, {kUnknown}));
}

void layer_norm(Inference& op) {
  const int axis = firstNormalizedAxis(op);
  commonLength(op, product(op.dims("x"), axis, op.rank("x")), {"scale", "bias"});
  op.result("out", op.type("x"));
  op.result("mean", statistic(op, subDims(op.dims("x"), 0, axis)));
  op.result("variance", statistic(op, subDims(op.dims("x"), 0, axis)));
}

void layer_norm_grad(Inference& op) {
  typeAffineGradients(op, product(op.dims("x"), firstNormalizedAxis(op), op.rank("x")));
}

void group_norm(Inference& op) {
  Image image = imageOf(op, "data_format");
  image.channels = commonLength(op, image.channels, {"scale", "bias"});
  const int64_t groups = op.integer("groups");
  expect(groups > 0 && (!isKnown(image.channels) || image.channels % groups == 0),
         "{} channels do not make {} equal groups", image.channels, groups);
  op.result("y", op.type("x").withDims(image.dims()));
  op.result("mean", statistic(op, {image.batch, groups}));
  op.result("variance", statistic(op, {image.batch, groups}));
}

void instance_norm(Inference& op) {
  const Image image(op.dims("x"), false);
  const int64_t instances = multiplyDims(image.batch, commonLength(op, image.channels, {"scale", "bias"}));
  op.result("y", op.type("x"));
  op.result("saved_mean", statistic(op, {instances}));
  op.result("saved_variance", statistic(op, {instances}));
}

void instance_norm_grad(Inference& op) { typeAffineGradients(op, dimAt(op.dims("x"), 1)); }

void affine_channel(Inference& op) {
  commonLength(op, imageOf(op, "data_layout").channels, {"scale", "bias"});
  op.result(op.type("x"));
}

}  // namespace pirbridge::infermeta
