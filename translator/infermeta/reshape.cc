#include <algorithm>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void transpose_grad(Inference& op) {
  const Type& gradient = op.type("out_grad");
  const Ints permutation = normalAxes(op.ints("perm", gradient.dims.size()), gradient.rank());
  expect(std::ranges::is_permutation(permutation, axisRange(0, gradient.rank())), "{} repeats an axis",
         show(op.attr("perm")));
  Ints dims(permutation.size());
  for (size_t i = 0; i < permutation.size(); ++i) {
    dims[permutation[i]] = gradient.dims[i];
  }
  op.result(gradient.withDims(dims));
}

void expand_as(Inference& op) {
  const Ints target = op.ints("target_shape");
  const Ints& dims = op.has("y") && !allKnown(target) ? op.dims("y") : target;
  const Ints expanded = broadcast(op.dims("x"), dims);
  expect(mayEqual(expanded, dims), "{} cannot be expanded to {}", showDims(op.dims("x")), showDims(dims));
  op.result(op.type("x").withDims(unify(expanded, dims)));
}

void broadcast_tensors(Inference& op) {
  std::vector<Type> types = op.list("input");
  Ints dims;
  for (const Type& type : types) {
    dims = broadcast(dims, type.dims);
  }
  for (Type& type : types) {
    type.dims = dims;
  }
  op.result(Type::list(types));
}

void meshgrid(Inference& op) {
  const std::vector<Type>& inputs = op.list("inputs");
  expect(inputs.size() <= kMaxRank, "{} inputs give too many axes", inputs.size());
  Ints dims;
  dims.reserve(inputs.size());
  for (const Type& input : inputs) {
    expect(input.rank() <= 1, "{} is not a vector", shown(input));
    dims.push_back(product(input.dims));
  }
  op.result(Type::list(std::vector<Type>(inputs.size(), inputs.front().withDims(dims))));
}

void repeat_interleave(Inference& op) {
  Type type = op.type("x");
  const int64_t repeats = op.integer("repeats");
  expect(repeats > 0, "repeats is {}, which is not positive", repeats);
  const int64_t size = dimAt(type.dims, op.integer("axis"));
  type.dims[normalAxis(op.integer("axis"), type.rank())] = multiplyDims(size, repeats);
  op.result(type);
}

void repeat_interleave_with_tensor_index(Inference& op) {
  Type type = op.type("x");
  const int64_t size = dimAt(type.dims, op.integer("axis"));
  const int64_t counts = product(op.dims("repeats"));
  expect(mayEqual(size, counts), "{} repeats do not fit an axis of {}", counts, size);
  type.dims[normalAxis(op.integer("axis"), type.rank())] = kUnknown;
  op.result(type);
}

}  // namespace pirbridge::infermeta
