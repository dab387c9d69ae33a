#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void dropout(Inference& op) {
  const double probability = op.knownReal("p").value_or(0);
  expect(probability >= 0 && probability <= 1, "the probability {} is not between 0 and 1", probability);
  op.result("out", op.type("x"));
  op.result("mask", op.type("x").withDType(DType::U8));
}

}  // namespace pirbridge::infermeta
