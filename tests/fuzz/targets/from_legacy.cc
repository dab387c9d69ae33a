// The whole translation of a legacy program.

#include <array>

#include "pirbridge/pirbridge.h"
#include "tests/fuzz/support/harness.h"
#include "tests/fuzz/support/mutators.h"
#include "translator/legacy/reader.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
  return pirbridge::fuzz::mutateWith(pirbridge::fuzz::mutateLegacy, data, size, capacity, seed);
}

void pirbridge::fuzz::check(std::string_view input) {
  // The options follow from the input, so that it stays a file that the command takes.
  const size_t hash = std::hash<std::string_view>()(input);
  constexpr std::array kTargets = {"", "3.0", "3.3"};
  Options options = {.target = kTargets[hash % kTargets.size()],
                     .inference = hash % 7 == 0,
                     .foldShapes = hash % 5 == 0,
                     .nameMap = hash % 4 == 0};
  if (options.inference) {
    const legacy::Program program = legacy::readProgram(input);
    for (const legacy::Var* var : program.fetches()) {
      options.fetches.emplace_back(var->name);
    }
  }
  requireSound(translate(input, options));
}
