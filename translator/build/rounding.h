#pragma once

// What the releases round or compare differently, from ops that they all agree on.

#include "translator/build/tensor_ops.h"

namespace pirbridge {

/// `round` up to Paddle 3.0.
Tensor roundedHalfAway(Tensor x);
/// `round` from Paddle 3.1.
Tensor roundedHalfToEven(Tensor x);

/// `equal` up to Paddle 3.0, which takes floats within 1e-8 for equal.
Tensor nearlyEqual(Tensor x, Tensor y);

/// Whether a scale has so few binary digits that its product with any dim is the same in float and in double.
bool isShortScale(double scale);

/// Moves the grid of a nearest-neighbour grid_sample to the centres of the pixels that it would choose, so that no
/// point lies halfway. `asOldKernel`: as up to Paddle 3.1, not as from 3.2.
void snapGrid(Call& call, bool asOldKernel);

}  // namespace pirbridge
