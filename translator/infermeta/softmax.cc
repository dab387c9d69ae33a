#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void softmax(Inference& op) {
  normalAxis(op.integer("axis"), op.rank("x"));
  op.result(op.type("x"));
}

void fused_softmax_mask(Inference& op) {
  const Ints& scores = op.dims("x", 4);
  const Ints shared = {scores[0], 1, scores[2], scores[3]};
  expect(mayEqual(op.dims("mask"), shared), "the mask is {}, not {}", showDims(op.dims("mask")), showDims(shared));
  op.result(op.type("x"));
}

}  // namespace pirbridge::infermeta
