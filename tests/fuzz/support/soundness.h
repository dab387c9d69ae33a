#pragma once

#include <functional>
#include <string>

#include "pirbridge/result.h"

namespace pirbridge::fuzz {

/// Runs `action`, which may be refused.
void attempt(const std::function<void()>& action);

/// Empty if the result is a clean refusal, or a program that our own reader takes. An internal error is a fault.
std::string faultOf(const Result& result);

}  // namespace pirbridge::fuzz
