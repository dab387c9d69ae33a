// Medians and stable sorts.

#include <algorithm>
#include <cmath>

#include "translator/build/masks.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// The operand of a median, with the axes that it reduces merged into the last one.
class MedianRows {
 public:
  explicit MedianRows(const Decomposing& op) : rows_(op["x"]) {
    const int rank = rows_.rank();
    const Ints given = op.attr("axis").asInts();
    const Ints axes = given.empty() || rank == 0 ? axisRange(0, rank) : normalAxes(given, rank);
    Ints kept;
    for (const int64_t axis : axisRange(0, rank)) {
      if (std::ranges::count(axes, axis) == 0) {
        kept.push_back(axis);
      } else if (op.flag("keepdim")) {
        ones_.push_back(axis);
      }
    }
    const Ints order = joined(kept, axes);
    rows_ = flatten(std::ranges::is_sorted(order) ? rows_ : transpose(rows_, order), static_cast<int64_t>(kept.size()));
  }

  Tensor rows() const { return rows_; }
  /// Gives a column with one element for each row the shape of the op's result.
  Tensor asResult(Tensor column) const { return unsqueeze(squeeze(column, {column.rank() - 1}), ones_); }

 private:
  Tensor rows_;
  Ints ones_;
};

/// 1 for each NaN, in int64.
Tensor nanFlags(Tensor x) {
  return isFloating(x.dtype()) ? cast(unary("isnan", x), DType::I64) : fullLike(x, 0, DType::I64);
}

}  // namespace

/// It is `nanmedian`, except that the first NaN of a row is the row's median.
void median(Decomposing& op) {
  const Results ignoring = op.builder().emit(op.builder().callLike("nanmedian", op.source()));
  if (!isFloating(op["x"].dtype())) {
    op.replace({ignoring.at(0), ignoring.at(1)});
    return;
  }
  const MedianRows x(op);
  const Tensor flags = nanFlags(x.rows());
  const Tensor isClean = binary("equal", x.asResult(reduce("sum", flags, {-1}, true)), 0);
  Tensor positions = ignoring.at(1);
  if (op.text("mode") == "min") {
    positions = masks::whereAlike(isClean, positions, x.asResult(masks::placeOfLargest(flags)));
  }
  op.replace({masks::whereElse(isClean, ignoring.at(0), NAN), positions});
}

/// For a `nanmedian` that takes the lower of two middle elements. Which of several equal ones that is depends on how
/// many are sorted. The word is `half` or `all`, for what the kernel sorts of an input without NaN.
void lower_nanmedian(Decomposing& op) {
  if (op.text("mode") != "min") {
    return;
  }
  const MedianRows x(op);
  const Tensor flags = nanFlags(x.rows());
  const Tensor counts = reduce("sum", 1 - flags, {-1}, true);
  Tensor k = binary("maximum", reduce("max", counts, {}), 1);
  if (op.argument(0) == "half") {
    k = masks::whereAlike(binary("equal", reduce("sum", flags, {}), 0), binary("floor_divide", k, 2) + 1, k);
  }
  const Results sorted = op.builder().op(
      "topk", {{"x", x.rows()}, {"k", cast(k, DType::I32)}, {"axis", -1}, {"largest", false}, {"sorted", true}});
  const Tensor middle = binary("floor_divide", binary("maximum", counts - 1, 0), 2);
  const Tensor positions = masks::takeAlongLastAxis(sorted.at(1), middle);
  op.replace({x.asResult(masks::takeAlongLastAxis(sorted.at(0), middle)),
              x.asResult(masks::whereElse(binary("greater_than", counts, 0), positions, -1))});
}

/// For a `nanmedian` whose positions are not read, or that takes the lower of two middle elements.
void nanmedian_by_sorting(Decomposing& op) {
  const bool isLower = op.text("mode") == "min";
  refuseIf(!isLower && indexing::isRead(op, 1), "both middle positions are read");
  const MedianRows x(op);
  const Tensor counts = reduce("sum", 1 - nanFlags(x.rows()), {-1}, true);
  const Results sorted =
      op.builder().op("argsort", {{"x", x.rows()}, {"axis", -1}, {"descending", false}, {"stable", false}});
  const Tensor below = binary("floor_divide", binary("maximum", binary("subtract", counts, 1), 0), 2);
  const Tensor lower = masks::takeAlongLastAxis(sorted.at(0), below);
  if (isLower) {
    const Tensor positions = masks::takeAlongLastAxis(sorted.at(1), below);
    op.replace({x.asResult(lower), x.asResult(masks::whereElse(binary("greater_than", counts, 0), positions, -1))});
    return;
  }
  refuseIf(!isFloating(lower.dtype()), "it takes a mean of integers");
  op.replace(x.asResult((lower + masks::takeAlongLastAxis(sorted.at(0), binary("floor_divide", counts, 2))) * 0.5));
}

/// For a stable `argsort`. A second sort orders the positions within each run of equal elements.
void stable_argsort(Decomposing& op) {
  if (!op.flag("stable")) {
    return;
  }
  op.setAttr("stable", false);
  if (op["x"].rank() == 0) {
    return;
  }
  const int axis = normalAxis(op.integer("axis"), op["x"].rank());
  const Results unstable = op.emitItself();
  const Tensor values = unstable.at(0);
  const Tensor before = op.builder().op("roll", {{"x", values}, {"shifts", Ints{1}}, {"axis", Ints{axis}}});
  const Tensor runs = cumsum(cast(indexing::sortsApart(values, before), DType::I64), axis);
  const Tensor offsets = runs * extentOf(values, axis).tensor(op.builder());
  const Tensor keys = op.builder().op(
      "argsort", {{"x", offsets + unstable.at(1)}, {"axis", axis}, {"descending", false}, {"stable", false}});
  // Each key stays within its run. A remainder would do too, but OpenVINO computes that in float32.
  op.replace({values, keys - offsets});
}

}  // namespace pirbridge::decompositions
