// Elementwise arithmetic, reductions and products.

#include <algorithm>
#include <cmath>

#include "translator/infermeta/content.h"

namespace pirbridge::infermeta {
namespace {

using Known = std::optional<int64_t>;

/// Sizes are what matters here, so numbers that could overflow or round differently stay unknown.
Known applied(std::string_view op, Known x, Known y) {
  constexpr int64_t kLargest = INT32_MAX;
  if (!x || !y || *x > kLargest || *x < -kLargest || *y > kLargest || *y < -kLargest) {
    return std::nullopt;
  }
  Known result;
  if (op == "add" || op == "subtract") {
    result = op == "add" ? *x + *y : *x - *y;
  } else if (op == "multiply") {
    result = *x * *y;
  } else if (op == "maximum" || op == "minimum") {
    result = op == "maximum" ? std::max(*x, *y) : std::min(*x, *y);
  } else if (op != "elementwise_pow" && *x >= 0 && *y > 0) {
    result = op == "remainder" ? *x % *y : *x / *y;
  }
  return result && std::abs(*result) <= kLargest ? result : std::nullopt;
}

bool holdsSizes(const Type& type) {
  return (type.dtype == DType::I32 || type.dtype == DType::I64) && holdsFewInts(type);
}

DType sharedDType(const Inference& op) {
  const DType x = op.dtype("x");
  const DType y = op.dtype("y");
  if (isComplex(x) != isComplex(y)) {
    return realOf(x) == DType::F64 || realOf(y) == DType::F64 ? DType::C128 : DType::C64;
  }
  expect(x == y, "the dtypes {} and {} differ", nameOf(x), nameOf(y));
  return x;
}

}  // namespace

void arithmetic(Inference& op) {
  Type type = Type::dense(sharedDType(op), broadcast(op.dims("x"), op.dims("y")));
  const pir::Content& x = op.operand("x").content;
  const pir::Content& y = op.operand("y").content;
  if (!x.ints.empty() && !y.ints.empty() && type.rank() <= 1 && holdsSizes(type)) {
    pir::Content content{.fromDims = x.fromDims || y.fromDims};
    for (size_t i = 0; i < std::max(x.ints.size(), y.ints.size()); ++i) {
      content.ints.push_back(applied(op.name(), x.ints[i % x.ints.size()], y.ints[i % y.ints.size()]));
    }
    op.content(std::move(content));
  }
  op.result(std::move(type));
}

void comparison(Inference& op) {
  sharedDType(op);
  op.result(Type::dense(DType::Bool, broadcast(op.dims("x"), op.dims("y"))));
}

void elementwise_predicate(Inference& op) { op.result(op.type("x").withDType(DType::Bool)); }

void where(Inference& op) {
  expect(op.dtype("condition") == DType::Bool, "the condition is {}, not bool", nameOf(op.dtype("condition")));
  op.result(Type::dense(sharedDType(op), unify(unify(op.dims("condition"), op.dims("x")), op.dims("y"))));
}

void cast(Inference& op) {
  expect(op.dtype("dtype") != DType::Undefined, "a cast needs a dtype");
  Type type = op.type("x").withDType(op.dtype("dtype"));
  const pir::Content& from = op.operand("x").content;
  pir::Content content;
  if (!from.ints.empty() && holdsSizes(type)) {
    for (const Known& element : from.ints) {
      content.ints.push_back(applied("add", element, 0));
    }
  } else if (const auto floats = from.ints.empty() && from.floats.empty() ? std::nullopt : op.knownFloats("x")) {
    content = contentOf(type, *floats);
  }
  content.fromDims = from.fromDims;
  op.content(std::move(content));
  op.result(std::move(type));
}

void scale(Inference& op) {
  op.result(op.type("x"));
  pir::Content content = op.operand("x").content;
  if (content.ints.empty() || !holdsSizes(op.type("x")) || op.attr("bias").kind() == Attribute::Kind::Complex) {
    return;
  }
  const double real = op.real("bias");
  const Known bias = real == std::trunc(real) && std::abs(real) < INT32_MAX ? Known(op.integer("bias")) : std::nullopt;
  const Known factor = op.knownInt("scale");
  for (Known& element : content.ints) {
    element = op.flag("bias_after_scale") ? applied("add", applied("multiply", element, factor), bias)
                                          : applied("multiply", applied("add", element, bias), factor);
  }
  content.fromDims = content.fromDims || restsOnDims(op.operand("scale"));
  op.content(std::move(content));
}

void reduce(Inference& op) {
  const Ints& dims = op.dims("x");
  const int rank = op.rank("x");
  const bool keeps = op.flag("keepdim");
  DType dtype = op.name() == "all" || op.name() == "any" ? DType::Bool : op.dtype("x");
  const bool isSum = op.name() == "sum" || op.name() == "nansum";
  if (isSum && op.dtype("dtype") != DType::Undefined) {
    dtype = op.dtype("dtype");
  } else if (isSum && (dtype == DType::Bool || dtype == DType::I32)) {
    dtype = DType::I64;
  }
  const bool reducesAll = op.has("reduce_all") && op.flag("reduce_all");
  const std::optional<Ints> given = reducesAll ? Ints{} : op.knownInts("axis");
  if (!given) {
    const auto count = keeps ? 0 : static_cast<int64_t>(op.partialInts("axis").size());
    op.result(Type::dense(dtype, unknownDims(std::max<int64_t>(rank - count, 0))));
    return;
  }
  const Ints axes = normalAxes(*given, rank);
  Ints left;
  for (int i = 0; i < rank; ++i) {
    const bool isReduced = axes.empty() || std::ranges::count(axes, i) > 0;
    if (!isReduced || keeps) {
      left.push_back(isReduced ? 1 : dims[i]);
    }
  }
  op.result(Type::dense(dtype, std::move(left)));
}

void cumsum(Inference& op) {
  const Type& x = op.type("x");
  if (const auto axis = op.knownInt("axis"); axis && !op.flag("flatten")) {
    normalAxis(*axis, x.rank());
  }
  op.result(op.flag("flatten") ? x.withDims({product(x.dims)}) : x);
}

void matmul(Inference& op) {
  Ints x = op.dims("x");
  Ints y = op.dims("y");
  expect(!x.empty() && !y.empty(), "a 0-D tensor is not a matrix");
  const bool xIsVector = x.size() == 1;
  const bool yIsVector = y.size() == 1;
  if (xIsVector) {
    x.insert(x.begin(), 1);
  } else if (op.flag("transpose_x")) {
    std::swap(x[x.size() - 2], x.back());
  }
  if (yIsVector) {
    y.push_back(1);
  } else if (op.flag("transpose_y")) {
    std::swap(y[y.size() - 2], y.back());
  }
  expect(mayEqual(x.back(), y[y.size() - 2]), "the inner dims {} and {} differ", x.back(), y[y.size() - 2]);
  Ints dims = broadcast(Ints(x.begin(), x.end() - 2), Ints(y.begin(), y.end() - 2));
  if (!xIsVector) {
    dims.push_back(x[x.size() - 2]);
  }
  if (!yIsVector) {
    dims.push_back(y.back());
  }
  op.result(Type::dense(sharedDType(op), std::move(dims)));
}

void add_n(Inference& op) {
  const std::vector<Type>& terms = op.list("inputs");
  Ints dims = terms.front().dims;
  for (const Type& term : terms) {
    expect(term.dtype == terms.front().dtype, "the dtypes {} and {} differ", nameOf(terms.front().dtype),
           nameOf(term.dtype));
    // The kernel ignores a term without elements.
    if (product(term.dims) != 0) {
      dims = product(dims) == 0 ? term.dims : unify(dims, term.dims);
    }
  }
  const bool isSparse = std::ranges::count(terms, Type::Kind::Rows, &Type::kind) == std::ssize(terms);
  op.result(isSparse ? terms.front().withDims(std::move(dims)) : Type::dense(terms.front().dtype, std::move(dims)));
}

void sequence_pool(Inference& op) {
  Ints dims = op.dims("x");
  expect(!dims.empty(), "a 0-D tensor holds no sequences");
  dims[0] = kUnknown;
  op.result("out", op.type("x").withDims(dims));
  op.result("max_index", Type::dense(DType::I32, dims));
}

}  // namespace pirbridge::infermeta
