// paddle2onnx exports these ops as ScatterND, whose threads in ONNX Runtime race where an index occurs twice.
// `put_along_axis` becomes ScatterElements, which takes its values in order.

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// Does nothing unless the op has one row of updates for each index.
void putRowsInOrder(Decomposing& op, std::string_view reduction) {
  const Tensor updates = op["updates"];
  if (updates.rank() == 0 || updates.rank() != op["x"].rank() || !mayEqual(updates.dim(0), op["index"].dim(0))) {
    return;
  }
  const Tensor column = unsqueeze(flatten(op["index"]), axisRange(1, updates.rank()));
  op.replace(op.builder().op("put_along_axis", {{"arr", op["x"]},
                                                {"indices", expandLike(column, updates)},
                                                {"values", updates},
                                                {"axis", 0},
                                                {"reduce", reduction},
                                                {"include_self", true}}));
}

}  // namespace

void scatter_in_order(Decomposing& op) {
  if (op.flag("overwrite") && op["index"].rank() == 1) {
    putRowsInOrder(op, "assign");
  }
}

void scatter_nd_add_in_order(Decomposing& op) {
  if (op["index"].rank() == 2 && op["index"].dim(1) == 1) {
    putRowsInOrder(op, "add");
  }
}

}  // namespace pirbridge::decompositions
