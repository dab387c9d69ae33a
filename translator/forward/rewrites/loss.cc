// Losses that Paddle 3 dropped or changed, with their gradients.

#include <cfloat>
#include <limits>

#include "translator/build/masks.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

using masks::indicator;
using masks::isAt;

Tensor sigmoid(Tensor x) { return unary("sigmoid", x); }
Tensor log1pExp(Tensor x) { return unary("log", unary("exp", x) + 1); }
/// What softplus adds to relu. It cannot overflow.
Tensor softplusExcess(Tensor x) { return log1pExp(-unary("abs", x)); }
Tensor rowSums(Tensor x) { return reduce("sum", x, {-1}, true); }

Tensor softplus(Tensor x) {
  const Tensor excess = softplusExcess(x);
  return unary("relu", x) + excess;
}

/// Old ops take labels, and give losses, with or without a last axis of 1.
Tensor withClassAxis(Tensor perSample, Tensor x) {
  return perSample.rank() < x.rank() ? unsqueeze(perSample, {-1}) : perSample;
}

/// Zeroes the elements whose label is ignored, and divides by the number of the others if the op normalises.
Tensor withoutIgnored(Lowering& op, Tensor x, Tensor labels) {
  const auto ignored = static_cast<double>(op.integer("ignore_index"));
  const Tensor kept = masks::whereElse(binary("not_equal", cast(labels, DType::I32), ignored), x, 0);
  return op.flag("normalize") ? kept / reduce("sum", indicator("not_equal", labels, ignored), {}) : kept;
}

/// The two weights of smooth_l1_loss count only together.
struct SmoothL1 {
  explicit SmoothL1(Lowering& op)
      : inside(op.optionalInput("InsideWeight")),
        outside(op.optionalInput("OutsideWeight")),
        steepness(op.real("sigma") * op.real("sigma")) {}

  Tensor weighted(Tensor x, Tensor weight) const { return inside && outside ? x * weight : x; }

  Tensor inside;
  Tensor outside;
  double steepness;
};

Tensor leftOverRight(Lowering& op) {
  const Tensor left = flatten(op.input("Left"));
  return left - flatten(op.input("Right"));
}

/// For bpr_loss: each class's lead over the labelled one, and its weight in the mean over the other classes.
struct Rivals {
  explicit Rivals(Lowering& op) {
    const Tensor x = op.input("X");
    const Tensor labels = op.input("Label");
    lead = x - masks::takeAlongLastAxis(x, labels);
    labelled = cast(isAt(labels, extentOf(x, -1)), x.dtype());
    const Tensor others = 1 - labelled;
    weight = others / rowSums(others);
  }

  Tensor lead;
  Tensor labelled;
  Tensor weight;
};

/// One label encodes a click, and from 0 up also a teacher's score. Each is a term of sigmoid cross entropy.
struct TeacherTerms {
  explicit TeacherTerms(Tensor labels)
      : count(indicator("greater_equal", labels, 0) + 1),
        targetSum(binary("maximum", labels, 0) + indicator("greater_equal", labels, -1) * (2 - count)) {}

  Tensor count;
  Tensor targetSum;
};

/// What sigmoid_focal_loss and its gradient share. Classes count from 1, and the label -1 is ignored.
struct Focal {
  explicit Focal(Lowering& op) : gamma(op.real("gamma")) {
    const Tensor x = op.inputOfRank("X", 2);
    const Tensor labels = reshape(op.input("Label"), Ints{-1, 1});
    const double alpha = op.real("alpha");
    const Tensor foreground = binary("maximum", cast(op.input("FgNum"), x.dtype()), 1);
    const Tensor labelled = cast(isAt(labels - 1, extentOf(x, 1)), x.dtype());
    const Tensor counted = cast(binary("not_equal", labels, -1), x.dtype());
    p = sigmoid(x);
    q = 1 - p;
    logP = unary("log", binary("maximum", p, FLT_MIN));
    logQ = -softplus(x);
    positive = binary("elementwise_pow", q, gamma) * labelled * -alpha / foreground;
    negative = binary("elementwise_pow", p, gamma) * (labelled - counted) * (1 - alpha) / foreground;
  }

  double gamma;
  Tensor p;
  Tensor q;
  Tensor logP;
  Tensor logQ;
  /// The factors of logP and logQ in the loss.
  Tensor positive;
  Tensor negative;
};

}  // namespace

