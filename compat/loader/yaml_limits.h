#pragma once

#include <string>

#include "compat/loader/node.h"

namespace pirbridge::compat {

/// Refuses YAML that nests too deeply or is too large once its aliases are written out, before a tree is built for it.
/// Throws what yaml-cpp throws for bad syntax.
void checkYamlLimits(const std::string& text, const Where& start);

}  // namespace pirbridge::compat
