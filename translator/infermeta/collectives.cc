#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

int64_t rankCount(const Inference& op) {
  const int64_t count = op.integer("nranks");
  expect(count > 0, "there cannot be {} ranks", count);
  return count;
}

}  // namespace

void all_gather(Inference& op) {
  Type type = op.type("x");
  const int64_t rows = multiplyDims(dimAt(type.dims, 0), rankCount(op));
  type.dims[0] = rows;
  op.result(std::move(type));
}

void reduce_scatter(Inference& op) {
  Type type = op.type("x");
  const int64_t rows = dimAt(type.dims, 0);
  expect(!isKnown(rows) || rows % rankCount(op) == 0, "{} rows do not divide among {} ranks", rows, rankCount(op));
  type.dims[0] = divideDims(rows, rankCount(op));
  op.result(std::move(type));
}

void c_concat(Inference& op) {
  Type type = op.type("x");
  const int64_t columns = multiplyDims(dimAt(type.dims, -1), rankCount(op));
  type.dims.back() = columns;
  op.result(std::move(type));
}

void c_split(Inference& op) {
  Type type = op.type("x");
  const int64_t columns = divideDims(dimAt(type.dims, -1), rankCount(op));
  type.dims.back() = columns;
  op.result(std::move(type));
}

void c_softmax_with_cross_entropy(Inference& op) {
  Type loss = op.type("logits");
  expect(loss.rank() > 0, "the logits have no axis for the classes");
  op.result("softmax", loss);
  loss.dims.back() = 1;
  op.result("loss", std::move(loss));
}

/// It has no result.
void send(Inference& op) { expect(op.integer("peer") >= 0, "there is no rank {}", op.integer("peer")); }

void receive(Inference& op) {
  const Ints dims = op.ints("out_shape");
  expect(!dims.empty(), "out_shape does not give the rank of the result");
  const bool isDynamic = op.has("dynamic_shape") && op.flag("dynamic_shape");
  op.result(Type::dense(op.dtype("dtype"), isDynamic ? unknownDims(std::ssize(dims)) : dims));
}

void number_count(Inference& op) {
  const int64_t count = op.integer("upper_range");
  expect(count > 0, "there cannot be {} experts", count);
  op.result(op.type("numbers").withDims({count}));
}

}  // namespace pirbridge::infermeta
