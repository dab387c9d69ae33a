// The whole translation of a PIR program, to the legacy format, to another release and for another runtime.

#include <array>

#include "pirbridge/pirbridge.h"
#include "tests/fuzz/support/harness.h"
#include "tests/fuzz/support/mutators.h"
#include "tests/fuzz/support/soundness.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
  return pirbridge::fuzz::mutateWith(pirbridge::fuzz::mutatePir, data, size, capacity, seed);
}

void pirbridge::fuzz::check(std::string_view input) {
  const size_t hash = std::hash<std::string_view>()(input);
  constexpr std::array kTargets = {"", "3.0", "3.3"};
  requireSound(translate(
      input, hash % 2 == 0 ? Options{.to = Format::Legacy} : Options{.target = kTargets[hash % kTargets.size()]}));
  requireSound(forSomeRuntime(hash).translate(input));
}
