#pragma once

#include <string_view>

#include "translator/build/sequences.h"
#include "translator/forward/lowering.h"

namespace pirbridge {

/// The sequences of an input that the legacy kernel took with one level of LoD.
Sequences sequencesIn(Lowering& op, std::string_view slot);

}  // namespace pirbridge
