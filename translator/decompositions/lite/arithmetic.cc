// Paddle-Lite's elementwise kernels broadcast only in part, and some of them round otherwise than Paddle's.

#include <algorithm>
#include <cmath>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

Tensor withLeadingOnes(Tensor x, int rank) { return unsqueeze(x, axisRange(0, rank - x.rank())); }

/// The axes along which a tensor of the dims `own` may be repeated to meet one of the dims `other`.
Ints axesThatMayGrow(const Ints& own, const Ints& other) {
  const Ints all = joined(Ints(std::max(own.size(), other.size()) - own.size(), 1), own);
  const size_t first = all.size() - other.size();
  Ints axes;
  for (size_t axis = first; axis < all.size(); ++axis) {
    if ((all[axis] == 1 || !isKnown(all[axis])) && other[axis - first] != 1) {
      axes.push_back(static_cast<int64_t>(axis));
    }
  }
  return axes;
}

bool mayGrow(Tensor x, Tensor other) { return !axesThatMayGrow(x.dims(), other.dims()).empty(); }

/// Broadcast with the other, by the one kind of kernel that does so in all cases.
Tensor grownToMeet(Tensor x, Tensor other) { return x + fullLike(other, 0, x.dtype()); }

/// 1 where a remainder that has the sign of the dividend must move by one divisor to have the divisor's sign.
Tensor hasOtherSign(Decomposing& op, Tensor remainder) {
  const Tensor divisor = op["y"];
  const auto is = [](std::string_view comparison, Tensor x) { return cast(binary(comparison, x, 0), x.dtype()); };
  if (op.cannotBeNegative(divisor)) {
    return is("less_than", remainder);
  }
  return (is("less_than", remainder) * is("greater_than", divisor)) +
         (is("greater_than", remainder) * is("less_than", divisor));
}

bool isFiniteNumber(Tensor x) {
  const pir::Op* fill = Decomposing::makerOf(x, "full");
  return fill != nullptr && std::isfinite(static_cast<float>(fill->attr("value").asFloat()));
}

}  // namespace

/// For a comparison that broadcasts only operands of one rank, and takes two of the same size to have the same shape.
void compare_in_one_rank(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (product(y.dims()) == 1 && y.rank() <= std::max(x.rank(), 1)) {
    return;
  }
  const Ints ofX = axesThatMayGrow(x.dims(), y.dims());
  const Ints ofY = axesThatMayGrow(y.dims(), x.dims());
  const bool mayCross = !ofX.empty() && !ofY.empty() && (ofX.size() > 1 || ofX != ofY);
  const int rank = op.resultType().rank();
  if (mayCross && x.dtype() != DType::Bool) {
    op.set("x", grownToMeet(x, y));
  } else if (x.rank() < rank) {
    op.set("x", withLeadingOnes(x, rank));
  }
  if (y.rank() < rank) {
    op.set("y", withLeadingOnes(y, rank));
  }
}

/// For an `equal` or `not_equal` that looks only at the difference of two floats, which is NaN for infinities.
void equal_with_infinities(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (isFiniteNumber(x) || isFiniteNumber(y)) {
    return;
  }
  const Tensor isSame = binary("logical_and", binary("less_equal", x, y), binary("greater_equal", x, y));
  const Tensor isEqual = binary("logical_or", isSame, binary("equal", x, y));
  op.replace(op.name() == "equal" ? isEqual : unary("logical_not", isEqual));
}

/// For a logical op that does not broadcast. The word is the arithmetic whose result is nonzero where it is true.
void broadcast_logic_as(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (std::max(x.rank(), 1) != std::max(y.rank(), 1) || mayGrow(x, y) || mayGrow(y, x)) {
    const auto bits = [](Tensor each) { return cast(cast(each, DType::Bool), DType::I32); };
    op.replace(cast(binary(op.argument(0), bits(x), bits(y)), DType::Bool));
  }
}

/// For a `floor_divide` or `remainder` of integers that may round its quotient towards zero.
void round_quotient_down(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (op.cannotBeNegative(x) && op.cannotBeNegative(y)) {
    return;
  }
  const Tensor result = op.emitItself();
  if (op.name() == "remainder") {
    op.replace(result + (hasOtherSign(op, result) * y));
  } else {
    op.replace(result - hasOtherSign(op, x - (result * y)));
  }
}

/// For `maximum` and `minimum` of integers. The word is the comparison that picks x.
void pick_integers_by(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  const Tensor picksX = cast(binary(op.argument(0), x, y), x.dtype());
  op.replace((x * picksX) + (y * (1 - picksX)));
}

/// For an `elementwise_pow` that swaps its operands if only the base is broadcast.
void broadcast_base(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (mayGrow(x, y) || x.rank() < y.rank()) {
    op.set("x", grownToMeet(x, y));
  }
}

/// For a `matmul` that repeats a lone matrix, but broadcasts no batch with another.
void broadcast_batches(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (x.rank() < 3 || y.rank() < 3) {
    return;
  }
  const auto grow = [&](std::string_view name, Tensor own, Tensor other) {
    const int axes = other.rank() - 2;
    if (!axesThatMayGrow(subDims(own.dims(), 0, own.rank() - 2), subDims(other.dims(), 0, axes)).empty()) {
      Extents batch = extentsOf(other, 0, axes);
      batch.insert(batch.end(), 2, 1);
      op.set(name, own + full(op.builder(), batch, 0, own.dtype()));
    } else if (own.rank() < other.rank()) {
      op.set(name, withLeadingOnes(own, other.rank()));
    }
  };
  grow("x", x, y);
  grow("y", y, x);
}

}  // namespace pirbridge::decompositions
