#pragma once

// Other ways to write an op, for a release in which it would be missing or would mean something else.

#include "translator/build/builder.h"

namespace pirbridge {

/// Emits ops that compute the op's first result, if the builder's release needs that. Otherwise gives an absent tensor.
Tensor rebuilt(Builder& builder, const pir::Op& op);

/// Gives a resize whose scale the builder's release would round otherwise than `source` does its size as an operand.
void keepResizedSize(Builder& builder, const pir::Op& op, Release source, Call& call);

/// Whether the op computes in more than float32, and so would give other results with this value narrowed.
bool suffersFromNarrowing(const pir::Op& op, const Attribute& value);

}  // namespace pirbridge
