// Padding, in every mode.

#include <cmath>
#include <string>
#include <string_view>

#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

Tensor paddedWith(Tensor x, int axis, const Extent& before, const Extent& after, Tensor filler) {
  if (!before.isStatic() || !after.isStatic()) {
    const Extent size = extentOf(x, axis);
    const Tensor sources = with("subtract", arange(x.builder(), before + size + after), before);
    const Tensor positions = keptOr(isWithin(sources, size), sources, size.tensor(x.builder()));
    return gather(withFiller(x, axis, filler), positions, axis);
  }
  if (before.value() < 0 || after.value() < 0) {
    x = slice(x, axis, before.value() < 0 ? Extent(0) - before : Extent(0), after.value() < 0 ? after : Extent(kToEnd));
  }
  const Extents shape = extentsOf(x);
  Tensors parts = {x};
  if (before.value() > 0) {
    parts.insert(parts.begin(), spread(filler, replaced(shape, axis, axis + 1, {before})));
  }
  if (after.value() > 0) {
    parts.push_back(spread(filler, replaced(shape, axis, axis + 1, {after})));
  }
  return parts.size() == 1 ? x : concat(parts, axis);
}

/// Where each element of a padded axis comes from.
Tensor paddingSources(Builder& builder, std::string_view mode, const Extent& size, const Extent& before,
                      const Extent& after) {
  const Tensor all = arange(builder, before + size + after);
  if (mode == "circular") {
    return with("remainder", plus(all, (larger(builder, before, 0) * size) - before), size);
  }
  const Tensor sources = with("subtract", all, before);
  if (mode == "replicate") {
    return clamped(sources, size);
  }
  refuseIf(mode != "reflect", "it has the mode {}", mode);
  const Tensor mirrored = binary("maximum", sources, times(sources, -1));
  return binary("minimum", mirrored, plus(times(mirrored, -1), (size - 1) * 2));
}

}  // namespace

void pad_by_concat(Decomposing& op) {
  Tensor x = op["x"];
  const Ints paddings = op.attr("paddings").asInts();
  refuseIf(paddings.size() != 2 * x.dims().size(), "it has {} paddings for {} axes", paddings.size(), x.rank());
  const Tensor filler = scalarOperand(op, "pad_value", x.dtype());
  for (size_t axis = 0; axis < paddings.size() / 2; ++axis) {
    x = paddedWith(x, static_cast<int>(axis), paddings[2 * axis], paddings[(2 * axis) + 1], filler);
  }
  replaceOrCopy(op, op["x"], x);
}

void pad3d_by_axes(Decomposing& op) {
  constexpr size_t kAxes = 3;
  Tensor x = op.ofRank("x", kAxes + 2);
  const Extents paddings = extentsInOperand(op, "paddings");
  refuseIf(paddings.size() != 2 * kAxes, "it has {} paddings", paddings.size());
  const int lastAxis = op.text("data_format") == "NCDHW" ? kAxes + 1 : kAxes;
  const std::string& mode = op.text("mode");
  const double value = isFloating(x.dtype()) ? op.real("pad_value") : std::trunc(op.real("pad_value"));
  // The paddings begin with those of the last axis.
  for (size_t index = 0; index < kAxes; ++index) {
    const int axis = lastAxis - static_cast<int>(index);
    const Extent& before = paddings[2 * index];
    const Extent& after = paddings[(2 * index) + 1];
    if (!isExactly(before, 0) || !isExactly(after, 0)) {
      x = mode == "constant" ? paddedWith(x, axis, before, after, scalarLike(x, value))
                             : gather(x, paddingSources(op.builder(), mode, extentOf(x, axis), before, after), axis);
    }
  }
  replaceOrCopy(op, op["x"], x);
}

}  // namespace pirbridge::decompositions
