#include "tools/cli/json_output.h"

#include <array>

#include "compat/attribute.h"
#include "compat/refusal.h"

namespace pirbridge::cli {

pir::JsonText& JsonObject::member(std::string_view key) {
  out_.raw(isEmpty_ ? "" : ",");
  isEmpty_ = false;
  out_.string(key);
  out_.raw(":");
  return out_;
}

void JsonObject::text(std::string_view key, std::string_view value) {
  member(key);
  anyText(value);
}

void JsonObject::texts(std::string_view key, std::span<const std::string> values) {
  member(key).array(values, [&](const std::string& value) { anyText(value); });
}

void JsonObject::anyText(std::string_view value) {
  try {
    out_.string(value);
  } catch (const Refusal&) {
    out_.string(std::string(pirbridge::quoted(value)));
  }
}

void JsonObject::diagnostics(std::span<const Diagnostic> all) {
  constexpr std::array<std::string_view, 3> kSeverities = {"note", "warning", "error"};
  member("diagnostics").array(all, [&](const Diagnostic& diagnostic) {
    JsonObject object(out_);
    object.text("severity", kSeverities.at(static_cast<size_t>(diagnostic.severity)));
    object.text("message", diagnostic.message);
    object.number("block", diagnostic.block);
    object.number("op", diagnostic.op);
    object.text("op_type", diagnostic.opType);
    object.text("variable", diagnostic.variable);
    object.number("count", static_cast<int64_t>(diagnostic.count));
    object.close();
  });
}

}  // namespace pirbridge::cli
