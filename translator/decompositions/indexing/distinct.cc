// Ops that find the distinct elements or slices of a tensor.

#include "translator/build/masks.h"
#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

/// The results of an op that finds distinct slices, where they are consecutive in `x`.
class Runs {
 public:
  Runs(Tensor x, int axis) : size_(extentOf(x, axis)) {
    const Tensor rows = asRows(withAxisMoved(x, axis, 0), 1);
    const Tensor all = arange(x.builder(), size_);
    const Tensor before = gather(rows, with("maximum", plus(all, -1), 0));
    // The first slice starts a run without a change, even if it holds a NaN.
    const Tensor isLater = cast(with("greater_than", all, 0), DType::I64);
    const Tensor changes = reduce("max", cast(differs(rows, before), DType::I64), {1}) * isLater;
    runOfEach_ = cumsum(changes, 0);
    // A `nonzero` would find them too, but its result counts as one that may be empty.
    starts_ = masks::sumByBin(changes * all, runOfEach_, Extent(element(runOfEach_, 0, -1)) + 1);
  }

  Tensor starts() const { return starts_; }
  Tensor runOfEach() const { return runOfEach_; }
  Tensor lengths() const {
    const Tensor bounds = withFiller(starts_, 0, size_.tensor(starts_.builder()));
    return slice(bounds, 0, 1, kToEnd) - starts_;
  }

 private:
  /// Unlike `not_equal`, it has no tolerance.
  static Tensor differs(Tensor a, Tensor b) {
    const Tensor isAtMost = binary("less_equal", a, b);
    return unary("logical_not", masks::both(isAtMost, binary("greater_equal", a, b)));
  }

  Extent size_;
  Tensor runOfEach_;
  Tensor starts_;
};

/// The positions that sort the rows of a matrix by their first column, then by their second, and so on.
Tensor orderOfRows(Tensor rows, bool isStable) {
  constexpr int64_t kMostColumns = 32;
  refuseIf(rows.dim(1) <= 0 || rows.dim(1) > kMostColumns, "its slices must have a known size of at most {}",
           kMostColumns);
  Tensor order;
  for (int64_t column = rows.dim(1) - 1; column >= 0; --column) {
    const Tensor keys = asVector(rows.dim(1) == 1 ? rows : slice(rows, 1, column, column + 1));
    const Results sorted = rows.builder().op(
        "argsort",
        {{"x", order ? gather(keys, order) : keys}, {"axis", 0}, {"descending", false}, {"stable", isStable || order}});
    order = order ? gather(order, sorted.at(1)) : sorted.at(1);
  }
  return order;
}

}  // namespace

void unique_consecutive_by_runs(Decomposing& op) {
  const Ints axes = op.attr("axis").asInts();
  const Tensor x = axes.empty() ? asVector(op["x"]) : op["x"];
  const int axis = axes.empty() ? 0 : normalAxis(axes.front(), x.rank());
  const DType dtype = op.attr("dtype").asDType();
  const Runs runs(x, axis);
  op.replace({gather(x, runs.starts(), axis), isRead(op, 1) ? cast(runs.runOfEach(), dtype) : Tensor(),
              isRead(op, 2) ? cast(runs.lengths(), dtype) : Tensor()});
}

void unique_by_sorting(Decomposing& op) {
  refuseIf(!op.flag("is_sorted"), "it keeps the order in which the elements appear");
  const Ints axes = op.attr("axis").asInts();
  const Tensor x = axes.empty() ? asVector(op["x"]) : op["x"];
  const int axis = axes.empty() ? 0 : normalAxis(axes.front(), x.rank());
  const DType dtype = op.attr("dtype").asDType();
  const Tensor order = orderOfRows(asRows(withAxisMoved(x, axis, 0), 1), isRead(op, 1));
  const Runs runs(gather(x, order, axis), axis);
  const Tensor firsts = gather(order, runs.starts());
  Tensor inverse;
  if (isRead(op, 2)) {
    inverse = cast(gather(runs.runOfEach(), orderOfRows(alongAxis(order, 0, 2), false)), dtype);
  }
  op.replace({gather(x, firsts, axis), isRead(op, 1) ? cast(firsts, dtype) : Tensor(), inverse,
              isRead(op, 3) ? cast(runs.lengths(), dtype) : Tensor()});
}

}  // namespace pirbridge::decompositions
