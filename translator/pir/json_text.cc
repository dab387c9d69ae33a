#include "translator/pir/json_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "compat/attribute.h"
#include "compat/refusal.h"

namespace pirbridge::pir {

void JsonText::flush() {
  written_.append(chunk_.data(), next_);
  next_ = chunk_.data();
}

void JsonText::makeRoom(size_t size) {
  flush();
  chunk_.resize(std::max(chunk_.size(), size));
  next_ = chunk_.data();
  end_ = next_ + chunk_.size();
}

void JsonText::real(double number) {
  // Without a point, a reader takes it for an integer, and -0 for 0.
  if (digits(number).find_first_of(".e") == std::string_view::npos) {
    raw(".0");
  }
}

void JsonText::string(std::string_view text) {
  if (std::ranges::all_of(text, isPlainInJson)) {
    raw("\"");
    raw(text.empty() ? "" : text);
    raw("\"");
    return;
  }
  try {
    raw(nlohmann::json(text).dump());
  } catch (const nlohmann::json::type_error&) {
    refuse("{} is not UTF-8, so a PIR file cannot hold it", pirbridge::quoted(text));
  }
}

}  // namespace pirbridge::pir
