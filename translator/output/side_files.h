#pragma once

#include <string>
#include <vector>

#include "translator/output/plan.h"

namespace pirbridge::output {

/// The paths of the configuration, labels and notes that lie beside a model. Unless the folder is the model's own, only
/// the names that Paddle's kits use are taken.
std::vector<std::string> sideFilesIn(const std::string& folder, bool isOwnFolder);

/// Plans copies in the folder `to`. A file that is there already is left alone, since the user may have edited it.
void addSideFiles(const std::vector<std::string>& sources, const std::string& to, Plan& plan);

}  // namespace pirbridge::output
