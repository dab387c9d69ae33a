// Losses, by their formulas.

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// Whether each label counts.
Tensor isCounted(const Decomposing& op, Tensor labels) {
  return binary("not_equal", labels, static_cast<double>(op.integer("ignore_index")));
}

/// The element of x that each label names, or 0 if it names none. The labels have size 1 along the axis, as the result.
Tensor atLabels(Tensor x, Tensor labels, int axis) {
  const Tensor isNamed = binary("equal", labels, positionsAlong(x, axis, labels.dtype()));
  return reduce("sum", whereAlike(isNamed, x, fullLike(x, 0)), {axis}, true);
}

/// Paddle's cross entropy takes this for the logarithm of 0.
Tensor finiteLog(Tensor x) {
  constexpr double kLowest = -1e20;
  return binary("maximum", unary("log", x), kLowest);
}

}  // namespace

void bce_loss_by_formula(Decomposing& op) {
  constexpr double kLowestLog = -100;
  const Tensor x = floatsIn(op, "input");
  const auto logOf = [&](Tensor p) { return binary("maximum", unary("log", p), kLowestLog); };
  op.replace(((op["label"] - 1) * logOf(1 - x)) - (op["label"] * logOf(x)));
}

void log_loss_by_formula(Decomposing& op) {
  const Tensor x = floatsIn(op, "input");
  const auto logOf = [&](Tensor p) { return unary("log", p + op.real("epsilon")); };
  op.replace(((op["label"] - 1) * logOf(1 - x)) - (op["label"] * logOf(x)));
}

void huber_loss_by_formula(Decomposing& op) {
  const Tensor residual = op["label"] - floatsIn(op, "input");
  const Tensor size = unary("abs", residual);
  const Tensor inner = binary("minimum", size, op.real("delta"));
  op.replace({inner * (size - (inner * 0.5)), residual});
}

void hinge_loss_by_formula(Decomposing& op) {
  op.replace(unary("relu", 1 - (floatsIn(op, "logits") * scale(op["labels"], 2, -1))));
}

void kldiv_loss_by_formula(Decomposing& op) {
  const Tensor x = floatsIn(op);
  const Tensor label = op["label"];
  const Tensor losses = op.flag("log_target")
                            ? unary("exp", label) * (label - x)
                            : whereElse(binary("greater_than", label, 0), label * (unary("log", label) - x), 0);
  const std::string& reduction = op.text("reduction");
  if (reduction == "none") {
    op.replace(losses);
    return;
  }
  const Tensor total = withAxesOf(op, reduce(reduction == "mean" ? "mean" : "sum", losses, {}), {});
  op.replace(reduction == "batchmean" && x.rank() > 0 ? total / numberLike(x, extentOf(x, 0)) : total);
}

void sigmoid_cross_entropy_by_formula(Decomposing& op) {
  const Tensor x = floatsIn(op);
  const Tensor label = op["label"];
  const Tensor counts = isCounted(op, cast(label, DType::I32));
  const Tensor surprise = op["pos_weight"] ? op["pos_weight"] * smoothRelu(-x) : smoothRelu(-x);
  const Tensor losses = whereAlike(counts, ((1 - label) * x) + surprise, fullLike(x, 0));
  op.replace(op.flag("normalize") ? losses / reduce("sum", cast(counts, x.dtype()), {}) : losses);
}

void cross_entropy_by_formula(Decomposing& op) {
  const Tensor x = floatsIn(op, "input");
  const int axis = normalAxis(op.integer("axis"), x.rank());
  const auto alongAxis = [&](std::string_view name) -> Tensor {
    return op.builder().op(name, {{"x", x}, {"axis", axis}});
  };
  const Tensor probabilities = op.flag("use_softmax") ? alongAxis("softmax") : copy(x);
  const Tensor logs = op.flag("use_softmax") ? alongAxis("log_softmax") : finiteLog(x);
  if (op.flag("soft_label")) {
    op.replace({probabilities, -reduce("sum", logs * op["label"], {axis}, true)});
    return;
  }
  const Tensor labels = cast(op.ofRank("label", x.rank()), DType::I64);
  op.replace({probabilities, -atLabels(logs, labels, axis) * cast(isCounted(op, labels), x.dtype())});
}

void nll_loss_by_formula(Decomposing& op) {
  const Tensor x = floatsIn(op, "input");
  const Tensor labels = unsqueeze(op.ofRank("label", x.rank() - 1), {1});
  const Tensor counts = isCounted(op, labels);
  Tensor weights = cast(counts, x.dtype());
  if (op["weight"]) {
    const Tensor classes = flatten(labels * cast(counts, labels.dtype()));
    weights = weights * reshapeLike(gather(op["weight"], classes), weights);
  }
  const Tensor losses = whereAlike(counts, -atLabels(x, labels, 1) * weights, fullLike(weights, 0));
  const Tensor total = reduce("sum", weights, {});
  const std::string& reduction = op.text("reduction");
  if (reduction == "none") {
    op.replace({squeeze(losses, {1}), scalarLike(x, 0)});
    return;
  }
  const Tensor sum = reduce("sum", losses, {});
  op.replace({reduction == "mean" ? sum / (total + indicator("less_equal", unary("abs", total), 0)) : sum, total});
}

void label_smooth_by_formula(Decomposing& op) {
  const Tensor label = floatsIn(op, "label");
  const double share = op.real("epsilon");
  const Tensor spread =
      op["prior_dist"] ? flatten(op["prior_dist"]) * share : share / numberLike(label, extentOf(label, -1));
  op.replace((label * (1 - share)) + spread);
}

/// The reductions 0, 1 and 2 are the sum, the mean and none.
void identity_loss_by_reduction(Decomposing& op) {
  const int64_t reduction = op.integer("reduction");
  op.replace(reduction == 2 ? copy(op["x"]) : withAxesOf(op, reduce(reduction == 0 ? "sum" : "mean", op["x"], {}), {}));
}

}  // namespace pirbridge::decompositions
