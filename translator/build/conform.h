#pragma once

#include "compat/attribute.h"
#include "compat/signature.h"

namespace pirbridge {

/// A quick test for the values that conform() would give back as they are. It may miss some.
bool conforms(const Attribute& value, compat::AttrKind kind);
/// The value as that kind of attribute holds it. Refuses one that does not fit.
Attribute conform(Attribute value, compat::AttrKind kind);

}  // namespace pirbridge
