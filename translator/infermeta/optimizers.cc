#include "compat/signature.h"
#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

/// Each result is an operand's memory.
void optimizer_update(Inference& op) {
  if (op.has("param") && op.has("grad") && op.type("grad").kind == Type::Kind::Dense) {
    expect(mayEqual(product(op.dims("param")), product(op.dims("grad"))), "a gradient of {} elements cannot update {}",
           product(op.dims("grad")), product(op.dims("param")));
  }
  for (const compat::InPlace& pair : op.op().signature->inPlace) {
    if (const pir::Value* operand = op.op().operands[pair.operand]) {
      op.result(pair.result, operand->type);
    }
  }
}

void check_finite_and_unscale(Inference& op) {
  expect(mayEqual(product(op.dims("scale")), 1), "the scale must be one number");
  op.result("out", op.type("x"));
  op.result("found_infinite", Type::dense(DType::Bool, {1}));
}

void get_tensor_from_selected_rows(Inference& op) {
  Ints dims = op.dims("x");
  expect(!dims.empty(), "a 0-D tensor has no rows");
  dims[0] = kUnknown;
  op.result(Type::dense(op.dtype("x"), std::move(dims)));
}

}  // namespace pirbridge::infermeta
