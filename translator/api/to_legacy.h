#pragma once

#include "translator/api/job.h"
#include "translator/pir/program.h"
#include "translator/pir/report.h"

namespace pirbridge::api {

/// Refuses the options that make no sense when the legacy format is written.
void checkOptionsForLegacy(const Options& options);

/// Gives the result its legacy program, inputs and outputs, unless something is reported. It rewrites `source`.
void writeLegacy(pir::Program& source, Job& job, pir::Report& report);

}  // namespace pirbridge::api
