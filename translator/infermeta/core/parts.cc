// Ops that take parts of a tensor, or join parts into one.

#include <algorithm>

#include "translator/infermeta/content.h"

namespace pirbridge::infermeta {
namespace {

int64_t clamped(int64_t index, int64_t dim) { return std::clamp<int64_t>(index < 0 ? index + dim : index, 0, dim); }

void keepElements(Inference& op, const pir::Content& from, const Ints& positions) {
  pir::Content content{.fromDims = from.fromDims};
  for (const int64_t position : positions) {
    if (position < 0 || position >= from.ints.size()) {
      return;
    }
    content.ints.push_back(from.ints[position]);
  }
  op.content(std::move(content));
}

void joinElements(Inference& op, const Type& type) {
  if (type.rank() == 1 && holdsFewInts(type)) {
    PartialInts ints = op.partialInts("x");
    if (ints.size() == type.dims[0]) {
      op.content({.ints = std::move(ints), .fromDims = restsOnDims(op.operand("x"))});
    }
  }
}

DType sharedDType(const std::vector<Type>& types) {
  for (const Type& type : types) {
    expect(type.dtype == types[0].dtype, "the dtypes {} and {} differ", nameOf(types[0].dtype), nameOf(type.dtype));
  }
  return types[0].dtype;
}

void giveParts(Inference& op, const Ints& sizes) {
  const Type& x = op.type("x");
  const auto axis = op.knownInt("axis");
  std::vector<Type> parts(sizes.size(), axis ? x : x.withDims(unknownDims(x.rank())));
  for (size_t i = 0; axis && i < sizes.size(); ++i) {
    parts[i].dims[normalAxis(*axis, x.rank())] = sizes[i];
  }
  op.result(Type::list(std::move(parts)));
}

int64_t splitDim(const Inference& op) {
  const auto axis = op.knownInt("axis");
  return axis ? dimAt(op.dims("x"), *axis) : kUnknown;
}

}  // namespace

void slice(Inference& op) {
  const pir::Value& input = op.operand("input");
  Ints dims = input.type.dims;
  expect(!dims.empty(), "a 0-D tensor cannot be sliced");
  const Ints axes = normalAxes(op.ints("axes"), input.type.rank());
  const auto bounds = [&](std::string_view name) {
    std::optional<PartialInts> given = intsIn(op.operand(name));
    PartialInts known = given ? std::move(*given) : PartialInts(axes.size());
    expect(known.size() == axes.size(), "there are {} {} for {} axes", known.size(), name, axes.size());
    return known;
  };
  const PartialInts starts = bounds("starts");
  const PartialInts ends = bounds("ends");
  const Ints dropped = normalAxes(op.ints("decrease_axis"), input.type.rank());
  for (size_t i = 0; i < axes.size(); ++i) {
    int64_t& dim = dims[axes[i]];
    if (!isKnown(dim) || !starts[i] || !ends[i]) {
      dim = kUnknown;
      continue;
    }
    const int64_t start = clamped(*starts[i], dim);
    // x[-1] is written as the range from -1 to 0.
    const bool isLast = starts[i] == -1 && ends[i] == 0 && std::ranges::count(dropped, axes[i]) > 0;
    dim = std::max<int64_t>((isLast ? dim : clamped(*ends[i], dim)) - start, 0);
    if (dims.size() == 1 && !input.content.ints.empty()) {
      pir::Content from = input.content;
      from.fromDims = from.fromDims || restsOnDims(op.operand("starts")) || restsOnDims(op.operand("ends"));
      keepElements(op, from, axisRange(start, start + dim));
    }
  }
  Ints left;
  left.reserve(dims.size());
  for (size_t i = 0; i < dims.size(); ++i) {
    if (std::ranges::count(dropped, i) == 0) {
      left.push_back(dims[i]);
    } else {
      expect(mayEqual(dims[i], 1), "axis {} has {} elements and cannot be dropped", i, dims[i]);
    }
  }
  op.result(input.type.withDims(std::move(left)));
}

void gather(Inference& op) {
  const Type& x = op.type("x");
  const Ints& index = op.dims("index");
  expect(index.size() < 2 || (index.size() == 2 && mayEqual(index[1], 1)), "the index must be a vector or a column");
  expect(x.rank() > 0, "a 0-D tensor has nothing to gather");
  const auto given = op.knownInt("axis");
  Ints dims = given ? x.dims : unknownDims(x.rank());
  const int axis = normalAxis(given.value_or(0), x.rank());
  if (index.empty()) {
    dims.erase(dims.begin() + axis);
  } else if (given) {
    dims[axis] = index[0];
  }
  if (x.rank() == 1 && !op.operand("x").content.ints.empty() && !restsOnDims(op.operand("index"))) {
    keepElements(op, op.operand("x").content, op.knownInts("index").value_or(Ints{}));
  }
  op.result(x.withDims(std::move(dims)));
}

void concat(Inference& op) {
  const std::vector<Type>& parts = op.list("x");
  const int rank = parts[0].rank();
  expect(rank > 0, "0-D tensors cannot be concatenated");
  Type type = Type::dense(sharedDType(parts), unknownDims(rank));
  if (const auto given = op.knownInt("axis")) {
    const int axis = normalAxis(*given, rank);
    int64_t total = 0;
    for (const Type& part : parts) {
      expect(part.rank() == rank, "the ranks {} and {} differ", rank, part.rank());
      Ints others = part.dims;
      others[axis] = kUnknown;
      type.dims = unify(type.dims, others);
      total = addDims(total, part.dims[axis]);
    }
    type.dims[axis] = total;
  }
  joinElements(op, type);
  op.result(std::move(type));
}

void stack(Inference& op) {
  const std::vector<Type>& parts = op.list("x");
  Type type = Type::dense(sharedDType(parts), parts[0].dims);
  for (const Type& part : parts) {
    type.dims = unify(type.dims, part.dims);
  }
  type.dims.insert(type.dims.begin() + normalAxis(op.integer("axis"), type.rank() + 1), parts.size());
  joinElements(op, type);
  op.result(std::move(type));
}

void split(Inference& op) {
  const PartialInts sections = op.partialInts("sections");
  const int64_t dim = splitDim(op);
  const auto open = std::ranges::count(sections, std::optional<int64_t>(-1));
  expect(open <= 1, "only one section may be -1");
  int64_t given = 0;
  for (const std::optional<int64_t>& section : sections) {
    given = section == -1 ? given : addDims(given, section.value_or(kUnknown));
  }
  const bool isWhole = isKnown(dim) && isKnown(given);
  expect(!isWhole || (open == 0 ? given == dim : given <= dim), "sections of {} in all do not make {}", given, dim);
  Ints sizes;
  sizes.reserve(sections.size());
  for (const std::optional<int64_t>& section : sections) {
    sizes.push_back(section == -1 && isWhole ? dim - given : section.value_or(kUnknown));
  }
  giveParts(op, sizes);
}

void split_with_num(Inference& op) {
  const int64_t count = op.integer("num");
  const int64_t dim = splitDim(op);
  expect(count > 0, "a tensor cannot be split into {} parts", count);
  expect(!isKnown(dim) || dim % count == 0, "{} does not divide into {} parts", dim, count);
  giveParts(op, Ints(listLength(count), divideDims(dim, count)));
}

}  // namespace pirbridge::infermeta
