#pragma once

#include <string>

#include "translator/trees/scratch_folder.h"

namespace pirbridge::cli {

/// Runs the scripts of tools/verify/ in `scratch`, and gives the JSON of their report. If there is none, it refuses
/// with the last line that Python printed.
std::string runVerifyScripts(const std::string& python, const trees::ScratchFolder& scratch,
                             const std::string& settingsJson);

}  // namespace pirbridge::cli
