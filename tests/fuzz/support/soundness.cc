#include "tests/fuzz/support/soundness.h"

#include <algorithm>
#include <array>

#include "compat/refusal.h"
#include "compat/table.h"
#include "pirbridge/pirbridge.h"
#include "translator/builtin_table.h"
#include "translator/legacy/reader.h"
#include "translator/pir/json_reader.h"

namespace pirbridge::fuzz {

void attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const Refusal&) {
    return;
  }
}

Translator forSomeRuntime(size_t hash) {
  constexpr std::array kRuntimes = {"openvino", "lite", "onnx"};
  return Translator().set("destination", kRuntimes[hash % kRuntimes.size()]);
}

std::string faultOf(const Result& result) {
  for (const Diagnostic& diagnostic : result.diagnostics) {
    const std::string& message = diagnostic.message;
    if (message.starts_with(kInternalError) || message.starts_with("unexpected failure") ||
        message == "out of memory") {
      return describe(diagnostic);
    }
    const std::string line = describe(diagnostic);
    if (std::ranges::any_of(line, [](unsigned char letter) { return letter < ' '; })) {
      return "a control character in " + pirbridge::quoted(line);
    }
  }
  try {
    if (result.ok() && result.format == Format::Pir) {
      pir::readJson(result.program, builtinTable());
    } else if (result.ok()) {
      legacy::readProgram(result.program);
    }
  } catch (const Refusal& refusal) {
    return fmt::format("the output cannot be read: {}", refusal.what());
  }
  return {};
}

}  // namespace pirbridge::fuzz
