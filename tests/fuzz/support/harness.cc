#include "tests/fuzz/support/harness.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  pirbridge::fuzz::attempt([&] { pirbridge::fuzz::check({reinterpret_cast<const char*>(data), size}); });
  return 0;
}
// NOLINTEND(readability-identifier-naming)

namespace pirbridge::fuzz {

void requireSound(const Result& result) {
  if (const std::string fault = faultOf(result); !fault.empty()) {
    fmt::print(stderr, "FINDING: {}\n", fault);
    std::abort();
  }
}

size_t mutateWith(std::string (*mutate)(std::string_view, unsigned), uint8_t* data, size_t size, size_t capacity,
                  unsigned seed) {
  std::string mutated;
  attempt([&] { mutated = mutate({reinterpret_cast<const char*>(data), size}, seed); });
  if (mutated.empty() || mutated.size() > capacity) {
    return LLVMFuzzerMutate(data, size, capacity);
  }
  std::ranges::copy(mutated, data);
  return mutated.size();
}

}  // namespace pirbridge::fuzz
