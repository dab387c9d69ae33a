#pragma once

// The releases and the destination that a job's options ask for.

#include <functional>
#include <string_view>

#include "translator/jobs/job.h"
#include "translator/passes/targets.h"

namespace pirbridge::jobs {

/// Runs `translate` for the job's target. Without one it tries all releases at once and then, if no one file serves
/// them, the newest.
void forTargets(Job& job, const std::function<void(const Targets&)>& translate);

/// The destination of a translation to PIR, as the table names it; empty for none but Paddle's executor.
std::string_view destinationOf(const Options& options, bool isInferenceModel);

}  // namespace pirbridge::jobs
