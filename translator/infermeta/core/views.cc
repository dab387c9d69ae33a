// Ops that give a tensor another shape.

#include <algorithm>

#include "translator/infermeta/content.h"

namespace pirbridge::infermeta {
namespace {

/// x's elements, in their order, under other dims.
void view(Inference& op, Ints dims) {
  op.result(op.type("x").withDims(std::move(dims)));
  op.content(op.operand("x").content);
}

/// The dim that -1 stands for. Unknown dims that are merely copied cancel out.
int64_t remainingDim(const Ints& from, const PartialInts& shape) {
  Ints source = from;
  int64_t others = 1;
  for (size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == 0 && i < source.size() && source[i] != 0) {
      source[i] = 1;
    } else if (shape[i] != -1) {
      others = multiplyDims(others, shape[i].value_or(kUnknown));
    }
  }
  return others == 0 ? kUnknown : divideDims(product(source), others);
}

}  // namespace

void reshape(Inference& op) {
  const Ints& from = op.dims("x");
  const PartialInts shape = op.partialInts("shape");
  const int64_t count = product(from);
  Ints dims(shape.size(), kUnknown);
  expect(std::ranges::count(shape, std::optional<int64_t>(-1)) <= 1, "only one dim of a shape may be -1");
  for (size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == -1) {
      dims[i] = remainingDim(from, shape);
    } else if (shape[i] == 0 && count != 0) {
      expect(i < from.size(), "0 copies dim {}, but the rank is {}", i, from.size());
      dims[i] = from[i];
    } else if (shape[i]) {
      expect(*shape[i] >= 0, "a shape cannot hold {}", *shape[i]);
      dims[i] = *shape[i];
    }
  }
  if (!mayEqual(count, product(dims))) {
    expect(false, "{} elements do not fit the shape {}", count, show(Attribute(op.shape("shape"))));
  }
  view(op, std::move(dims));
}

void flatten(Inference& op) {
  const Ints& from = op.dims("x");
  const int rank = op.rank("x");
  const int first = normalAxis(op.integer("start_axis"), rank);
  const int last = normalAxis(op.integer("stop_axis"), rank);
  expect(first <= last, "the start axis {} comes after the stop axis {}", first, last);
  if (rank == 0) {
    view(op, {1});
    return;
  }
  Ints dims = subDims(from, 0, first);
  dims.push_back(product(from, first, last + 1));
  view(op, joined(std::move(dims), subDims(from, last + 1, rank)));
}

void squeeze(Inference& op) {
  const Ints& from = op.dims("x");
  const int rank = op.rank("x");
  const std::optional<Ints> given = op.knownInts("axis");
  if (!given) {
    view(op, unknownDims(std::max<int64_t>(rank - static_cast<int64_t>(op.partialInts("axis").size()), 0)));
    return;
  }
  const Ints axes = normalAxes(*given, rank);
  Ints dims;
  for (int i = 0; i < rank; ++i) {
    // As Paddle does, take an unknown dim that is named to be 1, and one that is not named to be larger.
    const bool goes = axes.empty() ? from[i] == 1 : std::ranges::count(axes, i) > 0 && mayEqual(from[i], 1);
    if (!goes) {
      dims.push_back(from[i]);
    }
  }
  view(op, std::move(dims));
}

void unsqueeze(Inference& op) {
  const std::optional<Ints> axes = op.knownInts("axis");
  if (!axes) {
    view(op, unknownDims(op.rank("x") + static_cast<int64_t>(op.partialInts("axis").size())));
    return;
  }
  Ints dims = op.dims("x");
  expect(dims.size() + axes->size() <= kMaxRank, "a tensor cannot have rank {}", dims.size() + axes->size());
  for (const int64_t axis : *axes) {
    dims.insert(dims.begin() + normalAxis(axis, static_cast<int>(dims.size()) + 1), 1);
  }
  view(op, std::move(dims));
}

void transpose(Inference& op) {
  const Ints& from = op.dims("x");
  Ints dims = normalAxes(op.ints("perm", from.size()), op.rank("x"));
  expect(std::ranges::is_permutation(dims, axisRange(0, op.rank("x"))), "the permutation repeats an axis");
  for (int64_t& dim : dims) {
    dim = from[dim];
  }
  op.result(op.type("x").withDims(std::move(dims)));
}

void expand(Inference& op) {
  const Ints& from = op.dims("x");
  const PartialInts shape = op.partialInts("shape");
  expect(shape.size() >= from.size(), "rank {} cannot be expanded to rank {}", from.size(), shape.size());
  const size_t added = shape.size() - from.size();
  Ints dims(shape.size());
  for (size_t i = 0; i < shape.size(); ++i) {
    const int64_t old = i < added ? 1 : from[i - added];
    if (shape[i] == -1) {
      expect(i >= added, "the new axis {} needs a size", i);
      dims[i] = old;
    } else if (old == 1 || shape[i] == 0) {
      dims[i] = shape[i].value_or(kUnknown);
    } else {
      dims[i] = unify(old, shape[i].value_or(kUnknown));
    }
  }
  op.result(op.type("x").withDims(std::move(dims)));
}

void tile(Inference& op) {
  Ints dims = op.dims("x");
  Ints repeats = op.shape("repeat_times");
  const size_t rank = std::max(dims.size(), repeats.size());
  dims.insert(dims.begin(), rank - dims.size(), 1);
  repeats.insert(repeats.begin(), rank - repeats.size(), 1);
  for (size_t i = 0; i < rank; ++i) {
    expect(repeats[i] >= kUnknown, "a tensor cannot be repeated {} times", repeats[i]);
    dims[i] = multiplyDims(dims[i], repeats[i]);
  }
  op.result(op.type("x").withDims(std::move(dims)));
}

void pad(Inference& op) {
  Ints dims = op.dims("x");
  const Ints paddings = op.ints("paddings", dims.size() * 2);
  expect(allKnown(paddings), "a padding is negative");
  for (size_t i = 0; i < dims.size(); ++i) {
    dims[i] = addDims(dims[i], paddings[2 * i] + paddings[(2 * i) + 1]);
  }
  op.result(op.type("x").withDims(std::move(dims)));
}

}  // namespace pirbridge::infermeta
