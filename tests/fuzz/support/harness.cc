#include "tests/fuzz/support/harness.h"

#include <algorithm>
#include <cstdlib>

#include "compat/refusal.h"
#include "compat/table.h"
#include "pirbridge/pirbridge.h"
#include "translator/builtin_table.h"
#include "translator/legacy/reader.h"
#include "translator/pir/json_reader.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  pirbridge::fuzz::attempt([&] { pirbridge::fuzz::check({reinterpret_cast<const char*>(data), size}); });
  return 0;
}
// NOLINTEND(readability-identifier-naming)

namespace pirbridge::fuzz {
namespace {

[[noreturn]] void fail(std::string_view finding) {
  fmt::print(stderr, "FINDING: {}\n", finding);
  std::abort();
}

}  // namespace

void attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const Refusal&) {
    return;
  }
}

void requireSound(const Result& result) {
  for (const Diagnostic& diagnostic : result.diagnostics) {
    const std::string line = describe(diagnostic);
    if (diagnostic.message.starts_with("unexpected failure") || diagnostic.message == "out of memory") {
      fail(line);
    }
    if (std::ranges::any_of(line, [](unsigned char letter) { return letter < ' '; })) {
      fail("a control character in " + pirbridge::quoted(line));
    }
  }
  try {
    if (result.ok() && result.format == Format::Pir) {
      pir::readJson(result.program, builtinTable());
    } else if (result.ok()) {
      legacy::readProgram(result.program);
    }
  } catch (const Refusal& refusal) {
    fail(fmt::format("the output cannot be read: {}", refusal.what()));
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