void cross_entropy(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = op.input("X");
  const Tensor given = op.input("Label");
  const Tensor labels = withClassAxis(given, x);
  call.set("label", labels);
  Results results = op.run(std::move(call));
  if (given.rank() < x.rank()) {
    results.replace("loss", squeeze(results["loss"], {-1}));
  }
  op.bind(results);
  if (op.hasOutput("MatchX")) {
    const Tensor counted = binary("not_equal", labels, static_cast<double>(op.integer("ignore_index")));
    const Tensor matched = masks::takeAlongLastAxis(x, labels * cast(counted, labels.dtype()));
    op.output("MatchX", matched * cast(counted, x.dtype()));
  }
}

void cross_entropy_grad(Lowering& op) {
  Call call = op.mapped();
  for (const char* name : {"label", "loss_grad"}) {
    call.set(name, withClassAxis(call.tensor(name), call.tensor("softmax")));
  }
  op.finish(std::move(call));
}

/// Paddle 1.x's CPU kernel gave a gradient to samples of the ignored class, and its GPU kernel did not.
void early_softmax_with_cross_entropy_grad(Lowering& op) {
  const int64_t ignored = op.integer("ignore_index");
  const int64_t classes = op.input("Softmax").dim(op.integer("axis"));
  refuseIf(!op.flag("soft_label") && ignored >= 0 && (ignored < classes || !isKnown(classes)),
           "ignore_index {} can be a class, which Paddle 1.x trained on with a CPU but not with a GPU", ignored);
  op.finish(op.mapped());
}

/// Paddle 3 insists on a 0-D gradient for a reduced loss.
void nll_loss_grad(Lowering& op) {
  Call call = op.mapped();
  if (op.text("reduction") != "none" && call.tensor("out_grad").rank() == 1) {
    call.set("out_grad", squeeze(call.tensor("out_grad"), {0}));
  }
  op.finish(std::move(call));
}

/// Before 3.0, pos_weight scaled another term of sigmoid cross entropy, and yet another of its gradient.
void sigmoid_cross_entropy_with_pos_weight(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor labels = op.input("Label");
  const Tensor weighted = softplusExcess(x) * op.input("pos_weight");
  op.output("Out", withoutIgnored(op, unary("relu", x) - x * labels + weighted, labels));
}

void sigmoid_cross_entropy_with_pos_weight_grad(Lowering& op) {
  const Tensor labels = op.input("Label");
  const Tensor slope = sigmoid(op.input("X")) * op.input("pos_weight") - labels;
  op.output("X@GRAD", withoutIgnored(op, slope * op.input("Out@GRAD"), labels));
}

/// The bias is optional, but Paddle 3 reads its dims.
void nce_grad(Lowering& op) {
  Call call = op.mapped();
  if (!call.get("bias")) {
    const Tensor weight = call.tensor("weight");
    call.set("bias", full(op.builder(), {extentOf(weight, 0), 1}, 0, weight.dtype()));
  }
  op.finish(std::move(call));
}

void modified_huber_loss(Lowering& op) {
  const Tensor agreement = scale(op.input("Y"), 2, -1) * op.input("X");
  const Tensor shortfall = unary("relu", 1 - agreement);
  const Tensor far = binary("less_than", agreement, -1);
  const Tensor linear = agreement * -4;
  op.output("IntermediateVal", agreement);
  op.output("Out", where(far, linear, shortfall * shortfall));
}

void modified_huber_loss_grad(Lowering& op) {
  const Tensor shortfall = clip(1 - op.input("IntermediateVal"), 0, 2);
  op.output("X@GRAD", shortfall * scale(op.input("Y"), -4, 2) * op.input("Out@GRAD"));
}

void smooth_l1_loss(Lowering& op) {
  const SmoothL1 loss(op);
  const Tensor x = op.input("X");
  const Tensor difference = loss.weighted(x - op.input("Y"), loss.inside);
  const Tensor size = unary("abs", difference);
  const Tensor curved = binary("minimum", size, 1 / loss.steepness);
  const Tensor errors = (size - curved * 0.5) * curved * loss.steepness;
  op.output("Diff", difference);
  op.output("Out", rowSums(asMatrix(loss.weighted(errors, loss.outside), 1)));
}

void smooth_l1_loss_grad(Lowering& op) {
  const SmoothL1 loss(op);
  const Tensor difference = op.input("Diff");
  const Tensor slope =
      loss.weighted(loss.weighted(clip(difference * loss.steepness, -1, 1), loss.inside), loss.outside);
  const Tensor gradient = reshapeLike(asMatrix(slope, 1) * op.input("Out@GRAD"), difference);
  op.output("X@GRAD", gradient);
  op.output("Y@GRAD", -gradient);
}

