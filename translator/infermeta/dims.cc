#include "translator/infermeta/dims.h"

#include <algorithm>
#include "compat/checked_arithmetic.h"

namespace pirbridge {

void throwShapeError(fmt::string_view format, fmt::format_args arguments) {
  throw ShapeError(fmt::vformat(format, arguments));
}

bool allKnown(const Ints& dims) { return std::ranges::all_of(dims, isKnown); }

int64_t addDims(int64_t a, int64_t b) {
  const std::optional<int64_t> sum = isKnown(a) && isKnown(b) ? checkedSum(a, b) : kUnknown;
  expect(sum.has_value(), "the size {} + {} is too large", a, b);
  return *sum;
}

int64_t multiplyDims(int64_t a, int64_t b) {
  if (a == 0 || b == 0) {
    return 0;
  }
  const std::optional<int64_t> result = isKnown(a) && isKnown(b) ? checkedProduct(a, b) : kUnknown;
  expect(result.has_value(), "the size {} * {} is too large", a, b);
  return *result;
}

int64_t divideDims(int64_t a, int64_t b) {
  expect(b != 0, "a size is divided by 0");
  return isKnown(a) && isKnown(b) ? a / b : kUnknown;
}

int64_t product(const Ints& dims) { return product(dims, 0, static_cast<int>(dims.size())); }

int64_t product(const Ints& dims, int first, int last) {
  expect(first >= 0 && first <= last && last <= dims.size(), "rank {} has no axes {} to {}", dims.size(), first, last);
  int64_t count = 1;
  for (int i = first; i < last; ++i) {
    count = multiplyDims(count, dims[i]);
  }
  return count;
}

bool mayEqual(const Ints& a, const Ints& b) {
  return std::ranges::equal(a, b, [](int64_t x, int64_t y) { return mayEqual(x, y); });
}

int64_t unify(int64_t a, int64_t b) {
  expect(mayEqual(a, b), "the dims {} and {} differ", a, b);
  return isKnown(a) ? a : b;
}

Ints unify(const Ints& a, const Ints& b) {
  if (!mayEqual(a, b)) {
    expect(false, "{} and {} differ", showDims(a), showDims(b));
  }
  Ints dims = a;
  for (size_t i = 0; i < dims.size(); ++i) {
    dims[i] = unify(a[i], b[i]);
  }
  return dims;
}

Ints broadcast(const Ints& a, const Ints& b) {
  Ints dims = a.size() >= b.size() ? a : b;
  const Ints& shorter = a.size() >= b.size() ? b : a;
  for (size_t i = 0; i < shorter.size(); ++i) {
    int64_t& dim = dims[dims.size() - shorter.size() + i];
    if (dim == 1) {
      dim = shorter[i];
    } else if (shorter[i] != 1) {
      if (!mayEqual(dim, shorter[i])) {
        expect(false, "{} and {} do not broadcast", showDims(a), showDims(b));
      }
      dim = unify(dim, shorter[i]);
    }
  }
  return dims;
}

int normalAxis(int64_t axis, int rank) {
  const int64_t axes = std::max(rank, 1);
  expect(axis >= -axes && axis < axes, "rank {} has no axis {}", rank, axis);
  return static_cast<int>(axis < 0 ? axis + axes : axis);
}

Ints normalAxes(const Ints& axes, int rank) {
  Ints normal = axes;
  for (int64_t& axis : normal) {
    axis = normalAxis(axis, rank);
  }
  return normal;
}

void refuseFlatSplit(int64_t axis, int rank) {
  refuseIf(axis < 0 && normalAxis(axis, rank) != 0,
           "Paddle splits the flattened tensor when the axis is negative; export the model with axis {}", axis + rank);
}

int64_t dimAt(const Ints& dims, int64_t axis) {
  expect(!dims.empty(), "rank 0 has no axis {}", axis);
  return dims[normalAxis(axis, static_cast<int>(dims.size()))];
}

Ints subDims(const Ints& dims, int first, int last) {
  expect(first >= 0 && first <= last && last <= dims.size(), "rank {} has no axes {} to {}", dims.size(), first, last);
  return {dims.begin() + first, dims.begin() + last};
}

Ints joined(Ints front, const Ints& back) {
  front.insert(front.end(), back.begin(), back.end());
  return front;
}

Ints unknownDims(int64_t rank) {
  expect(rank >= 0 && rank <= kMaxRank, "a tensor cannot have rank {}", rank);
  Ints dims(rank, kUnknown);
  return dims;
}

size_t listLength(int64_t count) {
  expect(count >= 0 && count <= kMaxListLength, "a list cannot have {} tensors; the limit is {}", count,
         kMaxListLength);
  return count;
}

int64_t dimFrom(double size) {
  expect(size > -1 && size <= kMaxDim, "a tensor cannot have the size {}", size);
  return static_cast<int64_t>(size);
}

Ints axisRange(int64_t first, int64_t last) {
  constexpr int64_t kLongest = int64_t{1} << 20U;
  expect(first >= -kLongest && last <= kLongest, "the range from {} to {} is too long", first, last);
  Ints axes;
  for (int64_t axis = first; axis < last; ++axis) {
    axes.push_back(axis);
  }
  return axes;
}

}  // namespace pirbridge
