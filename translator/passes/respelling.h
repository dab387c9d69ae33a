#pragma once

#include "compat/signature.h"
#include "translator/pir/program.h"

namespace pirbridge {

/// Gives an op the signature that it has in another release, and carries its arguments over by their names.
/// Refuses if that would lose something.
void respell(pir::Op& op, const compat::Signature& signature, Release release);

/// Whether the op computes in more than float32, and so would give other results with this value narrowed.
bool suffersFromNarrowing(const pir::Op& op, const Attribute& value);

}  // namespace pirbridge
