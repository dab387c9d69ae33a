#include "translator/pir/json_limits.h"

#include "compat/refusal.h"

namespace pirbridge::pir {

size_t measureJson(std::string_view text, const JsonLimits& limits) {
  refuseIf(text.size() > limits.bytes, "the JSON has {} bytes; the limit is {}", text.size(), limits.bytes);
  int depth = 0;
  size_t values = 1;
  bool inString = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (inString) {
      at += c == '\\' ? 1 : 0;
      inString = c != '"';
    } else if (c == '"') {
      inString = true;
    } else if (c == '[' || c == '{') {
      refuseIf(++depth > limits.depth, "the JSON nests deeper than the limit of {} levels, at byte {}", limits.depth,
               at);
      ++values;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if (c == ',') {
      ++values;
    }
  }
  refuseIf(values > limits.values, "the JSON has {} values; the limit is {}", values, limits.values);
  return values;
}

void checkWrittenJson(std::string_view text, JsonLimits limits) {
  // For the mark of its writer, which a program gets last.
  constexpr size_t kSealBytes = 128;
  constexpr size_t kSealValues = 8;
  limits.bytes -= kSealBytes;
  limits.values -= kSealValues;
  // A value takes two bytes at least, and checkRegionDepth() has bounded the depth.
  if (text.size() <= limits.bytes && text.size() / 2 < limits.values) {
    return;
  }
  try {
    measureJson(text, limits);
  } catch (const Refusal& refusal) {
    refuse("the translation is too large for a PIR file: {}", refusal.what());
  }
}

void checkRegionDepth(int depth) {
  refuseIf(depth > kMaxRegionDepth, "branches and loops nest deeper than PIR's limit of {}", kMaxRegionDepth);
}

}  // namespace pirbridge::pir
