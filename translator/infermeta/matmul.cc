#include <algorithm>
#include <map>

#include "translator/infermeta/equation.h"
#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

namespace {

void expectInner(int64_t left, int64_t right) {
  expect(mayEqual(left, right), "the inner dims {} and {} differ", left, right);
}

}  // namespace

void bmm(Inference& op) {
  const Ints& x = op.dims("x", 3);
  const Ints& y = op.dims("y", 3);
  expectInner(x[2], y[1]);
  op.result(op.type("x").withDims({unify(x[0], y[0]), x[1], y[2]}));
}

void mv(Inference& op) {
  const Ints& x = op.dims("x", 2);
  expectInner(x[1], op.dims("vec", 1)[0]);
  op.result(op.type("x").withDims({x[0]}));
}

void dot(Inference& op) {
  const Ints dims = unify(op.dims("x"), op.dims("y"));
  expect(dims.size() == 1 || dims.size() == 2, "{} is neither a vector nor a batch of them", showDims(dims));
  op.result(op.type("x").withDims(Ints(dims.begin(), dims.end() - 1)));
}

void addmm(Inference& op) {
  const Ints& x = op.dims("x", 2);
  const Ints& y = op.dims("y", 2);
  expectInner(x[1], y[0]);
  op.result(op.type("input").withDims(broadcast({x[0], y[1]}, op.dims("input"))));
}

void multi_dot(Inference& op) {
  const std::vector<Type>& factors = op.list("x");
  Ints dims = factors.front().dims;
  for (size_t i = 1; i < factors.size(); ++i) {
    const Ints& next = factors[i].dims;
    expectInner(dimAt(dims, -1), dimAt(next, 0));
    dims = joined(Ints(dims.begin(), dims.end() - 1), Ints(next.begin() + 1, next.end()));
  }
  op.result(factors.front().withDims(std::move(dims)));
}

void kron(Inference& op) {
  const bool xIsLonger = op.rank("x") >= op.rank("y");
  Ints dims = op.dims(xIsLonger ? "x" : "y");
  const Ints& shorter = op.dims(xIsLonger ? "y" : "x");
  std::transform(shorter.rbegin(), shorter.rend(), dims.rbegin(), dims.rbegin(), multiplyDims);
  op.result(op.type("x").withDims(std::move(dims)));
}

void cross(Inference& op) { op.result(op.type("x").withDims(unify(op.dims("x"), op.dims("y")))); }

void trace(Inference& op) {
  Ints dims = op.dims("x");
  const int first = normalAxis(op.integer("axis1"), op.rank("x"));
  const int second = normalAxis(op.integer("axis2"), op.rank("x"));
  expect(first != second, "both axes are {}", first);
  dims.erase(dims.begin() + std::max(first, second));
  dims.erase(dims.begin() + std::min(first, second));
  op.result(op.type("x").withDims(std::move(dims)));
}

void bilinear(Inference& op) {
  const Ints& x = op.dims("x", 2);
  const Ints& y = op.dims("y", 2);
  const Ints& weight = op.dims("weight", 3);
  expectInner(x[1], weight[1]);
  expectInner(weight[2], y[1]);
  op.result(op.type("x").withDims({unify(x[0], y[0]), weight[0]}));
}

void bilinear_grad(Inference& op) {
  op.result("x_grad", op.type("x"));
  op.result("y_grad", op.type("y"));
  op.result("weight_grad", op.type("weight"));
  op.result("bias_grad", op.type("weight").withDims({1, op.dims("weight", 3)[0]}));
}

void einsum(Inference& op) {
  const std::vector<Type>& operands = op.list("x");
  const Equation equation(op.text("equation"), operands.size());
  std::map<char, int64_t> sizes;
  for (size_t i = 0; i < operands.size(); ++i) {
    const std::string& term = equation.operands[i];
    const Ints& dims = operands[i].dims;
    expect(term.size() == dims.size(), "{} does not label {}", quoted(term), showDims(dims));
    for (size_t axis = 0; axis < dims.size(); ++axis) {
      int64_t& size = sizes.try_emplace(term[axis], 1).first->second;
      size = broadcast({size}, {dims[axis]})[0];
    }
  }
  Ints dims;
  dims.reserve(equation.result.size());
  for (const char label : equation.result) {
    expect(sizes.contains(label), "no operand has the label {}", quoted(std::string(1, label)));
    dims.push_back(sizes.at(label));
  }
  const Type& first = operands.front();
  op.result("out", first.withDims(std::move(dims)));
  // The kernel keeps each operand as a batch of matrices, for the gradient.
  op.result("inner_cache", Type::list(std::vector<Type>(operands.size(), first.withDims(unknownDims(3)))));
  op.result("xshape", Type::list(operands));
}

void baddbmm(Inference& op) {
  const Ints& x = op.dims("x", 3);
  const Ints& y = op.dims("y", 3);
  expectInner(x[2], y[1]);
  op.result(op.type("input").withDims(broadcast({unify(x[0], y[0]), x[1], y[2]}, op.dims("input"))));
}

void linear_v2(Inference& op) {
  const Ints& weight = op.dims("weight", 2);
  const bool isTransposed = op.flag("transpose_weight");
  Ints dims = op.dims("input");
  expectInner(dimAt(dims, -1), weight[isTransposed ? 1 : 0]);
  dims.back() = weight[isTransposed ? 0 : 1];
  op.result(op.type("input").withDims(std::move(dims)));
}

}  // namespace pirbridge::infermeta
