// Metrics that Paddle 3 dropped or changed.

#include "translator/build/masks.h"
#include "translator/build/rounding.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

using masks::sumByBin;
using masks::whereElse;

Tensor total(Tensor x) { return reduce("sum", x, {}); }

Tensor plusEach(Tensor sum, const Tensors& terms) {
  for (const Tensor term : terms) {
    sum = sum + term;
  }
  return sum;
}

int64_t classCount(Lowering& op, std::string_view name) {
  const int64_t count = op.integer(name);
  refuseIf(count <= 0, "{} is {}, and must be positive", name, count);
  return count;
}

/// The weight of each class's true positives, false positives and false negatives.
struct Confusion {
  Tensor hits;
  Tensor falseAlarms;
  Tensor misses;
};

Confusion confusionOf(Tensor predicted, Tensor labels, Tensor weights, int64_t classes) {
  const Tensor right = weights * cast(binary("equal", predicted, labels), weights.dtype());
  const Tensor wrong = weights - right;
  return {sumByBin(right, predicted, classes), sumByBin(wrong, predicted, classes), sumByBin(wrong, labels, classes)};
}

/// With nothing to count, a rate is perfect.
Tensor rate(Tensor hits, Tensor errors) {
  const Tensor all = hits + errors;
  const Tensor some = binary("greater_than", all, 0);
  return whereElse(some, hits / all, 1);
}

Tensor withF1(Tensor precision, Tensor recall) {
  const Tensor sum = precision + recall;
  const Tensor some = binary("greater_than", sum, 0);
  return stack({precision, recall, whereElse(some, precision * recall * 2 / sum, 0)}, 0);
}

/// Precision, recall and F1 as a mean over the classes, then over the samples.
Tensor metricsOf(Tensor states) {
  const Confusion counts = {element(states, 1, 0), element(states, 1, 1), element(states, 1, 3)};
  const Tensor meanPrecision = reduce("mean", rate(counts.hits, counts.falseAlarms), {});
  const Tensor byClass = withF1(meanPrecision, reduce("mean", rate(counts.hits, counts.misses), {}));
  const Tensor hits = total(counts.hits);
  const Tensor precision = rate(hits, total(counts.falseAlarms));
  return cast(concat({byClass, withF1(precision, rate(hits, total(counts.misses)))}, 0), DType::F64);
}

/// `op` of each element of a vector with each.
Tensor pairwise(std::string_view op, Tensor x) { return binary(op, unsqueeze(x, {1}), x); }

}  // namespace

/// Until 1.6 a sliding window's state was a row of buckets for each step, oldest first, and nothing else.
void auc(Lowering& op) {
  Call call = op.mapped();
  const int64_t steps = op.integer("slide_steps");
  const Ints& state = op.input("StatPos").dims();
  if (steps <= 0 || state.size() != 2 || state[0] != steps || state[1] - 1 != op.integer("num_thresholds")) {
    op.finish(std::move(call));
    return;
  }
  struct Side {
    const char* input;
    const char* operand;
    const char* result;
    Tensor earlier = {};
  };
  Side sides[] = {{"StatPos", "stat_pos", "stat_pos_out"}, {"StatNeg", "stat_neg", "stat_neg_out"}};
  for (Side& side : sides) {
    const Tensor window = op.input(side.input);
    side.earlier = steps == 1 ? fullLike(window, 0) : reduce("sum", slice(window, 0, 1, steps), {0}, true);
    call.set(side.operand, side.earlier);
  }
  call.set("slide_steps", 0);
  Results results = op.run(std::move(call));
  for (const Side& side : sides) {
    if (steps > 1) {
      const Tensor batch = results[side.result] - side.earlier;
      results.replace(side.result, concat({slice(op.input(side.input), 0, 1, steps), batch}, 0));
    }
  }
  op.bind(results);
}

void mean_iou(Lowering& op) {
  const Tensor predicted = flatten(op.input("Predictions"));
  const Tensor labels = flatten(op.input("Labels"));
  const Confusion counts =
      confusionOf(predicted, labels, fullLike(labels, 1, DType::I32), classCount(op, "num_classes"));
  const Tensor correct = plusEach(counts.hits, op.inputs("InCorrects"));
  const Tensor errors = counts.falseAlarms + counts.misses;
  const Tensor wrong = plusEach(errors, op.inputs("InWrongs"));
  op.output("OutCorrect", correct);
  op.output("OutWrong", wrong);

  const Tensor seen = cast(correct + wrong, DType::F32);
  const Tensor classesSeen = total(masks::indicator("greater_than", seen, 0));
  const Tensor divisors = binary("maximum", seen, 1);
  const Tensor mean = reduce("sum", cast(correct, DType::F32) / divisors, {0}, true) / classesSeen;
  op.output("OutMeanIou", plusEach(mean, op.inputs("InMeanIou")));
}

void precision_recall(Lowering& op) {
  const Tensor predicted = flatten(op.input("Indices"));
  const Tensor labels = flatten(op.input("Labels"));
  const Tensor given = op.optionalInput("Weights");
  const Tensor weights = given ? flatten(given) : fullLike(labels, 1, op.input("MaxProbs").dtype());
  const Confusion counts = confusionOf(predicted, labels, weights, classCount(op, "class_number"));
  const Tensor rest = total(weights) - counts.hits - counts.falseAlarms - counts.misses;
  const Tensor batch = stack({counts.hits, counts.falseAlarms, rest, counts.misses}, 1);
  op.output("BatchMetrics", metricsOf(batch));

  const Tensor earlier = op.optionalInput("StatesInfo");
  const Tensor all = earlier ? batch + earlier : batch;
  op.output("AccumStatesInfo", all);
  op.output("AccumMetrics", metricsOf(all));
}

void positive_negative_pair(Lowering& op) {
  const Tensor scores = element(op.inputOfRank("Score", 2), 1, op.integer("column"));
  const Tensor scoreGaps = pairwise("subtract", scores);
  const Tensor labelGaps = pairwise("subtract", flatten(op.input("Label")));
  const auto isZero = [](Tensor gaps) { return exactlyEqual(gaps, scalarLike(gaps, 0)); };
  const Tensor sameQuery = pairwise("equal", flatten(op.input("QueryID")));
  const Tensor compared = cast(masks::both(sameQuery, unary("logical_not", isZero(labelGaps))), scores.dtype());
  // Each pair occurs twice, once with the weight of each member.
  const Tensor given = op.optionalInput("Weight");
  const Tensor weights = (given ? compared * flatten(given) : compared) * 0.5;
  const Tensor ordered = masks::indicator("greater_than", scoreGaps * labelGaps, 0);

  const Tensors earlier = {op.optionalInput("AccumulatePositivePair"), op.optionalInput("AccumulateNegativePair"),
                           op.optionalInput("AccumulateNeutralPair")};
  const auto count = [&](Tensor pairs, Tensor before) {
    const Tensor sum = unsqueeze(total(weights * pairs), {0});
    return earlier[0] && earlier[1] && earlier[2] ? sum + before : sum;
  };
  op.output("PositivePair", count(ordered, earlier[0]));
  // A tie is both negative and neutral.
  op.output("NegativePair", count(1 - ordered, earlier[1]));
  op.output("NeutralPair", count(cast(isZero(scoreGaps), scores.dtype()), earlier[2]));
}

}  // namespace pirbridge::rewrites
