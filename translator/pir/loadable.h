#pragma once

#include <string>

#include "translator/pir/program.h"

namespace pirbridge::pir {

/// Why a release cannot load the program as it is written; empty if it can.
std::string obstacleIn(Release release, const Program& program);

}  // namespace pirbridge::pir
