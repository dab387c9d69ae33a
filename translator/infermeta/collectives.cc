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

}  // namespace pirbridge::infermeta
