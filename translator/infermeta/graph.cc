#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

/// The dims of one row.
Ints featureDims(const Inference& op, std::string_view name) {
  expect(op.rank(name) > 0, "{} has no rows", name);
  return subDims(op.dims(name), 1, op.rank(name));
}

Ints messageDims(const Inference& op) {
  return op.has("y") ? broadcast(featureDims(op, "x"), featureDims(op, "y")) : featureDims(op, "x");
}

int64_t edgeCount(const Inference& op) { return unify(dimAt(op.dims("src_index"), 0), dimAt(op.dims("dst_index"), 0)); }

}  // namespace

void segment_pool(Inference& op) {
  const Type& x = op.type("x");
  op.result(x.withDims(joined({kUnknown}, featureDims(op, "x"))));
  if (op.text("pooltype") == "MEAN") {
    op.result("summed_ids", x.withDims({kUnknown, 1}));
  }
}

void send_recv(Inference& op) {
  edgeCount(op);
  op.result(op.type("x").withDims(joined({kUnknown}, messageDims(op))));
  if (op.text("reduce_op") == "MEAN") {
    op.result("dst_count", Type::dense(DType::I32, {kUnknown}));
  }
}

void send_uv(Inference& op) { op.result(op.type("x").withDims(joined({edgeCount(op)}, messageDims(op)))); }

}  // namespace pirbridge::infermeta
