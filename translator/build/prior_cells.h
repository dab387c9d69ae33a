#pragma once

#include "translator/build/tensor_ops.h"

namespace pirbridge::boxes {

inline constexpr int64_t kMaxPriorsPerCell = 1 << 14;

/// The cells of a feature map, laid over the image in which an op places prior boxes. An axis is 2 or 3.
class Cells {
 public:
  /// Both tensors have rank 4. If a step is 0, the cells cover the image.
  Cells(Tensor input, Tensor image, double offset, double givenHeight, double givenWidth);

  /// From one cell to the next, in pixels.
  Tensor step(int axis) const { return axis == 2 ? stepY_ : stepX_; }
  /// In pixels, shaped to broadcast against [rows, columns, priors].
  Tensor centres(int axis) const;
  /// Turns such positions, one for each prior, into shares of the image: [rows, columns, priors, 1].
  Tensor everywhere(int axis, Tensor pixels) const;

 private:
  Tensor input_;
  Tensor image_;
  double offset_;
  Tensor stepY_;
  Tensor stepX_;
};

}  // namespace pirbridge::boxes
