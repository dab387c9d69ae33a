#pragma once

// Shared by the rewrites of the ops that make tensors and write into them.

#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// The shape of a `*_batch_size_like` op: its attribute, with one dim read from `Input` at run time.
Argument batchSizeLikeShape(Lowering& op);

/// The elements that assign_value or set_value holds: `values`, or before 2.6 a list named after their dtype.
Attribute listedValues(Lowering& op, DType dtype);

}  // namespace pirbridge::rewrites
