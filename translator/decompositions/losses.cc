// Losses with an argument that Paddle 2.6 lacks, or uses otherwise.

#include "translator/build/masks.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

void kldiv_loss_with_log_target(Decomposing& op) {
  if (!op.flag("log_target")) {
    return;
  }
  const Tensor x = op["x"];
  const Tensor losses = unary("exp", op["label"]) * (op["label"] - x);
  const std::string& reduction = op.text("reduction");
  if (reduction == "batchmean") {
    op.replace(reduce("sum", losses, {}) / masks::numberLike(x, extentOf(x, 0)));
  } else {
    op.replace(reduction == "none" ? losses : reduce(reduction == "mean" ? "mean" : "sum", losses, {}));
  }
}

void sigmoid_cross_entropy_with_pos_weight(Decomposing& op) {
  if (!op["pos_weight"]) {
    return;
  }
  const Tensor x = op["x"];
  const Tensor label = op["label"];
  const Tensor counts = binary("not_equal", cast(label, DType::I32), static_cast<double>(op.integer("ignore_index")));
  const Tensor losses = masks::whereElse(counts, ((1 - label) * x) - (op["pos_weight"] * unary("logsigmoid", x)), 0);
  op.replace(op.flag("normalize") ? losses / reduce("sum", cast(counts, x.dtype()), {}) : losses);
}

}  // namespace pirbridge::decompositions
