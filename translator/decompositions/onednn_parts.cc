// Cures for the ops with which oneDNN cuts, pads and rearranges a tensor.

#include <algorithm>

#include "translator/decompositions/widening.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {
namespace {

bool isNegative(int64_t number) { return number < 0; }

enum class Bounds : uint8_t { Inside, Unknown, Outside };

/// Outside is a slice that begins before the first element, or that holds none.
Bounds boundsOf(int64_t dim, int64_t start, int64_t end) {
  if (!isKnown(dim)) {
    return (start == 0 && end > 0) || (start == -1 && end >= kToEnd) ? Bounds::Inside : Bounds::Unknown;
  }
  const int64_t first = start < 0 ? start + dim : start;
  return first < 0 || first >= (end < 0 ? end + dim : std::min(end, dim)) ? Bounds::Outside : Bounds::Inside;
}

Bounds boundsOfSlice(const Decomposing& op) {
  const Ints axes = op.attr("axes").asInts();
  const Ints dropped = op.attr("decrease_axis").asInts();
  const Ints starts = op.intsIn("starts");
  const Ints ends = op.intsIn("ends");
  Bounds worst = Bounds::Inside;
  for (size_t index = 0; index < axes.size(); ++index) {
    // An axis that is dropped has its one element, or the model fails anywhere.
    if (std::ranges::count(dropped, axes[index]) > 0) {
      continue;
    }
    if (index < starts.size() && index < ends.size()) {
      worst = std::max(worst, boundsOf(op["input"].dim(axes[index]), starts[index], ends[index]));
    } else if (index >= starts.size() || starts[index] != 0) {
      worst = std::max(worst, Bounds::Unknown);
    }
  }
  return worst;
}

}  // namespace

void widen_slice_out_of_bounds(Decomposing& op) {
  const Bounds bounds = boundsOfSlice(op);
  if (bounds == Bounds::Unknown) {
    op.markAsPrecaution();
  }
  if (bounds != Bounds::Inside) {
    widen(op);
  }
}

/// For `slice`. x[i] ends at i + 1, and only the CPU's kernel takes an end of 0 after a start of -1 for the true end.
void end_last_element(Decomposing& op) {
  const Ints axes = op.attr("axes").asInts();
  const Ints dropped = op.attr("decrease_axis").asInts();
  const Ints known = op.intsIn("ends");
  if (dropped.empty() || (known.empty() ? op.cannotBeNegative(op["starts"]) : std::ranges::count(known, 0) == 0)) {
    return;
  }
  Builder& builder = op.builder();
  const Tensor given = op["ends"];
  const bool isList = given.type().kind == Type::Kind::List;
  Extents ends = extentsIn(!known.empty() ? Argument(known) : isList ? Argument(builder.separate(given)) : given);
  refuseIf(ends.size() != axes.size(), "it has {} ends for {} axes", ends.size(), axes.size());
  for (size_t index = 0; index < axes.size(); ++index) {
    if (std::ranges::count(dropped, axes[index]) == 0) {
      continue;
    }
    if (ends[index].isStatic()) {
      ends[index] = ends[index].value() == 0 ? kToEnd : ends[index].value();
    } else {
      const Tensor end = ends[index].tensor(builder);
      ends[index] = ends[index] + Extent(cast(binary("equal", end, 0), DType::I64)) * kToEnd;
      op.markAsPrecaution();
    }
  }
  const Argument list = intList(ends);
  op.set("ends", list.isTensor() ? list.tensor() : builder.intArray(list.constant().asInts()));
}

/// For `slice`. Unlike a reshape, a squeeze also serves an input that has more dims than its type says.
void reshape_to_scalar(Decomposing& op) {
  if (op.resultType().rank() == 0 && op["input"].rank() > 0) {
    const Ints dropped = op.attr("decrease_axis").asInts();
    op.setAttr("decrease_axis", Ints());
    op.replace(squeeze(op.emitItself(), dropped));
  }
}

/// For `flatten`.
void reshape_scalar(Decomposing& op) {
  if (op["x"].rank() == 0) {
    op.replace(reshape(op["x"], Ints{-1}));
  }
}

/// For `squeeze`.
void copy_scalar(Decomposing& op) {
  if (op["x"].rank() == 0) {
    op.replace(copy(op["x"]));
  }
}

/// For `transpose`.
void count_axes_from_start(Decomposing& op) {
  const Ints axes = op.attr("perm").asInts();
  if (std::ranges::any_of(axes, isNegative)) {
    op.setAttr("perm", normalAxes(axes, op["x"].rank()));
  }
}

/// oneDNN needs the axis counted from the start, and the size of each part but the last.
void widen_irregular_split(Decomposing& op) {
  const Ints axes = op.intsIn("axis");
  const Ints sections = op.intsIn("sections");
  if (axes.size() != 1 || sections.empty()) {
    op.markAsPrecaution();
    widen(op);
  } else if (axes[0] < 0 || std::any_of(sections.begin(), sections.end() - 1, isNegative)) {
    widen(op);
  }
}

/// Writes a `pad` as a `pad3d` where that pads the same axes, and else widens it.
void pad_by_pad3d(Decomposing& op) {
  constexpr int kRank = 5;
  constexpr int kPaddedAxes = 3;
  const Tensor x = op["x"];
  const Ints given = op.attr("paddings").asInts();
  const pir::Op* value = Decomposing::makerOf(op["pad_value"], "full");
  const Ints added = axisRange(0, std::max(kRank - x.rank(), 0));
  const Ints paddings = joined(Ints(2 * added.size(), 0), given);
  const auto isZero = [](int64_t padding) { return padding == 0; };
  if (value == nullptr || x.value().hasLod || std::ssize(paddings) != 2 * int64_t{kRank} ||
      !std::all_of(paddings.begin(), paddings.end() - 2 * int64_t{kPaddedAxes}, isZero)) {
    widen(op);
    return;
  }
  // A pad3d lists the last axis first.
  Ints reversed;
  for (int64_t axis = kRank - 1; axis >= kRank - kPaddedAxes; --axis) {
    reversed = joined(std::move(reversed), {paddings[2 * axis], paddings[2 * axis + 1]});
  }
  const Tensor padded = op.builder().op("pad3d", {{"x", added.empty() ? x : unsqueeze(x, added)},
                                                  {"paddings", reversed},
                                                  {"mode", "constant"},
                                                  {"pad_value", static_cast<float>(value->attr("value").asFloat())},
                                                  {"data_format", "NCDHW"}});
  op.replace(added.empty() ? padded : squeeze(padded, added));
}

/// For `pad3d`, whose other modes oneDNN leaves alone.
void widen_negative_padding(Decomposing& op) {
  if (op.text("mode") == "constant" && std::ranges::any_of(op.intsIn("paddings"), isNegative)) {
    widen(op);
  }
}

}  // namespace pirbridge::decompositions
