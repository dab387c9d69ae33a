#pragma once

#include <string_view>

#include "translator/build/call.h"

namespace pirbridge::decompositions {

/// The pixel coordinates that a grid names, brought inside the image if the padding mode does that.
Tensor coordinatesOf(Tensor grid, Tensor size, bool alignsCorners, std::string_view padding);

}  // namespace pirbridge::decompositions
