// Normalisations, and dropout in test mode.

#include <algorithm>

#include "translator/infermeta/image.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// How many channels a local response, and how many rounds a spectral norm, may be written out for.
constexpr int64_t kMostTerms = 64;

void refuseReadStatistics(const Decomposing& op) {
  const auto& results = op.source().results;
  const auto isRead = [&](pir::Value* result) { return result != nullptr && !op.isUnread({op.builder(), result}); };
  refuseIf(std::any_of(results.begin() + 1, results.end(), isRead), "its statistics are read");
}

int channelAxisOf(const Decomposing& op) {
  return Image(op["x"].dims(), op.takes("data_format") && !namesChannelsFirst(op.text("data_format"))).channelAxis();
}

/// A vector that is broadcast along that axis of x.
Tensor perChannel(Tensor vector, Tensor x, int axis) { return unsqueeze(vector, axisRange(1, x.rank() - axis)); }

Tensor withScaleAndBias(const Decomposing& op, Tensor x, int axis) {
  const Tensor scaled = op["scale"] ? x * perChannel(op["scale"], x, axis) : x;
  return op["bias"] ? scaled + perChannel(op["bias"], x, axis) : scaled;
}

struct Standardized {
  Tensor result;
  Tensor mean;
  Tensor variance;
};

Standardized standardized(Tensor x, const Ints& axes, double epsilon) {
  const Tensor mean = reduce("mean", x, axes, true);
  const Tensor centred = x - mean;
  const Tensor variance = reduce("mean", centred * centred, axes, true);
  return {centred / unary("sqrt", variance + epsilon), mean, variance};
}

Tensor withUnitLength(Tensor column, double epsilon) {
  return column / (unary("sqrt", reduce("sum", column * column, {0}, true)) + epsilon);
}

}  // namespace

void batch_norm_as_arithmetic(Decomposing& op) {
  refuseReadStatistics(op);
  const Tensor x = op["x"];
  const int axis = channelAxisOf(op);
  if (!op.flag("use_global_stats") && (!op.flag("is_test") || op.flag("trainable_statistics"))) {
    const Ints others = joined(axisRange(0, axis), axisRange(axis + 1, x.rank()));
    op.replace(withScaleAndBias(op, standardized(x, others, op.real("epsilon")).result, axis));
    return;
  }
  const Tensor deviation = unary("sqrt", op["variance"] + op.real("epsilon"));
  const Tensor factor = op["scale"] ? op["scale"] / deviation : 1 / deviation;
  const Tensor shift = op["mean"] * factor;
  const Tensor scaled = x * perChannel(factor, x, axis);
  op.replace(scaled + perChannel(op["bias"] ? op["bias"] - shift : -shift, x, axis));
}

/// For `group_norm`, and for `instance_norm`, whose groups are single channels.
void group_norm_as_layer_norm(Decomposing& op) {
  refuseReadStatistics(op);
  const Tensor x = op["x"];
  refuseIf(channelAxisOf(op) != 1, "its channels come last");
  refuseIf(!op.takes("groups") && x.rank() < 3, "its input has no spatial axes");
  refuseIf(op.takes("groups") && op.integer("groups") < 1, "it has no groups");
  const int64_t width = op.takes("groups") ? divideDims(product(x.dims(), 1, x.rank()), op.integer("groups")) : 0;
  const Tensor rows = op.takes("groups") ? reshape(x, Ints{0, op.integer("groups"), width}) : flatten(x, 2);
  const Tensor normal =
      op.builder().op("layer_norm", {{"x", rows}, {"epsilon", op.real("epsilon")}, {"begin_norm_axis", 2}});
  op.replace(withScaleAndBias(op, reshapeLike(normal, x), 1));
}

/// Gives the op a scale of ones and a bias of zeros where it has none.
void layer_norm_with_scale_and_bias(Decomposing& op) {
  const Tensor x = op["x"];
  const int64_t width = product(x.dims(), normalAxis(op.integer("begin_norm_axis"), x.rank()), x.rank());
  for (const auto& [operand, value] : {std::pair{"scale", 1}, {"bias", 0}}) {
    if (!op[operand] && isKnown(width)) {
      op.set(operand, op.builder().full({width}, value, x.dtype()));
    }
  }
}

void layer_norm_as_arithmetic(Decomposing& op) {
  const Tensor x = op["x"];
  const int axis = normalAxis(op.integer("begin_norm_axis"), x.rank());
  const Standardized rows = standardized(flatten(x, axis), {axis}, op.real("epsilon"));
  Tensors results = {reshapeLike(withScaleAndBias(op, rows.result, axis), x)};
  for (const Tensor statistic : {rows.mean, rows.variance}) {
    const Tensor old(op.builder(), op.source().results.at(results.size()));
    results.push_back(old && !op.isUnread(old) ? squeeze(statistic, {axis}) : Tensor());
  }
  op.replace(std::move(results));
}

void local_response_as_arithmetic(Decomposing& op) {
  const Tensor x = op.ofRank("x", 4);
  const int64_t count = op.integer("n");
  refuseIf(count < 1 || count > kMostTerms, "it sums {} channels", count);
  const int64_t axis = op.text("data_format") == "NHWC" ? 3 : 1;
  Ints paddings(8, 0);
  paddings[2 * axis] = (count - 1) / 2;
  paddings[(2 * axis) + 1] = count / 2;
  const Tensor squares = pad(x * x, paddings);
  Tensor sum = slice(squares, axis, count - 1, kToEnd);
  for (int64_t first = 0; first < count - 1; ++first) {
    sum = sum + slice(squares, axis, first, first - (count - 1));
  }
  const Tensor base = scale(sum, op.real("alpha"), op.real("k"));
  const Tensor factor = op.builder().op("pow", {{"x", base}, {"y", -op.real("beta")}});
  op.replace({x * factor, base});
}

void spectral_norm_as_products(Decomposing& op) {
  const Tensor weight = op["weight"];
  const int axis = normalAxis(op.integer("dim"), weight.rank());
  const int64_t rounds = op.integer("power_iters");
  refuseIf(rounds > kMostTerms, "it takes {} rounds", rounds);
  const Ints order = joined(joined({axis}, axisRange(0, axis)), axisRange(axis + 1, weight.rank()));
  const Tensor matrix = asMatrix(axis == 0 ? weight : transpose(weight, order), 1);
  Tensor left = reshape(op["u"], Ints{-1, 1});
  Tensor right = reshape(op["v"], Ints{-1, 1});
  for (int64_t round = 0; round < rounds; ++round) {
    right = withUnitLength(matmul(matrix, left, true), op.real("eps"));
    left = withUnitLength(matmul(matrix, right), op.real("eps"));
  }
  op.replace(weight / reduce("sum", left * matmul(matrix, right), {0}));
}

void dropout_in_test_mode(Decomposing& op) {
  refuseReadStatistics(op);
  const Tensor x = op["x"];
  const pir::Op* rate = Decomposing::makerOf(op["p"], "full");
  const bool dropsNothing = rate != nullptr && rate->attr("value").asFloat() == 0;
  refuseIf(!op.flag("is_test") && !dropsNothing, "it drops elements at random, as in training");
  if (dropsNothing || op.text("mode") == "upscale_in_train") {
    op.replace(copy(x));
  } else if (rate != nullptr) {
    op.replace(x * (1 - rate->attr("value").asFloat()));
  } else {
    op.replace(x * cast(1 - reshape(op["p"], Ints()), x.dtype()));
  }
}

}  // namespace pirbridge::decompositions
