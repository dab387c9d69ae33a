#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

void giveParts(Inference& op, Type type, int64_t count) {
  const int64_t axis = op.integer("axis");
  const int64_t size = dimAt(type.dims, axis);
  expect(isKnown(count), "the axis {} has an unknown size, so the number of results is unknown", axis);
  expect(count > 0 && mayEqual(size, count), "an axis of {} cannot give {} parts", size, count);
  type.dims.erase(type.dims.begin() + normalAxis(axis, type.rank()));
  op.result(Type::list(std::vector<Type>(listLength(count), type)));
}

}  // namespace

void unstack(Inference& op) { giveParts(op, op.type("x"), op.integer("num")); }

void unbind(Inference& op) { giveParts(op, op.type("input"), dimAt(op.dims("input"), op.integer("axis"))); }

void unstack_grad(Inference& op) {
  const std::vector<Type>& parts = op.list("out_grad");
  Type type = parts.front();
  for (const Type& part : parts) {
    type.dims = unify(type.dims, part.dims);
  }
  const int axis = normalAxis(op.integer("axis"), type.rank() + 1);
  type.dims.insert(type.dims.begin() + axis, static_cast<int64_t>(parts.size()));
  op.result(type);
}

}  // namespace pirbridge::infermeta
