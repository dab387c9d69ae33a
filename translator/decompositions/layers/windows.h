#pragma once

// The windows of convolutions and pools.

#include <functional>
#include <limits>

#include "translator/decompositions/layers/line.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::layers {

/// A window that slides along one axis of an image.
struct Slide {
  int64_t span() const { return (dilation * (size - 1)) + 1; }
  Extent placesIn(const Extent& dim) const { return ((dim + before + after - span()) / stride) + 1; }

  int64_t axis = 0;
  int64_t size = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
  /// The paddings. They are computed only for SAME, which pads by less than the window's size.
  Extent before = 0;
  Extent after = 0;
};

using Slides = CheckedVector<Slide>;

/// The image that an op slides over. Refuses one whose channels come last.
Tensor slidImageOf(const Decomposing& op);
/// What the op's strides, paddings and, if it has them, dilations and padding_algorithm say.
Slides slidesOf(const Decomposing& op, Tensor x, const Ints& sizes);
/// The paddings as an attribute, with one number an axis where that is enough.
Ints listedPaddings(const Slides& slides);
/// Gives the op these paddings and dilations as plain lists, where it has others.
void statePaddings(Decomposing& op, const Slides& slides);
/// x with the paddings in it. The slides are left with none.
Tensor withPaddings(Tensor x, Slides& slides, double filler);
/// Along the slide's axis, the first element of every window, then the second of every window, and so on.
Tensor tapsOf(Tensor x, const Slide& slide);
/// The windows of a batch of images as columns, as `unfold` gives them.
Tensor patchesOf(Tensor x, const Slides& slides);

/// Slices of an axis in `count` groups of `size`.
struct Groups {
  Extent count;
  Extent size;
  /// Where a member of a group lies along the axis. A position outside it stands for a filler.
  std::function<Line(const Line& group, const Line& member)> position;
};

/// The members of all groups, as [elements before the axis, count, size, elements after it].
Tensor groupedMembersOf(Tensor x, int64_t axis, const Groups& groups, double filler);
/// Gives x's other dims back to a tensor that has one element of each group.
Tensor withOtherDims(Tensor chosen, Tensor x, int64_t axis, const Groups& groups);
/// The `sum` or `max` of each group.
Tensor reduceGroups(std::string_view reduction, Tensor x, int64_t axis, const Groups& groups);

/// What Paddle's pools start from when they look for the largest element.
inline constexpr double kLowestFloat = std::numeric_limits<float>::lowest();

}  // namespace pirbridge::layers
