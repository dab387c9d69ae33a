#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void pyramid_hash(Inference& op) {
  const int64_t width = op.integer("num_emb");
  const int64_t piece = op.integer("rand_len");
  expect(width > 0 && piece > 0 && width % piece == 0, "pieces of {} do not make a vector of {}", piece, width);
  op.result("out", Type::dense(op.dtype("w"), {kUnknown, width}));
  op.result("drop_pos", Type::dense(DType::I32, {kUnknown, 1}));
  op.result("x_temp_out", Type::dense(DType::F32, op.dims("x", 2)));
}

}  // namespace pirbridge::infermeta
