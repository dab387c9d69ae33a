#include <algorithm>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

namespace {

/// x's type without the axes, or with ones for them. No axes means all.
Type reducedAlong(const Type& x, const Ints& given, bool keeps) {
  const Ints axes = normalAxes(given, x.rank());
  Ints left;
  for (int i = 0; i < x.rank(); ++i) {
    const bool isReduced = axes.empty() || std::ranges::count(axes, i) > 0;
    if (!isReduced || keeps) {
      left.push_back(isReduced ? 1 : x.dims[i]);
    }
  }
  return x.withDims(std::move(left));
}

}  // namespace

void reduce_to_scalar(Inference& op) { op.result(Type::dense(op.dtype("x"), {})); }

void squared_l2_norm(Inference& op) { op.result(Type::dense(op.dtype("x"), {1})); }

void dist(Inference& op) {
  broadcast(op.dims("x"), op.dims("y"));
  reduce_to_scalar(op);
}

void frobenius_norm(Inference& op) {
  const std::optional<Ints> axes = op.flag("reduce_all") ? Ints{} : op.knownInts("axis");
  if (!axes) {
    refuse("the axes must be constants");
  }
  op.result(reducedAlong(op.type("x"), *axes, op.flag("keep_dim")));
}

void p_norm(Inference& op) {
  op.result(reducedAlong(op.type("x"), op.flag("asvector") ? Ints{} : Ints{op.integer("axis")}, op.flag("keepdim")));
}

void norm(Inference& op) {
  op.result("out", op.type("x"));
  op.result("norm", reducedAlong(op.type("x"), {op.integer("axis")}, true));
}

void nanmedian(Inference& op) {
  const Type type = reducedAlong(op.type("x"), op.ints("axis"), op.flag("keepdim"));
  op.result("out", type);
  op.result("medians", Type::dense(DType::I64, op.text("mode") == "avg" ? joined(type.dims, {2}) : type.dims));
}

void cumprod(Inference& op) {
  normalAxis(op.integer("dim"), op.rank("x"));
  op.result(op.type("x"));
}

void cummax_cummin(Inference& op) {
  normalAxis(op.integer("axis"), op.rank("x"));
  op.result("out", op.type("x"));
  op.result("indices", op.type("x").withDType(op.dtype("dtype")));
}

void reduce_as(Inference& op) {
  expect(mayEqual(broadcast(op.dims("x"), op.dims("target")), op.dims("x")), "{} cannot be summed to {}",
         showDims(op.dims("x")), showDims(op.dims("target")));
  const bool widens = op.dtype("x") == DType::Bool || op.dtype("x") == DType::I32;
  op.result(Type::dense(widens ? DType::I64 : op.dtype("x"), op.dims("target")));
}

void variance(Inference& op) { op.result(reducedAlong(op.type("x"), op.ints("axis"), op.flag("keepdim"))); }

}  // namespace pirbridge::infermeta
