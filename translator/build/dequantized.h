#pragma once

#include "translator/build/call.h"

namespace pirbridge {

/// What a call of dequantize_linear means, in plain arithmetic. Paddle 3 runs the kernel of quantize_linear for it.
Tensor dequantized(const Call& call);

}  // namespace pirbridge
