#include <algorithm>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

const Ints& indexDims(const Inference& op, std::string_view name) {
  const DType dtype = op.dtype(name);
  expect(dtype == DType::I32 || dtype == DType::I64, "{} must be i32 or i64, not {}", name, nameOf(dtype));
  return op.dims(name);
}

int64_t offsetOf(const Inference& op) { return std::clamp<int64_t>(op.integer("offset"), -INT32_MAX, INT32_MAX); }

int64_t diagonalLength(int64_t rows, int64_t columns, int64_t offset) {
  if (!isKnown(rows) || !isKnown(columns)) {
    return kUnknown;
  }
  return std::max<int64_t>(offset < 0 ? std::min(rows + offset, columns) : std::min(rows, columns - offset), 0);
}

/// Two different axes, the lower first.
std::pair<int, int> planeAxes(const Inference& op, std::string_view first, std::string_view second, int rank) {
  const int a = normalAxis(op.integer(first), rank);
  const int b = normalAxis(op.integer(second), rank);
  expect(a != b, "{} and {} are both axis {}", first, second, a);
  return {std::min(a, b), std::max(a, b)};
}

}  // namespace

void gather_nd(Inference& op) {
  const Ints& index = indexDims(op, "index");
  const int64_t depth = dimAt(index, -1);
  const int rank = op.rank("x");
  expect(isKnown(depth), "the last dim of the index is unknown, and so is the result's rank");
  expect(depth <= rank, "indices of {} numbers do not fit {} axes", depth, rank);
  const Ints positions = subDims(index, 0, op.rank("index") - 1);
  op.result(op.type("x").withDims(joined(positions, subDims(op.dims("x"), static_cast<int>(depth), rank))));
}

void scatter(Inference& op) {
  indexDims(op, "index");
  const DType written = op.dtype(op.has("updates") ? "updates" : "add_value");
  expect(written == op.dtype("x"), "it writes {} into {}", nameOf(written), nameOf(op.dtype("x")));
  op.result(op.type("x"));
}

void index_select(Inference& op) {
  Type type = op.type("x");
  const Ints& index = indexDims(op, "index");
  expect(index.size() == 1 || (index.size() == 2 && mayEqual(index[1], 1)), "the index {} is not a vector",
         showDims(index));
  expect(type.rank() > 0, "x has no axis");
  type.dims[normalAxis(op.integer("axis"), type.rank())] = index[0];
  op.result(type);
}

/// One element for each index. Its table arguments are the source and the indices.
void take_along_axis(Inference& op) {
  const Type& source = op.type(op.argument(0));
  const Ints& indices = indexDims(op, op.argument(1));
  expect(indices.size() == source.dims.size(), "the indices {} and their source {} differ in rank", showDims(indices),
         showDims(source.dims));
  op.result(source.withDims(indices));
}

void put_along_axis_grad(Inference& op) {
  op.result("arr_grad", op.type("arr"));
  op.result("values_grad", op.type("arr").withDims(indexDims(op, "indices")));
}

void multiplex(Inference& op) {
  Type type = op.list("inputs").front();
  for (const Type& input : op.list("inputs")) {
    type.dims = unify(type.dims, input.dims);
  }
  expect(type.rank() >= 2, "the inputs need 2 axes or more, not {}", type.rank());
  type.dims[0] = op.dims("index", 2)[0];
  op.result(type);
}

void nonzero(Inference& op) { op.result(Type::dense(DType::I64, {kUnknown, op.rank("condition")})); }

void one_hot(Inference& op) {
  const std::optional<int64_t> classes = op.knownInt("num_classes");
  expect(classes.value_or(1) > 0, "num_classes is {}, which is not positive", classes.value_or(1));
  op.result(Type::dense(DType::F32, joined(indexDims(op, "x"), {classes.value_or(kUnknown)})));
}

void tril_triu(Inference& op) {
  expect(op.rank("x") >= 2, "x needs 2 axes or more, not {}", op.rank("x"));
  op.result(op.type("x"));
}

void diag(Inference& op) {
  const Type& x = op.type("x");
  expect(x.rank() <= 2, "x has {} axes, more than a matrix", x.rank());
  if (x.rank() == 2) {
    op.result(x.withDims({diagonalLength(x.dims[0], x.dims[1], offsetOf(op))}));
    return;
  }
  const int64_t side = addDims(product(x.dims), std::abs(offsetOf(op)));
  op.result(x.withDims({side, side}));
}

void diag_embed(Inference& op) {
  Type type = op.type("input");
  const int64_t side = addDims(dimAt(type.dims, -1), std::abs(offsetOf(op)));
  const auto [low, high] = planeAxes(op, "dim1", "dim2", type.rank() + 1);
  type.dims.pop_back();
  type.dims.insert(type.dims.begin() + low, side);
  type.dims.insert(type.dims.begin() + high, side);
  op.result(type);
}

void diagonal(Inference& op) {
  Type type = op.type("x");
  const int64_t rows = dimAt(type.dims, op.integer("axis1"));
  const int64_t columns = dimAt(type.dims, op.integer("axis2"));
  const auto [low, high] = planeAxes(op, "axis1", "axis2", type.rank());
  type.dims.erase(type.dims.begin() + high);
  type.dims.erase(type.dims.begin() + low);
  type.dims.push_back(diagonalLength(rows, columns, offsetOf(op)));
  op.result(type);
}

void masked_fill(Inference& op) { op.result(op.type("x").withDims(broadcast(op.dims("x"), op.dims("mask")))); }

}  // namespace pirbridge::infermeta
