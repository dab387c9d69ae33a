#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void allclose(Inference& op) {
  expect(op.dtype("x") == op.dtype("y"), "the dtypes {} and {} differ", nameOf(op.dtype("x")), nameOf(op.dtype("y")));
  op.result(Type::dense(DType::Bool, {}));
}

void isclose(Inference& op) { op.result(Type::dense(DType::Bool, unify(op.dims("x"), op.dims("y")))); }

}  // namespace pirbridge::infermeta
