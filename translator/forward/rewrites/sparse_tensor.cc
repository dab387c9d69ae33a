#include "translator/forward/rewrites/sparse_tensor.h"

#include <algorithm>

namespace pirbridge {
namespace {

Tensor stridesOf(Builder& builder, const Ints& dims) {
  Ints strides;
  for (int axis = 0; axis < std::ssize(dims); ++axis) {
    strides.push_back(product(dims, axis + 1, static_cast<int>(dims.size())));
  }
  return columnOf(builder, strides);
}

void checkParts(const SparseTensor& tensor) {
  const Ints& dims = tensor.dims;
  refuseIf(tensor.indices.rank() != 2 || tensor.indices.dim(0) < 1 || tensor.indices.dim(0) > std::ssize(dims),
           "indices of the dims {} do not fit a sparse tensor of the dims {}", showDims(tensor.indices.dims()),
           showDims(dims));
  refuseIf(dims.size() > kMaxRank || dims[0] < kUnknown ||
               std::any_of(
                   dims.begin() + 1, dims.end(), [](int64_t dim) { return dim < 1; }),
           "a sparse tensor cannot have the dims {}", showDims(dims));
  const Ints denseDims = subDims(dims, tensor.sparseRank(), static_cast<int>(dims.size()));
  unify(tensor.values.dims(), joined({tensor.indices.dim(1)}, denseDims));
}

}  // namespace

Tensor SparseTensor::positions() const { return positionsOf(cast(indices, DType::I64), sparseDims()); }

SparseTensor sparseInput(Lowering& op, std::string_view slot) {
  const pir::Op* list = pir::makerNamed(&op.input(slot).value(), "builtin.combine");
  refuseIf(list == nullptr || list->operands.size() != 3,
           "its input {} is not a sparse tensor that sparse_coo_tensor has built from dense ones", slot);
  const auto part = [&](size_t index) { return Tensor(op.builder(), list->operands[index]); };
  return {part(0), part(1), Argument(part(2)).folded().asInts()};
}

void outputSparse(Lowering& op, const SparseTensor& tensor) {
  checkParts(tensor);
  op.output("out", op.builder().combine({tensor.indices, tensor.values, op.builder().intArray(tensor.dims)}));
}

Tensor columnOf(Builder& builder, const Ints& elements) {
  return builder.constant({std::ssize(elements), 1}, elements, DType::I64);
}

Tensor positionsOf(Tensor indices, const Ints& dims) {
  return reduce("sum", indices * stridesOf(indices.builder(), dims), {0});
}

Tensor indicesOf(Tensor positions, const Ints& dims, DType dtype) {
  Builder& builder = positions.builder();
  Ints bounds = dims;
  bounds.at(0) = kMaxDim;
  const Tensor steps = binary("floor_divide", unsqueeze(positions, {0}), stridesOf(builder, dims));
  return cast(binary("remainder", steps, columnOf(builder, bounds)), dtype);
}

Tensor placesWhere(Tensor mask) { return flatten(mask.builder().op("nonzero", {{"condition", mask}})); }

EntryGroups::EntryGroups(Tensor entryPositions) {
  const Results distinct = uniqueOf(entryPositions);
  positions = distinct["out"];
  groupOfEntry = distinct["inverse"];
}

Tensor EntryGroups::sumOf(Tensor values) const {
  Extents shape = extentsOf(values);
  shape[0] = extentOf(positions, 0);
  const Tensor zeros = full(values.builder(), shape, 0, values.dtype());
  return values.builder().op("scatter_nd_add",
                             {{"x", zeros}, {"index", unsqueeze(groupOfEntry, {1})}, {"updates", values}});
}

SparseTensor coalesced(Tensor positions, Tensor values, const Ints& dims, DType indexDType) {
  const EntryGroups groups(positions);
  const Ints sparseDims = subDims(dims, 0, static_cast<int>(dims.size()) - values.rank() + 1);
  return {indicesOf(groups.positions, sparseDims, indexDType), groups.sumOf(values), dims};
}

}  // namespace pirbridge
