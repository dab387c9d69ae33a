#pragma once

#include "translator/jobs/job.h"

namespace pirbridge::jobs {

/// Gives the result the program's JSON, target, inputs and outputs, and the place of each legacy variable in it.
void writePir(const Finished& finished, Result& result);

}  // namespace pirbridge::jobs
