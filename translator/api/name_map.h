#pragma once

#include <cstdint>
#include <vector>

#include "pirbridge/result.h"
#include "translator/api/job.h"

namespace pirbridge::api {

/// Sets the result's target, inputs and outputs from the program.
void describeProgram(const pir::Program& program, Result& result);

/// Where each legacy variable's value is in the written file. `fileIds` is what pir::writeJson() gave.
std::vector<NamedResult> locateNames(const Finished& finished, const std::vector<int64_t>& fileIds);

/// Whether the file is what nameMapJson() gives, of any version.
bool isNameMap(const std::string& path);

}  // namespace pirbridge::api
