#pragma once

// The size of a resize's result, where a scale gives it.

#include <array>

#include "translator/build/tensor_ops.h"
#include "translator/infermeta/image.h"

namespace pirbridge {

/// Whether a scale has so few binary digits that its product with any dim is the same in float and in double.
bool isShortScale(double scale);

/// The first `count` scales of a tensor, which may hold one for all axes.
Tensor leadingScales(Tensor scales, int64_t count);

struct ScaledSize {
  /// For the operand `out_size`.
  Tensor computed;
  /// What the declared dims tell of it.
  Ints known;
};

/// x's spatial dims times `scaleTensor`, or without one times `scales`, multiplied in `dtype` and rounded down.
ScaledSize scaledSizeOf(Tensor x, const Image& image, const Floats& scales, Tensor scaleTensor, DType dtype);

/// The attributes out_d, out_h and out_w, from which Paddle types the result of a computed size.
std::array<NamedArgument, 3> sizeAttributes(const Ints& size);

}  // namespace pirbridge
