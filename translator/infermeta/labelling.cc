#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void crf_decoding(Inference& op) {
  const bool isPadded = op.has("length");
  const Ints& emission = op.dims("emission", isPadded ? 3 : 2);
  // The first two rows weigh the start and the end.
  unify(op.dims("transition", 2), {addDims(emission.back(), 2), emission.back()});
  op.result(Type::dense(DType::I64, {emission[0], isPadded ? emission[1] : 1}));
}

void ctc_align(Inference& op) {
  const Type& input = op.type("input");
  if (op.has("input_length")) {
    op.result("output_length", input.withDims({op.dims("input", 2)[0], 1}));
    op.result(input);
  } else {
    op.result(input.withDims({kUnknown, 1}));
  }
}

void warpctc(Inference& op) {
  const Type& logits = op.type("logits");
  expect(logits.rank() >= 2, "the logits have rank {}, and need at least 2", logits.rank());
  const Ints padded =
      op.has("logits_length") ? op.dims("logits", 3) : Ints{kUnknown, kUnknown, product(logits.dims, 1, logits.rank())};
  const int64_t blank = op.integer("blank");
  expect(blank >= 0 && (!isKnown(padded[2]) || blank < padded[2]), "the blank {} is not one of the classes", blank);
  op.result("loss", logits.withDims({padded[1], 1}));
  op.result("warpctcgrad", logits.withDims(padded));
}

void edit_distance(Inference& op) {
  const int64_t hypotheses = op.dims("hyps", 2)[0];
  const int64_t references = op.dims("refs", 2)[0];
  op.result("sequencenum", Type::dense(DType::I64, {1}));
  op.result("out", Type::dense(DType::F32, {op.has("hypslength") ? unify(hypotheses, references) : kUnknown, 1}));
}

}  // namespace pirbridge::infermeta
