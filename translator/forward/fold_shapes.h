#pragma once

#include "translator/build/builder.h"

namespace pirbridge {

/// Replaces each computed integer tensor whose elements follow from the inputs' declared dims by a constant.
void foldShapes(Builder& builder);

}  // namespace pirbridge
