#include <fmt/core.h>

#include <algorithm>

#include "pirbridge/pirbridge.h"
#include "translator/jobs/job.h"

namespace pirbridge {
namespace {

std::string_view wordFor(Diagnostic::Severity severity) {
  if (severity == Diagnostic::Severity::Error) {
    return "error";
  }
  return severity == Diagnostic::Severity::Warning ? "warning" : "note";
}

/// An op's type comes from the file too. It is shown bare unless it needs escaping.
std::string showOpType(const std::string& type) {
  std::string text = pirbridge::quoted(type);
  return text.size() == type.size() + 2 ? type : text;
}

std::string placeOf(const Diagnostic& diagnostic) {
  std::string place;
  const auto add = [&](const std::string& part) { place += (place.empty() ? "" : ", ") + part; };
  if (diagnostic.block >= 0) {
    add(fmt::format("block {}", diagnostic.block));
  }
  if (diagnostic.op >= 0) {
    add(fmt::format("op {}", diagnostic.op));
  }
  if (!diagnostic.opType.empty()) {
    place += fmt::format("{}({})", place.empty() ? "op " : " ", showOpType(diagnostic.opType));
  }
  if (!diagnostic.variable.empty()) {
    add("variable " + pirbridge::quoted(diagnostic.variable));
  }
  return place;
}

}  // namespace

bool Result::ok() const { return !jobs::hasError(diagnostics); }

bool Result::hasWeights() const {
  return !weights.empty() &&
         std::none_of(weights.begin(), weights.end(), [](const Weight& weight) { return weight.pieces.empty(); });
}

const NamedResult* Result::find(std::string_view name) const {
  const auto found =
      std::partition_point(names.begin(), names.end(), [&](const NamedResult& named) { return named.name < name; });
  return found != names.end() && found->name == name ? &*found : nullptr;
}

bool Conversion::ok() const { return !jobs::hasError(diagnostics); }

std::string describe(const Diagnostic& diagnostic) {
  const std::string place = placeOf(diagnostic);
  return fmt::format("{}: {}{}{}{}", wordFor(diagnostic.severity), place, place.empty() ? "" : ": ", diagnostic.message,
                     diagnostic.count > 1 ? fmt::format(" ({} ops)", diagnostic.count) : "");
}

}  // namespace pirbridge
