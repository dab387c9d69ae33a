#pragma once

// Reads the forms that types and attributes have in a PIR file.

#include "compat/attribute.h"
#include "compat/signature.h"
#include "translator/pir/json_tree.h"
#include "translator/pir/type.h"

namespace pirbridge::pir {

Type readType(JsonValue json);

/// As the kind that a signature asks for.
Attribute readAttribute(JsonValue json, compat::AttrKind kind);

/// True or false, or a number that stands for one.
bool readFlag(JsonValue json);

}  // namespace pirbridge::pir
