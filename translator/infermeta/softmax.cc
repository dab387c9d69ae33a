#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void normalized_along_axis(Inference& op) {
  normalAxis(op.integer("axis"), op.rank("x"));
  op.result(op.type("x"));
}

void masked_softmax(Inference& op) {
  const Ints& scores = op.dims("x", 4);
  const Ints shared = {scores[0], 1, scores[2], scores[3]};
  expect(mayEqual(op.dims("mask"), shared), "the mask is {}, not {}", showDims(op.dims("mask")), showDims(shared));
  op.result(op.type("x"));
}

}  // namespace pirbridge::infermeta
