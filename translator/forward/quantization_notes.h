#pragma once

// Quantisation tools leave attributes on ordinary ops, and name them after the op's slots and variables.

#include "translator/build/call.h"

namespace pirbridge {

namespace legacy {
struct Attr;
struct Op;
struct Var;
}  // namespace legacy

/// Whether the attribute records a range or a scale that no kernel of Paddle reads.
bool isQuantizationNote(const legacy::Op& op, const legacy::Attr& attr);

/// What the op means by the value of a variable. Weight quantisation stores a weight as integers, and notes their
/// scales on the op. Any other value is returned as it is.
Tensor withNotedScales(const legacy::Op& op, const legacy::Var& var, Tensor value);

}  // namespace pirbridge
