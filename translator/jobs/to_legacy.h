#pragma once

#include "translator/jobs/job.h"
#include "translator/pir/program.h"
#include "translator/pir/report.h"

namespace pirbridge::jobs {

/// Refuses the options that make no sense when the legacy format is written.
void checkOptionsForLegacy(const Options& options);

/// Gives the result its legacy program, inputs and outputs, unless something is reported. It rewrites `source`.
void writeLegacy(pir::Program& source, Job& job, pir::Report& report);

/// Changes the planned weights to what the legacy program declares, where a runtime cannot load them as they are.
void fitWeightsToRuntime(Job& job);

}  // namespace pirbridge::jobs
