#pragma once

#include <functional>

#include "translator/jobs/job.h"

namespace pirbridge::jobs {

/// For a job that a runtime has refused: adds a note on the destinations that take the model, if there are any.
void suggestOtherDestinations(Job& job, const std::function<void(Job&)>& translate);

}  // namespace pirbridge::jobs
