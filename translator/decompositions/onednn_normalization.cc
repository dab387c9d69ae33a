// Cures for oneDNN's normalisations and its softmax.

#include <algorithm>

#include "translator/decompositions/widening.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {
namespace {

bool hasReadStatistics(const Decomposing& op) {
  const auto& results = op.source().results;
  return std::any_of(results.begin() + 1, results.end(),
                     [&](pir::Value* result) { return !op.isUnread({op.builder(), result}); });
}

void fillScaleAndBias(Decomposing& op, Tensor like) {
  if (!op["scale"]) {
    op.set("scale", fullLike(like, 1));
  }
  if (!op["bias"]) {
    op.set("bias", fullLike(like, 0));
  }
}

/// The CPU's softmax takes an element that is this far below the largest for one that is just that far.
constexpr double kFarthestBelow = -64;

}  // namespace

/// oneDNN normalises the last axis alone, needs scale and bias together, and gives no statistics.
void plain_layer_norm(Decomposing& op) {
  constexpr int kLargestRank = 5;
  const Tensor x = op["x"];
  const int axis = normalAxis(op.integer("begin_norm_axis"), x.rank());
  if (hasReadStatistics(op) || axis >= kLargestRank) {
    widen(op);
    return;
  }
  if (op["scale"] || op["bias"]) {
    fillScaleAndBias(op, op["scale"] ? op["scale"] : op["bias"]);
  }
  if (axis < x.rank() - 1) {
    op.set("x", flatten(x, axis));
    op.setAttr("begin_norm_axis", axis);
    const Results flat = op.emitItself();
    op.replace({reshapeLike(flat, x), flat.at(1), flat.at(2)});
  }
}

void fill_batch_norm(Decomposing& op) { fillScaleAndBias(op, op["mean"]); }

/// The predictor sets is_test, which trainable_statistics overrules. oneDNN's kernel is wrong in that mode.
void keep_batch_statistics(Decomposing& op) {
  if (op.flag("use_global_stats") || (op.flag("is_test") && !op.flag("trainable_statistics"))) {
    return;
  }
  if (!op.flag("trainable_statistics")) {
    op.setAttr("trainable_statistics", true);
  }
  if (op["x"].dtype() == DType::F32) {
    widen(op);
  }
}

/// For `lrn`, which has no wider kernel.
void warn_of_read_statistics(Decomposing& op) {
  if (hasReadStatistics(op)) {
    op.warn();
  }
}

/// For `log_softmax`.
void limit_distance_from_largest(Decomposing& op) {
  const Tensor x = op["x"];
  const pir::Op* limit = Decomposing::makerOf(x, "maximum");
  const pir::Op* bound = limit == nullptr ? nullptr : pir::makerNamed(limit->operand("y"), "full");
  if (x.rank() > 0 && (bound == nullptr || bound->attr("value").asFloat() != kFarthestBelow)) {
    op.markAsPrecaution();
    op.set("x", binary("maximum", x - reduce("max", x, {op.integer("axis")}, true), kFarthestBelow));
  }
}

/// For `log`. oneDNN's softmax gives 0 where the CPU's gives a tiny number.
void log_of_softmax(Decomposing& op) {
  if (const pir::Op* softmax = Decomposing::makerOf(op["x"], "softmax")) {
    op.markAsPrecaution();
    op.replace(op.builder().op("log_softmax", {{"x", op.operandOf(*softmax, "x")}, {"axis", softmax->attr("axis")}}));
  }
}

}  // namespace pirbridge::decompositions