void rank_loss(Lowering& op) {
  const Tensor labels = op.input("Label");
  const Tensor lead = leftOverRight(op);
  const Tensor earned = flatten(labels) * lead;
  op.output("Out", reshapeLike(log1pExp(lead) - earned, labels));
}

void rank_loss_grad(Lowering& op) {
  const Tensor chance = sigmoid(leftOverRight(op));
  const Tensor slope = chance - flatten(op.input("Label"));
  const Tensor gradient = slope * flatten(op.input("Out@GRAD"));
  op.output("Left@GRAD", reshapeLike(gradient, op.input("Left")));
  op.output("Right@GRAD", reshapeLike(-gradient, op.input("Right")));
}

void margin_rank_loss(Lowering& op) {
  const Tensor first = op.input("X1");
  const Tensor lead = first - op.input("X2");
  const Tensor loss = unary("relu", op.real("margin") - lead * op.input("Label"));
  op.output("Out", loss);
  op.output("Activated", indicator("greater_than", loss, 0));
}

void margin_rank_loss_grad(Lowering& op) {
  const Tensor active = op.input("Activated");
  const Tensor slope = active * op.input("Label");
  const Tensor gradient = slope * op.input("Out@GRAD");
  op.output("X1@GRAD", -gradient);
  op.output("X2@GRAD", gradient);
}

void bpr_loss(Lowering& op) {
  const Rivals rivals(op);
  const Tensor odds = unary("exp", rivals.lead);
  const Tensor finite =
      masks::whereElse(binary("not_equal", odds, std::numeric_limits<double>::infinity()), odds, 1e20);
  op.output("Y", rowSums(unary("log", finite + 1) * rivals.weight));
}

void bpr_loss_grad(Lowering& op) {
  const Rivals rivals(op);
  const Tensor shares = sigmoid(rivals.lead) * rivals.weight * op.input("Y@GRAD");
  op.output("X@GRAD", shares - rivals.labelled * rowSums(shares));
}

void center_loss(Lowering& op) {
  const Tensor x = op.inputOfRank("X", 2);
  const Tensor centers = op.inputOfRank("Centers", 2);
  const Tensor rate = op.input("CenterUpdateRate");
  const Tensor labels = flatten(op.input("Label"));
  const Tensor difference = x - gather(centers, labels);
  op.output("SampleCenterDiff", difference);
  op.output("Loss", rowSums(difference * difference) * 0.5);
  if (!op.flag("need_update")) {
    op.output("CentersOut", centers);
    return;
  }
  const Tensor members = transpose(cast(isAt(unsqueeze(labels, {1}), extentOf(centers, 0)), x.dtype()), {1, 0});
  const Tensor step = rate / (rowSums(members) + 1);
  op.output("CentersOut", centers + matmul(members, difference) * step);
}

void center_loss_grad(Lowering& op) {
  const Tensor difference = op.input("SampleCenterDiff");
  op.output("X@GRAD", difference * op.input("Loss@GRAD"));
}

void teacher_student_sigmoid_loss(Lowering& op) {
  const Tensor x = op.input("X");
  const TeacherTerms terms(op.input("Label"));
  const Tensor earned = x * terms.targetSum;
  op.output("Y", softplus(x) * terms.count - earned);
}

void teacher_student_sigmoid_loss_grad(Lowering& op) {
  const Tensor x = op.input("X");
  const TeacherTerms terms(op.input("Label"));
  const Tensor below = binary("less_than", x, op.real("soft_max_up_bound"));
  const Tensor within = masks::both(below, binary("greater_than", x, op.real("soft_max_lower_bound")));
  const Tensor slope = masks::whereElse(within, sigmoid(x) * terms.count - terms.targetSum, 0);
  op.output("X@GRAD", slope * op.input("Y@GRAD"));
}

void sigmoid_focal_loss(Lowering& op) {
  const Focal focal(op);
  const Tensor positive = focal.positive * focal.logP;
  op.output("Out", positive + focal.negative * focal.logQ);
}

void sigmoid_focal_loss_grad(Lowering& op) {
  const Focal focal(op);
  const Tensor positive = focal.positive * (focal.q - focal.p * focal.logP * focal.gamma);
  const Tensor negative = focal.negative * (focal.q * focal.logQ * focal.gamma - focal.p);
  op.output("X@GRAD", (positive + negative) * op.input("Out@GRAD"));
}

}  // namespace pirbridge::rewrites
