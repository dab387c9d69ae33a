#include <algorithm>

#include "translator/build/masks.h"
#include "translator/forward/rewrites/sparse_tensor.h"

namespace pirbridge::rewrites {
namespace {

/// The int64 indices, with 0 along one axis.
Tensor withoutIndexAlong(const SparseTensor& x, int axis) {
  Ints factors(x.sparseRank(), 1);
  factors.at(axis) = 0;
  return cast(x.indices, DType::I64) * columnOf(x.indices.builder(), factors);
}

Tensor softmaxInGroups(Tensor values, const EntryGroups& groups) {
  const Tensor order = values.builder().op(
      "argsort", {{"x", groups.groupOfEntry}, {"axis", 0}, {"descending", false}, {"stable", false}})["indices"];
  const Tensor largest = values.builder().op(
      "segment_pool",
      {{"x", gather(values, order)}, {"segment_ids", gather(groups.groupOfEntry, order)}, {"pooltype", "MAX"}});
  const Tensor powers = unary("exp", values - gather(largest, groups.groupOfEntry));
  return powers / gather(groups.sumOf(powers), groups.groupOfEntry);
}

SparseTensor sumOfAllEntries(const SparseTensor& x, bool keepsDims) {
  const int sparseRank = keepsDims ? x.sparseRank() : 1;
  const Tensor total = reshape(reduce("sum", x.values, {}), Ints(keepsDims ? x.values.rank() : 1, 1));
  return {total.builder().full({sparseRank, 1}, 0, x.indices.dtype()), total, Ints(keepsDims ? x.dims.size() : 1, 1)};
}

SparseTensor sumAlong(const SparseTensor& x, int axis, bool keepsDims) {
  const bool isSparseAxis = axis < x.sparseRank();
  Ints dims = x.dims;
  dims[axis] = 1;
  const Ints keptDims = subDims(dims, 0, x.sparseRank());
  // The last sparse axis always stays.
  if (!keepsDims && !(isSparseAxis && x.sparseRank() == 1)) {
    dims.erase(dims.begin() + axis);
  }
  if (!isSparseAxis) {
    return {x.indices, reduce("sum", x.values, {axis - x.sparseRank() + 1}, keepsDims), dims};
  }
  return coalesced(positionsOf(withoutIndexAlong(x, axis), keptDims), x.values, dims, x.indices.dtype());
}

/// Whether each column of int64 indices lies in [0, dims).
Tensor isInside(Tensor indices, Ints dims) {
  dims.at(0) = isKnown(dims[0]) ? dims[0] : kMaxDim;
  const Tensor isBelow = binary("less_than", indices, columnOf(indices.builder(), dims));
  return reduce("all", masks::both(binary("greater_equal", indices, 0), isBelow), {0});
}

Tensor isAmong(Tensor positions, Tensor others) {
  // The last element is larger than any position, so that every search ends on an element.
  const Tensor sorted = concat({EntryGroups(others).positions, others.builder().full({1}, INT64_MAX, DType::I64)}, 0);
  const Tensor places = positions.builder().op(
      "searchsorted", {{"sorted_sequence", sorted}, {"values", positions}, {"out_int32", false}, {"right", false}});
  return binary("equal", gather(sorted, places), positions);
}

/// How a convolution's filter moves along the sparse axes. The first of those is the batch.
class SparseWindow {
 public:
  SparseWindow(Lowering& op, const Ints& filterDims, const Ints& imageDims, bool isSubmanifold)
      : sizes_(joined({1}, subDims(filterDims, 0, static_cast<int>(filterDims.size()) - 2))),
        paddings_(joined({0}, op.ints("paddings"))),
        dilations_(joined({1}, op.ints("dilations"))),
        strides_(joined({1}, op.ints("strides"))) {
    constexpr int64_t kMostTaps = 4096;
    const size_t rank = imageDims.size();
    refuseIf(sizes_.size() != rank || paddings_.size() < rank || dilations_.size() < rank || strides_.size() < rank,
             "its filter, paddings, dilations and strides do not all have {} axes", rank - 1);
    refuseIf(tapCount() < 1 || tapCount() > kMostTaps, "its filter cannot have the dims {}", showDims(filterDims));
    strides_.resize(rank);
    resultDims_.push_back(imageDims[0]);
    for (size_t axis = 1; axis < rank; ++axis) {
      if (isSubmanifold) {
        paddings_[axis] = sizes_[axis] / 2;
        strides_[axis] = 1;
      }
      refuseIf(paddings_[axis] < 0 || dilations_[axis] < 1 || strides_[axis] < 1,
               "a padding is negative, or a dilation or stride is not positive");
      const int64_t padded = addDims(imageDims[axis], multiplyDims(2, paddings_[axis]));
      resultDims_.push_back((padded - multiplyDims(dilations_[axis], sizes_[axis] - 1) - 1) / strides_[axis] + 1);
    }
  }

