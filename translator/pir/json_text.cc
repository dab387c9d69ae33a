#include "translator/pir/json_text.h"

#include <algorithm>
#include <array>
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
  static constexpr auto kNeedsCare = [] {
    std::array<bool, 256> needs = {};
    for (size_t letter = 0; letter < needs.size(); ++letter) {
      needs[letter] = letter < ' ' || letter > '~' || letter == '"' || letter == '\\';
    }
    return needs;
  }();
  if (std::ranges::none_of(text, [](unsigned char letter) { return kNeedsCare[letter]; })) {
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
