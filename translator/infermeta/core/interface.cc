#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void data(Inference& op) {
  expect(op.dtype("dtype") != DType::Undefined, "an input needs a dtype");
  op.result(Type::dense(op.dtype("dtype"), op.ints("shape")));
}

}  // namespace pirbridge::infermeta
