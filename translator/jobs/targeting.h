#pragma once

// The releases and the destination that a job's options ask for.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "translator/jobs/job.h"
#include "translator/passes/targets.h"

namespace pirbridge::jobs {

/// Runs `translate` for the job's target. Without one it tries all releases at once and then, if no one file serves
/// them, the newest.
void forTargets(Job& job, const std::function<void(const Targets&)>& translate);

/// The values of the option `destination`.
std::vector<std::string> destinationNames();
/// Refuses a destination that is unknown, or that the other options contradict.
void checkDestination(const AllOptions& options);
/// Null unless the destination is a runtime.
const compat::Destination* runtimeOf(const AllOptions& options, const compat::Table& table);
/// The format that is written: the one that a runtime reads, else that of the option `to`.
Format formatOf(const AllOptions& options);
/// The destination of a translation to PIR, as the table names it; empty for none but Paddle's executor.
std::string_view destinationOf(const AllOptions& options, bool isInferenceModel);

}  // namespace pirbridge::jobs
