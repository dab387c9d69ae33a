// Tensor arrays, whose type is that of their elements, and the ops of decoding loops.

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

Type withKind(Type type, Type::Kind kind) {
  type.kind = kind;
  return type;
}

/// What an element of either array is known to be.
Type either(Type a, const Type& b) {
  expect(a.dtype == b.dtype, "an array of {} cannot hold {}", nameOf(a.dtype), nameOf(b.dtype));
  if (a.rank() != b.rank()) {
    return a.withDims(unknownDims(std::max(a.rank(), b.rank())));
  }
  for (size_t i = 0; i < a.dims.size(); ++i) {
    a.dims[i] = a.dims[i] == b.dims[i] ? a.dims[i] : kUnknown;
  }
  return a;
}

void expectOneIndex(Inference& op, std::string_view name) {
  const Type& index = op.type(name);
  expect(isInteger(index.dtype) && mayEqual(product(index.dims), 1), "{} is not one index", shown(index));
}

}  // namespace

void create_array(Inference& op) { op.result(withKind(Type::dense(op.dtype("dtype"), {0}), Type::Kind::Array)); }

void array_length(Inference& op) { op.result(Type::dense(DType::I64, {1})); }

void array_read(Inference& op) {
  expectOneIndex(op, op.argument(1));
  op.result(withKind(op.type(op.argument(0)), Type::Kind::Dense));
}

void array_write(Inference& op) {
  expectOneIndex(op, "i");
  op.result(either(op.type("array"), op.type("x")));
}

void add_n_array(Inference& op) {
  Type type = op.list("inputs").front();
  for (const Type& each : op.list("inputs")) {
    expect(each.kind == Type::Kind::Array, "{} is not an array", show(each));
    type = either(type, each);
  }
  op.result(type);
}

void array_to_tensor(Inference& op) {
  Ints dims = op.dims("x");
  const int64_t axis = op.integer("axis");
  const bool stacks = op.flag("use_stack");
  expect(axis >= 0 && axis < op.rank("x") + (stacks ? 1 : 0), "elements of rank {} have no axis {}", dims.size(), axis);
  if (stacks) {
    dims.insert(dims.begin() + axis, kUnknown);
  } else {
    dims[axis] = kUnknown;
  }
  op.result(Type::dense(op.dtype("x"), dims));
  op.result("out_index", Type::dense(DType::I32, {kUnknown}));
}

void beam_search(Inference& op) {
  expect(op.dtype("pre_ids") == DType::I64, "the ids are {}, not i64", nameOf(op.dtype("pre_ids")));
  op.result("selected_ids", Type::dense(DType::I64, {kUnknown, 1}));
  op.result("selected_scores", Type::dense(DType::F32, {kUnknown, 1}));
  op.result("parent_idx", Type::dense(DType::I32, {kUnknown}));
}

void gather_tree(Inference& op) {
  op.result(Type::dense(op.dtype("ids"), unify(op.dims("ids", 3), op.dims("parents", 3))));
}

void assert_op(Inference& op) {
  expect(op.dtype("cond") == DType::Bool, "the condition is {}, not bool", nameOf(op.dtype("cond")));
}

}  // namespace pirbridge::infermeta
