#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

/// The dims that are left when one element stands for an axis.
Ints withoutAxis(Ints dims, int64_t axis, bool keep) {
  const int position = normalAxis(axis, static_cast<int>(dims.size()));
  if (dims.empty()) {
    return dims;
  }
  if (keep) {
    dims[position] = 1;
  } else {
    dims.erase(dims.begin() + position);
  }
  return dims;
}

void giveValuesAndIndices(Inference& op, const Ints& dims) {
  op.result("out", op.type("x").withDims(dims));
  op.result("indices", Type::dense(DType::I64, dims));
}

DType indexDType(const Inference& op) {
  const DType dtype = op.dtype("dtype");
  expect(dtype == DType::I32 || dtype == DType::I64, "dtype must be i32 or i64, not {}", nameOf(dtype));
  return dtype;
}

}  // namespace

void argmax_argmin(Inference& op) {
  const int rank = op.rank("x");
  const bool keep = op.flag("keepdims");
  Ints dims;
  if (op.flag("flatten")) {
    dims = Ints(keep ? rank : 0, 1);
  } else if (rank == 0) {
    dims = Ints(keep ? 1 : 0, 1);
  } else if (const std::optional<int64_t> axis = op.knownInt("axis")) {
    dims = withoutAxis(op.dims("x"), *axis, keep);
  } else {
    dims = unknownDims(keep ? rank : rank - 1);
  }
  op.result(Type::dense(indexDType(op), dims));
}

void argsort(Inference& op) {
  normalAxis(op.integer("axis"), op.rank("x"));
  giveValuesAndIndices(op, op.dims("x"));
}

void topk(Inference& op) {
  Ints dims = op.dims("x");
  const int axis = normalAxis(op.integer("axis"), op.rank("x"));
  const std::optional<int64_t> k = op.knownInt("k");
  expect(k.value_or(0) >= 0, "k is {}, which is negative", k.value_or(0));
  if (!dims.empty()) {
    dims[axis] = k.value_or(kUnknown);
  }
  giveValuesAndIndices(op, dims);
}

void kthvalue_or_mode(Inference& op) {
  giveValuesAndIndices(op, withoutAxis(op.dims("x"), op.integer("axis"), op.flag("keepdim")));
}

void searchsorted(Inference& op) {
  const int rank = op.rank("sorted_sequence");
  expect(rank == 1 || rank == op.rank("values"), "a sequence of {} axes needs values of as many, not {}", rank,
         op.rank("values"));
  op.result(Type::dense(op.flag("out_int32") ? DType::I32 : DType::I64, op.dims("values")));
}

/// Its table argument is the result that maps each element to its place among the distinct ones.
void unique(Inference& op) {
  const Type& x = op.type("x");
  const Ints axes = op.ints("axis");
  Ints dims = {kUnknown};
  int64_t elements = product(x.dims);
  if (!axes.empty()) {
    elements = dimAt(x.dims, axes.front());
    dims = x.dims;
    dims[normalAxis(axes.front(), x.rank())] = kUnknown;
  }
  op.result(x.withDims(dims));
  const Type perValue = Type::dense(indexDType(op), {kUnknown});
  op.result(op.argument(0), op.flag("return_inverse") ? perValue.withDims({elements}) : perValue);
  op.result("counts", perValue);
  if (op.has("return_index")) {
    op.result("indices", perValue);
  }
}

void bincount(Inference& op) {
  op.dims("x", 1);
  DType dtype = DType::I64;
  if (op.has("weights")) {
    dtype = op.dtype("weights") == DType::F32 ? DType::F32 : DType::F64;
  }
  op.result(Type::dense(dtype, {kUnknown}));
}

void histogram(Inference& op) {
  const int64_t bins = op.integer("bins");
  expect(bins > 0, "bins is {}, which is not positive", bins);
  op.result(Type::dense(op.has("weight") || op.flag("density") ? DType::F32 : DType::I64, {bins}));
}

}  // namespace pirbridge::infermeta
