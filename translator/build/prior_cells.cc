#include "translator/build/prior_cells.h"

#include "translator/build/masks.h"

namespace pirbridge::boxes {

Cells::Cells(Tensor input, Tensor image, double offset, double givenHeight, double givenWidth)
    : input_(input), image_(image), offset_(offset) {
  const auto sizeOf = [&](Tensor x, int axis) { return masks::numberLike(input_, extentOf(x, axis)); };
  const auto stepOf = [&](int axis, double given) {
    const Tensor size = sizeOf(image_, axis);
    return givenHeight == 0 || givenWidth == 0 ? size / sizeOf(input_, axis) : scalarLike(input_, given);
  };
  stepY_ = stepOf(2, givenHeight);
  stepX_ = stepOf(3, givenWidth);
}

Tensor Cells::centres(int axis) const {
  const Tensor cells = arange(input_.builder(), extentOf(input_, axis), input_.dtype());
  return unsqueeze((cells + offset_) * step(axis), axis == 2 ? Ints{1, 2} : Ints{1});
}

Tensor Cells::everywhere(int axis, Tensor pixels) const {
  const Tensor shares = pixels / masks::numberLike(input_, extentOf(image_, axis));
  const Extents shape = {extentOf(input_, 2), extentOf(input_, 3), pixels.dims().back(), 1};
  return expand(unsqueeze(shares, {-1}), intList(shape));
}

}  // namespace pirbridge::boxes
