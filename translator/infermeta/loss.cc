// Types of losses and metrics.

#include <bit>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

void expectSameShape(const Ints& predictions, const Ints& labels) {
  expect(mayEqual(predictions, labels), "the predictions {} and the labels {} differ in shape", showDims(predictions),
         showDims(labels));
}

/// The number of rows of a matrix, which has to be that of the labels.
int64_t sampleCount(const Inference& op, std::string_view matrix) {
  const int64_t samples = op.dims(matrix, 2)[0];
  const int64_t labels = dimAt(op.dims("label"), 0);
  expect(mayEqual(samples, labels), "there are {} labels for {} samples", labels, samples);
  return samples;
}

}  // namespace

void cross_entropy_with_softmax(Inference& op) {
  const Type& input = op.type("input");
  expect(input.rank() > 0, "the input has no axis for the classes");
  Ints loss = input.dims;
  loss[normalAxis(op.integer("axis"), input.rank())] = 1;
  const Ints& wanted = op.flag("soft_label") ? input.dims : loss;
  // Paddle compares only the axes that the labels have, so a last axis of 1 may be left out.
  Ints labels = op.dims("label");
  if (labels.size() + 1 == wanted.size()) {
    labels.push_back(1);
  }
  expect(mayEqual(labels, wanted), "the labels are {}, not {}", showDims(op.dims("label")), showDims(wanted));
  op.result("softmax", input);
  op.result("loss", input.withDims(loss));
}

void margin_cross_entropy(Inference& op) {
  op.result("softmax", op.type("logits"));
  op.result("loss", op.type("logits").withDims({sampleCount(op, "logits"), 1}));
}

void elementwise_loss(Inference& op) {
  const Type& predictions = op.type(op.argument(0));
  const Ints& labels = op.dims(op.argument(1));
  expectSameShape(predictions.dims, labels);
  for (size_t i = 0; i < op.resultCount(); ++i) {
    op.result(i, predictions.withDims(unify(predictions.dims, labels)));
  }
}

void kldiv_loss(Inference& op) {
  expectSameShape(op.dims("x"), op.dims("label"));
  op.result(op.text("reduction") == "none" ? op.type("x") : op.type("x").withDims({}));
}

void nll_loss(Inference& op) {
  const Type& input = op.type("input");
  expect(input.rank() == 2 || input.rank() == 4, "the input has {} dims, not 2 or 4", input.rank());
  Ints samples = input.dims;
  samples.erase(samples.begin() + 1);
  op.result("out", input.withDims(op.text("reduction") == "none" ? samples : Ints{}));
  op.result("total_weight", input.withDims({}));
}

void identity_loss(Inference& op) {
  const int64_t reduction = op.integer("reduction");
  expect(0 <= reduction && reduction <= 2, "the reduction {} is not 0 (sum), 1 (mean) or 2 (none)", reduction);
  op.result(reduction == 2 ? op.type("x") : op.type("x").withDims({}));
}

void class_center_sample(Inference& op) {
  op.dims("label", 1);
  op.result("remapped_label", op.type("label"));
  // Every class among the labels is kept, even beyond num_samples.
  op.result("sampled_local_class_center", op.type("label").withDims({kUnknown}));
}

void nce(Inference& op) {
  const int64_t samples = sampleCount(op, "input");
  const int64_t negatives = op.integer("num_neg_samples");
  expect(negatives >= 0, "num_neg_samples is {}", negatives);
  const Ints drawn = {samples, addDims(op.rank("label") == 2 ? op.dims("label")[1] : 1, negatives)};
  op.result("cost", op.type("input").withDims({samples, 1}));
  op.result("sample_logits", op.type("input").withDims(drawn));
  op.result("sample_labels", Type::dense(DType::I64, drawn));
}

void hsigmoid_loss(Inference& op) {
  const int64_t samples = sampleCount(op, "x");
  const int64_t classes = op.integer("num_classes");
  expect(op.has("path") || classes >= 2, "a tree cannot have {} classes", classes);
  const int64_t depth =
      op.has("path") ? op.dims("path", 2)[1] : static_cast<int64_t>(std::bit_width(static_cast<uint64_t>(classes - 1)));
  op.result("out", op.type("x").withDims({samples, 1}));
  op.result("pre_out", op.type("x").withDims({samples, depth}));
  op.result("w_out", op.type("w"));
}

void accuracy(Inference& op) {
  sampleCount(op, "x");
  op.result("accuracy", Type::dense(DType::F32, {}));
  op.result("correct", Type::dense(DType::I32, {}));
  op.result("total", Type::dense(DType::I32, {}));
}

void auc(Inference& op) {
  sampleCount(op, "x");
  const int64_t thresholds = op.integer("num_thresholds");
  const int64_t steps = op.integer("slide_steps");
  expect(thresholds > 0 && steps >= 0, "there cannot be {} thresholds and {} steps", thresholds, steps);
  // A sliding window holds each step's buckets, their sum, and the number of steps so far.
  const int64_t buckets = addDims(thresholds, 1);
  const Ints state = steps == 0 ? Ints{1, buckets} : Ints{addDims(multiplyDims(addDims(steps, 1), buckets), 1)};
  for (const char* name : {"stat_pos", "stat_neg"}) {
    const int64_t size = product(op.dims(name));
    expect(!isKnown(size) || size >= product(state), "{} has {} elements, and needs {}", name, size, product(state));
  }
  op.result("auc", Type::dense(DType::F64, {}));
  op.result("stat_pos_out", Type::dense(DType::I64, state));
  op.result("stat_neg_out", Type::dense(DType::I64, state));
}

}  // namespace pirbridge::infermeta
