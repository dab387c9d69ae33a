#pragma once

#include <cstdint>
#include <vector>

#include "translator/jobs/job.h"
#include "translator/pir/program.h"
#include "translator/pir/report.h"

namespace pirbridge::jobs {

/// Applies the options `fetches`, `feeds` and `inference` to a program as pir::readJson() gave it, with its `fileIds`.
void selectInterface(pir::Program& program, const std::vector<int64_t>& fileIds, const Settings& settings,
                     pir::Report& report);

/// Paddle's loaders would ask to be fed each persistable `data`, and the legacy format has no such thing.
void makeParametersOfSavedData(pir::Program& program, const compat::Table& table);

}  // namespace pirbridge::jobs
