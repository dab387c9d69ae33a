#pragma once

#include <functional>

#include "translator/build/tensor_ops.h"

namespace pirbridge {

/// Emits a `while` loop of `count` rounds, and returns the state after the last. The body gets the number of the round,
/// as a 0-D int64 tensor, and the state. It returns the next state, which must have the same types.
Tensors repeat(Builder& builder, const Extent& count, const Tensors& state,
               const std::function<Tensors(Tensor round, const Tensors& state)>& body);

}  // namespace pirbridge
