#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tests/fuzz/support/soundness.h"

namespace pirbridge::fuzz {

/// Each target defines it. A Refusal is a fine answer; any other exception is a finding.
void check(std::string_view input);

/// Ends the process if faultOf() finds a fault in the result.
void requireSound(const Result& result);

/// The body of an LLVMFuzzerCustomMutator. Falls back on libFuzzer's own mutations if `mutate` refuses.
size_t mutateWith(std::string (*mutate)(std::string_view, unsigned), uint8_t* data, size_t size, size_t capacity,
                  unsigned seed);

}  // namespace pirbridge::fuzz
