#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "pirbridge/result.h"

namespace pirbridge::fuzz {

/// Each target defines it. A Refusal is a fine answer; any other exception is a finding.
void check(std::string_view input);

/// Runs `action`, which may be refused.
void attempt(const std::function<void()>& action);

/// Ends the process unless the result is a clean refusal, or a program that our own reader takes.
void requireSound(const Result& result);

/// The body of an LLVMFuzzerCustomMutator. Falls back on libFuzzer's own mutations if `mutate` refuses.
size_t mutateWith(std::string (*mutate)(std::string_view, unsigned), uint8_t* data, size_t size, size_t capacity,
                  unsigned seed);

}  // namespace pirbridge::fuzz
