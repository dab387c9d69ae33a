#pragma once

#include <string>

#include "translator/files/output.h"

namespace pirbridge::files {

/// Stages copies of the configuration, labels and notes that lie beside a model. A file that the destination already
/// has is left alone, since the user may have edited it. Unless the folder is the model's own, only the names that
/// Paddle's kits use are taken.
void stageSideFiles(const std::string& from, const std::string& to, bool isOwnFolder, Output& output);

}  // namespace pirbridge::files
