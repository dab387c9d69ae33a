#pragma once

#include "translator/infermeta/image.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

/// Whether a resize takes its result's size from an operand, and not from a scale.
inline bool isGivenSize(const Decomposing& op) { return op["size_tensor"] || op["out_size"]; }

inline bool isScaled(const Decomposing& op) { return op["scale_tensor"] || !op.floats("scale").empty(); }

inline Image resizedImageOf(const Decomposing& op) {
  const Tensor x = op["x"];
  refuseIf(x.rank() < 3 || x.rank() > 5, "its input has rank {}, not 3, 4 or 5", x.rank());
  return {x.dims(), !namesChannelsFirst(op.text("data_format"))};
}

}  // namespace pirbridge::decompositions
