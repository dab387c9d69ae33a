#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

/// The smaller operand is broadcast, and the first functor is applied last.
void fused_elemwise_activation(Inference& op) {
  const Strings functors = op.attr("functor_list").asStrings();
  expect(functors.size() == 2, "{} functors are given, not 2", functors.size());
  Type result = op.type(op.rank("x") >= op.rank("y") ? "x" : "y");
  if (op.rank("x") == op.rank("y")) {
    result.dims = broadcast(op.dims("x"), op.dims("y"));
  }
  if (op.flag("save_intermediate_out")) {
    op.result("intermediate_out", functors[1].starts_with("elementwise_") ? result : op.type("y"));
  }
  op.result("out", std::move(result));
}

}  // namespace pirbridge::infermeta
