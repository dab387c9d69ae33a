#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// Before 2.4, reduce_op was called pool_type.
void reduce_by_pool_type(Lowering& op) {
  Call call = op.mapped();
  if (op.hasAttr("pool_type")) {
    call.set("reduce_op", op.text("pool_type"));
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
