#include "compat/loader/invocation.h"

#include <algorithm>

namespace pirbridge::compat {
namespace {

std::string trimmed(const std::string& text) {
  const size_t first = text.find_first_not_of(' ');
  return first == std::string::npos ? std::string() : text.substr(first, text.find_last_not_of(' ') - first + 1);
}

}  // namespace

Invocation readInvocation(const std::string& text, const Where& where) {
  const size_t open = text.find('(');
  const std::string name = trimmed(text.substr(0, open));
  const bool isName = !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") == name.npos;
  if (!isName || (open != std::string::npos && !text.ends_with(')'))) {
    where.fail("expected `name` or `name(word, word)`, not {}", pirbridge::quoted(text));
  }
  Strings arguments;
  for (size_t start = open; start < text.size() - 1;) {
    const size_t end = std::min(text.find(',', start + 1), text.size() - 1);
    arguments.push_back(trimmed(text.substr(start + 1, end - start - 1)));
    start = end;
  }
  return {name, std::move(arguments)};
}

}  // namespace pirbridge::compat
