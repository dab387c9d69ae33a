#pragma once

// A sparse tensor in coordinate form is kept as dense tensors, so that its ops run wherever dense ops do.

#include <string_view>

#include "translator/forward/lowering.h"

namespace pirbridge {

struct SparseTensor {
  /// [sparse axes, entries].
  Tensor indices;
  /// [entries, dense axes...].
  Tensor values;
  /// Of the tensor that it stands for. Only the first may be unknown.
  Ints dims;

  int sparseRank() const { return static_cast<int>(indices.dim(0)); }
  Ints sparseDims() const { return subDims(dims, 0, sparseRank()); }
  /// Each entry's position in the flattened sparse axes, as int64.
  Tensor positions() const;
};

/// Refuses unless the slot holds what outputSparse() gave.
SparseTensor sparseInput(Lowering& op, std::string_view slot);
/// Gives the slot `out` a list of the parts, which no dense op accepts. Refuses parts that do not fit together.
void outputSparse(Lowering& op, const SparseTensor& tensor);

/// An int64 matrix with one column, which broadcasts against indices.
Tensor columnOf(Builder& builder, const Ints& elements);
/// The row-major positions of int64 indices [axes, entries] in a tensor of these dims.
Tensor positionsOf(Tensor indices, const Ints& dims);
/// The inverse of positionsOf().
Tensor indicesOf(Tensor positions, const Ints& dims, DType dtype);
/// Where a 1-D mask is true.
Tensor placesWhere(Tensor mask);

/// Entries that share a position form a group.
struct EntryGroups {
  explicit EntryGroups(Tensor entryPositions);

  /// A row for each group, from a row for each entry.
  Tensor sumOf(Tensor values) const;

  /// Of the groups, in rising order.
  Tensor positions;
  Tensor groupOfEntry;
};

/// The tensor of these dims that has the sum of the values at each position, with its entries in order.
SparseTensor coalesced(Tensor positions, Tensor values, const Ints& dims, DType indexDType);

}  // namespace pirbridge
