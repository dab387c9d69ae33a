#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void sequence_expand(Inference& op) {
  Ints dims = op.dims("x");
  expect(dims.size() >= 2, "x has rank {}, and needs at least 2", dims.size());
  dims[0] = kUnknown;
  op.result(op.type("x").withDims(dims));
}

void sequence_conv(Inference& op) {
  const Ints& x = op.dims("x", 2);
  const Ints& filter = op.dims("filter", 2);
  const int64_t length = op.integer("context_length");
  expect(length > 0, "the context's length is {}", length);
  const int64_t window = unify(multiplyDims(length, x[1]), filter[0]);
  op.result(op.type("x").withDims({x[0], filter[1]}));
  if (op.resultCount() > 1) {
    op.result("col_mat", op.type("x").withDims({x[0], window}));
  }
}

void sequence_mask(Inference& op) {
  const int64_t width = op.knownInt("max_len").value_or(kUnknown);
  expect(width != 0, "the mask's width is 0");
  op.result(Type::dense(op.dtype("out_dtype"), joined(op.dims("x"), {width > 0 ? width : kUnknown})));
}

void im2sequence(Inference& op) {
  const Ints& x = op.dims("x", 4);
  const Ints kernels = op.ints("kernels", 2);
  const Ints strides = op.ints("strides", 2);
  const Ints paddings = op.ints("paddings", 4);
  // With y, each image has a size of its own.
  int64_t patches = op.has("y") ? kUnknown : x[0];
  for (size_t i = 0; i < 2; ++i) {
    expect(kernels[i] > 0 && strides[i] > 0 && paddings[i] >= 0 && paddings[i + 2] >= 0,
           "a kernel or stride is not positive, or a padding is negative");
    const int64_t padded = addDims(x[i + 2], addDims(paddings[i], paddings[i + 2]));
    expect(!isKnown(padded) || padded >= kernels[i], "a kernel of {} does not fit {} pixels", kernels[i], padded);
    patches = multiplyDims(patches, isKnown(padded) ? ((padded - kernels[i]) / strides[i]) + 1 : kUnknown);
  }
  op.result(op.type("x").withDims({patches, multiplyDims(x[1], product(kernels))}));
}

void fusion_seqpool_concat(Inference& op) {
  expect(op.integer("axis") == 1, "the axis is {}, not 1", op.integer("axis"));
  const std::vector<Type>& inputs = op.list("x");
  int64_t width = kUnknown;
  for (const Type& input : inputs) {
    expect(input.rank() == 2, "an input has rank {}, not 2", input.rank());
    width = unify(width, input.dims[1]);
  }
  op.result(inputs.front().withDims({kUnknown, multiplyDims(width, std::ssize(inputs))}));
}

}  // namespace pirbridge::infermeta
