#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

/// The first columns count shows and clicks, and go unless `use_cvm` is set.
int64_t featureWidth(const Inference& op, int64_t width, int64_t counters) {
  expect(counters >= 0 && (!isKnown(width) || width >= counters), "{} columns cannot hold {} counters", width,
         counters);
  return op.flag("use_cvm") || !isKnown(width) ? width : width - counters;
}

}  // namespace

void cvm(Inference& op) {
  const Ints& x = op.dims("x", 2);
  op.result(op.type("x").withDims({x[0], featureWidth(op, x[1], 2)}));
}

void fused_seqpool_cvm(Inference& op) {
  std::vector<Type> pooled = op.list("x");
  for (Type& type : pooled) {
    type.dims = {kUnknown, featureWidth(op, dimAt(type.dims, -1), op.integer("cvm_offset"))};
  }
  op.result(Type::list(pooled));
}

void hash(Inference& op) {
  const int64_t hashes = op.integer("num_hash");
  expect(hashes > 0 && op.integer("mod_by") > 0, "num_hash and mod_by must be positive");
  op.result(op.type("x").withDims({op.dims("x", 2)[0], hashes, 1}));
}

void shuffle_batch(Inference& op) {
  expect(op.rank("x") > 0, "a 0-D tensor has no rows");
  op.result(op.type("x"));
  op.result("shuffle_idx", Type::dense(DType::I64, {product(op.dims("x"), 0, op.rank("x") - 1)}));
  op.result("seed_out", Type::dense(DType::I64, {1}));
}

void partial_concat_or_sum(Inference& op) {
  const std::vector<Type>& inputs = op.list("x");
  Ints dims = unknownDims(2);
  for (const Type& input : inputs) {
    dims = unify(dims, input.dims);
  }
  const int64_t start = op.integer("start_index");
  const int64_t length = op.integer("length");
  int64_t left = start < 0 ? -start : kUnknown;
  if (isKnown(dims[1])) {
    expect(start >= -dims[1] && start < dims[1], "there is no column {} among {}", start, dims[1]);
    left = start < 0 ? left : dims[1] - start;
    expect(length <= left, "{} columns are wanted, and {} are left", length, left);
  }
  const int64_t copies = op.name() == "partial_concat" ? std::ssize(inputs) : 1;
  op.result(inputs.front().withDims({dims[0], multiplyDims(length < 0 ? left : length, copies)}));
}

void tdm_child(Inference& op) {
  const int64_t children = op.integer("child_nums");
  expect(children > 0, "a node has {} children", children);
  const Type type = Type::dense(op.dtype("dtype"), joined(op.dims("x"), {children}));
  op.result("child", type);
  op.result("leaf_mask", type);
}

void tdm_sampler(Inference& op) {
  int64_t samples = 0;
  for (const int64_t negatives : op.ints("neg_samples_num_list")) {
    expect(negatives >= 0, "a layer has {} negative samples", negatives);
    samples = addDims(samples, negatives + (op.flag("output_positive") ? 1 : 0));
  }
  for (size_t i = 0; i < op.resultCount(); ++i) {
    op.result(i, Type::dense(op.attr("dtype").asDType(), {dimAt(op.dims("x"), 0), samples}));
  }
}

void rank_attention(Inference& op) {
  const Ints& x = op.dims("x", 2);
  const int64_t ranks = op.integer("max_rank");
  expect(ranks > 0, "max_rank is {}", ranks);
  op.result("input_help", op.type("x").withDims({x[0], multiplyDims(ranks, x[1])}));
  op.result("out", op.type("x").withDims({x[0], op.dims("rank_param", 2)[1]}));
  op.result("ins_rank", op.type("x").withDims({x[0], 1}));
}

}  // namespace pirbridge::infermeta
