#pragma once

// What fused kernels do to a result before they store it.

#include <string_view>

#include "translator/forward/lowering.h"

namespace pirbridge {

/// An activation under the name that fused ops give it; "" and "identity" are none. `alpha` and `beta` are oneDNN's.
Tensor activated(Tensor x, std::string_view name, double alpha = 0, double beta = 0);

/// The activation that a oneDNN op's fuse_activation, fuse_alpha and fuse_beta describe.
Tensor withFusedActivation(Lowering& op, Tensor x);

/// That activation, and then the factor fused_output_scale.
Tensor withFusedActivationAndScale(Lowering& op, Tensor x);

/// x plus the input ResidualData, if fuse_residual_connection asks for it.
Tensor withFusedResidual(Lowering& op, Tensor x);

/// x + addend, or x if there is no addend.
Tensor plusOptional(Tensor x, Tensor addend);

}  // namespace pirbridge
