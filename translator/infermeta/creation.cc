#include <algorithm>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

/// A size that is given as a number or a tensor.
int64_t sizeIn(const Inference& op, std::string_view name) {
  const std::optional<int64_t> size = op.knownInt(name);
  expect(size.value_or(0) >= 0, "{} is {}, which is negative", name, size.value_or(0));
  return size.value_or(kUnknown);
}

/// How many elements of a matrix lie on or below a diagonal.
int64_t lowerTriangleSize(int64_t rows, int64_t columns, int64_t offset) {
  // Row r holds r + offset + 1 elements, but no fewer than none and no more than all.
  const int64_t firstFilled = std::clamp<int64_t>(-offset, 0, rows);
  const int64_t firstFull = std::clamp<int64_t>(columns - offset - 1, firstFilled, rows);
  const int64_t sloping = firstFull - firstFilled;
  return (sloping * (firstFilled + offset + 1)) + (sloping * (sloping - 1) / 2) + ((rows - firstFull) * columns);
}

}  // namespace

void of_given_shape(Inference& op) {
  Ints dims;
  for (const std::optional<int64_t> dim : op.partialInts("shape")) {
    expect(dim.value_or(0) >= 0, "the shape has the dim {}", dim.value_or(0));
    dims.push_back(dim.value_or(kUnknown));
  }
  op.result(Type::dense(op.dtype("dtype"), dims));
}

void full_batch_size_like(Inference& op) {
  Ints dims = op.ints("shape");
  expect(!dims.empty(), "the shape is empty");
  const int64_t from = op.integer("input_dim_idx");
  const int64_t batch = dimAt(op.dims("input"), from);
  // With LoD, the first axis counts as many as there are sequences.
  dims[normalAxis(op.integer("output_dim_idx"), static_cast<int>(dims.size()))] = from == 0 ? kUnknown : batch;
  op.result(Type::dense(op.dtype("dtype"), dims));
}

/// Its table argument is the operand that holds the count.
void linspace(Inference& op) { op.result(Type::dense(op.dtype("dtype"), {sizeIn(op, op.argument(0))})); }

void eye(Inference& op) {
  const int64_t rows = sizeIn(op, "num_rows");
  const int64_t columns = op.knownInt("num_columns") == -1 ? rows : sizeIn(op, "num_columns");
  op.result(Type::dense(op.dtype("dtype"), {rows, columns}));
}

/// Its table arguments are the attributes that count rows and columns.
void tril_triu_indices(Inference& op) {
  const int64_t rows = sizeIn(op, op.argument(0));
  const int64_t columns = sizeIn(op, op.argument(1));
  expect(std::max(rows, columns) <= INT32_MAX, "a matrix of {} by {} is too large", rows, columns);
  const int64_t offset = std::clamp(op.integer("offset"), -rows, columns);
  const int64_t count = op.name() == "tril_indices" ? lowerTriangleSize(rows, columns, offset)
                                                    : (rows * columns) - lowerTriangleSize(rows, columns, offset - 1);
  op.result(Type::dense(op.dtype("dtype"), {2, count}));
}

void range_v2(Inference& op) {
  expect(op.knownReal("step") != 0.0, "the step is 0");
  op.result(Type::dense(op.dtype("dtype"), {kUnknown}));
}

}  // namespace pirbridge::infermeta
