#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void embedding(Inference& op) {
  expect(isInteger(op.dtype("x")), "the ids are {}, not integers", nameOf(op.dtype("x")));
  op.result(Type::dense(op.dtype("weight"), joined(op.dims("x"), {op.dims("weight", 2)[1]})));
}

void lookup_table(Inference& op) {
  Ints dims = op.dims("ids");
  expect(mayEqual(dimAt(dims, -1), 1), "the ids' last dim is {}, not 1", dimAt(dims, -1));
  int64_t width = op.dims("w", 2)[1];
  if (op.name() == "lookup_table_dequant" && isKnown(width)) {
    // A row holds its minimum and maximum, then four bytes in each float.
    expect(width >= 2, "a row of {} floats cannot hold its range", width);
    width = multiplyDims(width - 2, 4);
  }
  dims.back() = width;
  op.result(Type::dense(op.dtype("w"), dims));
}

void embedding_sparse_grad(Inference& op) {
  op.result(Type{Type::Kind::Rows, op.dtype("weight"), op.dims("weight", 2)});
}

}  // namespace pirbridge::infermeta
