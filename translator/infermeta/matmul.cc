#include <algorithm>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

namespace {

void expectInner(int64_t left, int64_t right) {
  expect(mayEqual(left, right), "the inner dims {} and {} differ", left, right);
}

}  // namespace

void batch_of_products(Inference& op) {
  const Ints& x = op.dims("x", 3);
  const Ints& y = op.dims("y", 3);
  expectInner(x[2], y[1]);
  op.result(op.type("x").withDims({unify(x[0], y[0]), x[1], y[2]}));
}

void matrix_times_vector(Inference& op) {
  const Ints& x = op.dims("x", 2);
  expectInner(x[1], op.dims("vec", 1)[0]);
  op.result(op.type("x").withDims({x[0]}));
}

void inner_products(Inference& op) {
  const Ints dims = unify(op.dims("x"), op.dims("y"));
  expect(dims.size() == 1 || dims.size() == 2, "{} is neither a vector nor a batch of them", showDims(dims));
  op.result(op.type("x").withDims(Ints(dims.begin(), dims.end() - 1)));
}

void product_plus_input(Inference& op) {
  const Ints& x = op.dims("x", 2);
  const Ints& y = op.dims("y", 2);
  expectInner(x[1], y[0]);
  op.result(op.type("input").withDims(broadcast({x[0], y[1]}, op.dims("input"))));
}

void chain_of_products(Inference& op) {
  const std::vector<Type>& factors = op.list("x");
  Ints dims = factors.front().dims;
  for (size_t i = 1; i < factors.size(); ++i) {
    const Ints& next = factors[i].dims;
    expectInner(dimAt(dims, -1), dimAt(next, 0));
    dims = joined(Ints(dims.begin(), dims.end() - 1), Ints(next.begin() + 1, next.end()));
  }
  op.result(factors.front().withDims(std::move(dims)));
}

void kronecker_product(Inference& op) {
  const bool xIsLonger = op.rank("x") >= op.rank("y");
  Ints dims = op.dims(xIsLonger ? "x" : "y");
  const Ints& shorter = op.dims(xIsLonger ? "y" : "x");
  std::transform(shorter.rbegin(), shorter.rend(), dims.rbegin(), dims.rbegin(), multiplyDims);
  op.result(op.type("x").withDims(std::move(dims)));
}

void cross_product(Inference& op) { op.result(op.type("x").withDims(unify(op.dims("x"), op.dims("y")))); }

void diagonal_sums(Inference& op) {
  Ints dims = op.dims("x");
  const int first = normalAxis(op.integer("axis1"), op.rank("x"));
  const int second = normalAxis(op.integer("axis2"), op.rank("x"));
  expect(first != second, "both axes are {}", first);
  dims.erase(dims.begin() + std::max(first, second));
  dims.erase(dims.begin() + std::min(first, second));
  op.result(op.type("x").withDims(std::move(dims)));
}

void bilinear_form(Inference& op) {
  const Ints& x = op.dims("x", 2);
  const Ints& y = op.dims("y", 2);
  const Ints& weight = op.dims("weight", 3);
  expectInner(x[1], weight[1]);
  expectInner(weight[2], y[1]);
  op.result(op.type("x").withDims({unify(x[0], y[0]), weight[0]}));
}

void bilinear_form_gradient(Inference& op) {
  op.result("x_grad", op.type("x"));
  op.result("y_grad", op.type("y"));
  op.result("weight_grad", op.type("weight"));
  op.result("bias_grad", op.type("weight").withDims({1, op.dims("weight", 3)[0]}));
}

}  // namespace pirbridge::infermeta
