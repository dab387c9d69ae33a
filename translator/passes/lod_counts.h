#pragma once

#include "translator/passes/fit.h"

namespace pirbridge {

/// Gives the ops that read a LoD the lengths of the sequences as a tensor, where the program itself sets that LoD.
void replaceLodByCounts(Fitting& fitting);
/// An op that is given the counts does not.
bool readsLod(const pir::Op& op);

}  // namespace pirbridge