  int64_t tapCount() const { return product(sizes_); }
  const Ints& strides() const { return strides_; }
  const Ints& resultDims() const { return resultDims_; }

  /// [axes, 1, taps]: what each tap adds to an input's index, before the division by the stride.
  Tensor shifts(Builder& builder) const {
    const int rank = static_cast<int>(sizes_.size());
    Ints elements;
    for (int axis = 0; axis < rank; ++axis) {
      const int64_t run = product(sizes_, axis + 1, rank);
      for (int64_t tap = 0; tap < tapCount(); ++tap) {
        elements.push_back(paddings_[axis] - (tap / run % sizes_[axis] * dilations_[axis]));
      }
    }
    return builder.constant({rank, 1, tapCount()}, elements, DType::I64);
  }

 private:
  Ints sizes_;
  Ints paddings_;
  Ints dilations_;
  Ints strides_;
  Ints resultDims_;
};

}  // namespace

void sparse_coo_tensor(Lowering& op) { outputSparse(op, {op.input("indices"), op.input("values"), op.ints("shape")}); }

void sparse_values(Lowering& op) { op.output("out", sparseInput(op, "x").values); }

void sparse_indices(Lowering& op) { op.output("out", sparseInput(op, "x").indices); }

/// Of two entries at one position, the later one counts.
void sparse_to_dense(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  refuseIf(!allKnown(x.dims), "the sparse tensor has the dims {}, and no size for the first", showDims(x.dims));
  // scatter has no kernel for bools.
  const Tensor values = x.values.dtype() == DType::Bool ? cast(x.values, DType::I32) : x.values;
  const Ints denseDims = subDims(x.dims, x.sparseRank(), static_cast<int>(x.dims.size()));
  const Tensor zeros = op.builder().full(joined({product(x.sparseDims())}, denseDims), 0, values.dtype());
  const Tensor rows =
      op.emit("scatter", {{"x", zeros}, {"index", x.positions()}, {"updates", values}, {"overwrite", true}});
  op.output("out", cast(reshape(rows, x.dims), x.values.dtype()));
}

void sparse_coalesce(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  outputSparse(op, coalesced(x.positions(), x.values, x.dims, x.indices.dtype()));
}

/// Its table argument is the PIR op for the values.
void sparse_unary(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  outputSparse(op, {x.indices, unary(op.argument(0), x.values), x.dims});
}

void sparse_leaky_relu(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  outputSparse(op, {x.indices, op.emit("leaky_relu", {{"x", x.values}, {"negative_slope", op.real("alpha")}}), x.dims});
}

void sparse_pow(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  outputSparse(op, {x.indices, op.emit("pow", {{"x", x.values}, {"y", op.real("factor")}}), x.dims});
}

void sparse_scale(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  const double factor = op.real("scale");
  const double bias = op.real("bias") * (op.flag("bias_after_scale") ? 1 : factor);
  outputSparse(op, {x.indices, scale(x.values, factor, bias), x.dims});
}

void sparse_divide_scalar(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  outputSparse(op, {x.indices, x.values / op.real("scalar"), x.dims});
}

void sparse_batch_norm(Lowering& op) {
  refuseIf(!(op.flag("is_test") && !op.flag("trainable_statistics")) && !op.flag("use_global_stats"),
           "it is in training mode; add --inference, or export the model after calling eval()");
  const SparseTensor x = sparseInput(op, "x");
  Call call = op.mapped();
  call.set("x", x.values);
  outputSparse(op, {x.indices, op.run(std::move(call)), x.dims});
  op.boundElsewhere("mean_out");
  op.boundElsewhere("variance_out");
}

/// Its table argument is `add` or `subtract`. A dense y is a bias for the last axis.
void sparse_add_or_subtract(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  if (const Tensor bias = op.input("y"); bias.type().kind == Type::Kind::Dense) {
    refuseIf(bias.rank() != 1 || x.values.rank() < 2, "a dense y must be a vector along a dense axis of x");
    outputSparse(op, {x.indices, binary(op.argument(0), x.values, bias), x.dims});
    return;
  }
  const SparseTensor y = sparseInput(op, "y");
  refuseIf(x.dims != y.dims, "its inputs have the dims {} and {}", showDims(x.dims), showDims(y.dims));
  if (&x.indices.value() == &y.indices.value()) {
    outputSparse(op, {x.indices, binary(op.argument(0), x.values, y.values), x.dims});
    return;
  }
  const Tensor values = concat({x.values, op.argument(0) == "add" ? y.values : -y.values}, 0);
  outputSparse(op, coalesced(concat({x.positions(), y.positions()}, 0), values, x.dims, x.indices.dtype()));
}

/// Positions without an entry take no part.
void sparse_softmax(Lowering& op) {
  SparseTensor x = sparseInput(op, "x");
  const int axis = normalAxis(op.integer("axis"), static_cast<int>(x.dims.size()));
  if (axis < x.sparseRank()) {
    x.values = softmaxInGroups(x.values, EntryGroups(positionsOf(withoutIndexAlong(x, axis), x.sparseDims())));
  } else {
    x.values = op.emit("softmax", {{"x", x.values}, {"axis", axis - x.sparseRank() + 1}});
  }
  outputSparse(op, x);
}

void sparse_sum(Lowering& op) {
  SparseTensor x = sparseInput(op, "x");
  const Ints axes = normalAxes(op.ints("axis"), static_cast<int>(x.dims.size()));
  refuseIf(axes.size() > 1, "it has {} axes, and its kernel summed along one", axes.size());
  if (op.integer("dtype") >= 0) {
    x.values = cast(x.values, op.dtype("dtype"));
  }
  const bool keepsDims = op.flag("keepdim");
  outputSparse(op, axes.empty() ? sumOfAllEntries(x, keepsDims) : sumAlong(x, static_cast<int>(axes[0]), keepsDims));
}

void sparse_reshape(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  refuseIf(!allKnown(x.dims), "the sparse tensor has the dims {}, and no size for the first", showDims(x.dims));
  // Only the type of this reshape is used.
  const Ints dims = reshape(op.builder().full(x.dims, 0, DType::F32), op.ints("shape")).dims();
  const Ints sparseDims = subDims(dims, 0, static_cast<int>(dims.size()) - x.values.rank() + 1);
  refuseIf(sparseDims.empty(), "the dims {} leave no sparse axis", showDims(dims));
  outputSparse(op, {indicesOf(x.positions(), sparseDims, x.indices.dtype()), x.values, dims});
}

void sparse_slice(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  refuseIf(x.values.rank() != 1 || !allKnown(x.dims), "its kernel took only sparse axes of known sizes");
  const Ints axes = normalAxes(op.ints("axes"), x.sparseRank());
  const Ints starts = op.ints("starts");
  const Ints ends = op.ints("ends");
  refuseIf(starts.size() != axes.size() || ends.size() != axes.size(), "it has {} axes, {} starts and {} ends",
           axes.size(), starts.size(), ends.size());
  Ints dims = x.dims;
  Ints origin(dims.size(), 0);
  for (size_t i = 0; i < axes.size(); ++i) {
    const int64_t size = x.dims[axes[i]];
    const auto placed = [&](int64_t bound) { return std::clamp<int64_t>(bound < 0 ? bound + size : bound, 0, size); };
    origin[axes[i]] = placed(starts[i]);
    dims[axes[i]] = std::max<int64_t>(placed(ends[i]) - placed(starts[i]), 0);
  }
  const Tensor moved = cast(x.indices, DType::I64) - columnOf(op.builder(), origin);
  const Tensor kept = placesWhere(isInside(moved, dims));
  outputSparse(op, {cast(gather(moved, kept, 1), x.indices.dtype()), gather(x.values, kept), dims});
}

/// Each entry is multiplied by each tap of the filter, and the products that land on one position are summed.
/// A submanifold convolution keeps only the positions that its input has. The op also serves two dimensions.
void sparse_conv3d(Lowering& op) {
  const SparseTensor x = sparseInput(op, "x");
  refuseIf(x.values.rank() != 2, "its input must have one dense axis, for the channels");
  const Tensor filter = op.inputOfRank("kernel", x.sparseRank() + 1);
  const bool isSubmanifold = op.flag("subm");
  const SparseWindow window(op, filter.dims(), x.sparseDims(), isSubmanifold);
  const Ints& resultDims = window.resultDims();
  refuseIf(isSubmanifold && resultDims != x.sparseDims(),
           "a submanifold convolution needs a filter of odd sizes and no dilation");

  const Tensor shifted = flatten(unsqueeze(cast(x.indices, DType::I64), {2}) + window.shifts(op.builder()), 1);
  const Tensor strides = columnOf(op.builder(), window.strides());
  const Tensor targets = binary("floor_divide", shifted, strides);
  const Tensor positions = positionsOf(targets, resultDims);
  Tensor lands =
      masks::both(reduce("all", binary("equal", targets * strides, shifted), {0}), isInside(targets, resultDims));
  if (isSubmanifold) {
    lands = masks::both(lands, isAmong(positions, x.positions()));
  }

  const Tensor taps = flatten(transpose(flatten(filter, 0, -3), {1, 0, 2}), 1);
  const Tensor products = reshape(matmul(x.values, taps), Ints{-1, filter.dim(-1)});
  const Tensor kept = placesWhere(lands);
  const Tensor keptPositions = gather(positions, kept);
  outputSparse(
      op, coalesced(keptPositions, gather(products, kept), joined(resultDims, {filter.dim(-1)}), x.indices.dtype()));
}

}  // namespace pirbridge::rewrites
