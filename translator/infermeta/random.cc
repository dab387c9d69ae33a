#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void randperm(Inference& op) {
  const int64_t count = op.integer("n");
  expect(count >= 0, "n is {}, which is negative", count);
  op.result(Type::dense(op.dtype("dtype"), {count}));
}

void multinomial(Inference& op) {
  Ints dims = op.dims("x");
  expect(dims.size() == 1 || dims.size() == 2, "x must have 1 or 2 axes, not {}", dims.size());
  const std::optional<int64_t> count = op.knownInt("num_samples");
  expect(count.value_or(1) > 0, "num_samples is {}, which is not positive", count.value_or(1));
  dims.back() = count.value_or(kUnknown);
  op.result(Type::dense(DType::I64, dims));
}

void top_p_sampling(Inference& op) {
  const int64_t rows = op.dims("x", 2)[0];
  op.result("out", Type::dense(op.dtype("x"), {rows, 1}));
  op.result("ids", Type::dense(DType::I64, {rows, 1}));
  if (const int64_t k = op.integer("k"); k > 0) {
    op.result("topk_scores", Type::dense(op.dtype("x"), {rows, k}));
    op.result("topk_ids", Type::dense(DType::I64, {rows, k}));
  }
}

void binomial(Inference& op) { op.result(Type::dense(DType::I64, unify(op.dims("count"), op.dims("prob")))); }

}  // namespace pirbridge::infermeta
