#pragma once

#include <functional>
#include <string>

#include "pirbridge/translator.h"

namespace pirbridge::fuzz {

/// Runs `action`, which may be refused.
void attempt(const std::function<void()>& action);

/// Empty if the result is a clean refusal, or a program that our own reader takes. An internal error is a fault.
std::string faultOf(const Result& result);

/// The hash of an input chooses the runtime, so that a finding can be repeated.
Translator forSomeRuntime(size_t hash);

}  // namespace pirbridge::fuzz
