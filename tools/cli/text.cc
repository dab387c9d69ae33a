#include "cli/text.h"

#include <fmt/ranges.h>

#include <array>

namespace pirbridge::cli {
namespace {

bool isUtf8(const Json& text) {
  return text.dump(-1, ' ', false, Json::error_handler_t::ignore) ==
         text.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void escapeStrayBytes(Json& value) {
  if (value.is_structured()) {
    for (Json& element : value) {
      escapeStrayBytes(element);
    }
  } else if (value.is_string() && !isUtf8(value)) {
    value = inQuotes(value.get<std::string>());
  }
}

}  // namespace

std::string inQuotes(std::string_view text) { return fmt::format("{:?}", text); }

std::string plain(const std::string& name) {
  const std::string safe = inQuotes(name);
  return safe.size() == name.size() + 2 ? name : safe;
}

std::string jsonLine(Json value) {
  escapeStrayBytes(value);
  return value.dump() + "\n";
}

Json jsonOf(const std::vector<Diagnostic>& diagnostics) {
  constexpr std::array kSeverities = {"note", "warning", "error"};
  Json all = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    all.push_back({{"severity", kSeverities.at(static_cast<size_t>(diagnostic.severity))},
                   {"message", diagnostic.message},
                   {"block", diagnostic.block},
                   {"op", diagnostic.op},
                   {"op_type", diagnostic.opType},
                   {"variable", diagnostic.variable},
                   {"count", diagnostic.count}});
  }
  return all;
}

}  // namespace pirbridge::cli
