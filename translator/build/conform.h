#pragma once

#include "compat/attribute.h"
#include "compat/signature.h"

namespace pirbridge {

/// The value as that kind of attribute holds it. Refuses one that does not fit.
Attribute conform(Attribute value, compat::AttrKind kind);

}  // namespace pirbridge
