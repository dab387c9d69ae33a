#pragma once

#include <span>
#include <string>

#include "pirbridge/diagnostic.h"
#include "translator/pir/json_text.h"

namespace pirbridge::cli {

/// Writes one JSON object, member by member, for the subcommands that take --json.
class JsonObject {
 public:
  explicit JsonObject(pir::JsonText& out) : out_(out) { out_.raw("{"); }

  /// The caller writes the value.
  pir::JsonText& member(std::string_view key);
  /// Text that is not UTF-8 is written with its stray bytes escaped.
  void text(std::string_view key, std::string_view value);
  void texts(std::string_view key, std::span<const std::string> values);
  void number(std::string_view key, int64_t value) { member(key).integer(value); }
  void flag(std::string_view key, bool value) { member(key).raw(value ? "true" : "false"); }
  void diagnostics(std::span<const Diagnostic> all);
  void close() { out_.raw("}"); }

 private:
  void anyText(std::string_view value);

  pir::JsonText& out_;
  bool isEmpty_ = true;
};

}  // namespace pirbridge::cli
