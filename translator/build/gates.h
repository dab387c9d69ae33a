#pragma once

#include <string_view>

#include "translator/build/call.h"

namespace pirbridge {

/// Applies the activation that an attribute of a recurrent or fused op names.
Tensor gateActivation(std::string_view name, Tensor x);

}  // namespace pirbridge
