#include "tests/support/cursor.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace pirbridge::test {

Strings splitLines(std::string_view text) {
  Strings lines;
  while (!text.empty()) {
    const size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(std::string(text.substr(0, end)) + "\n");
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::vector<Line> statementsOf(std::string_view text, std::string_view file, int firstLine) {
  std::vector<Line> statements;
  bool goesOn = false;
  int number = firstLine - 1;
  for (std::string line : splitLines(text)) {
    ++number;
    line.erase(line.find_last_not_of(" \n") + 1);
    if (line.empty() || line[line.find_first_not_of(' ')] == '#') {
      continue;
    }
    if (!goesOn) {
      statements.push_back({"", fmt::format("{}:{}", file, number)});
    }
    goesOn = line.back() == '\\';
    if (goesOn) {
      line.back() = ' ';
    }
    statements.back().text += line;
  }
  return statements;
}

void Cursor::fail(std::string_view message) const {
  throw Malformed(fmt::format("{}: {}\n    {}\n    {:>{}}", line_.place, message, line_.text, "^",
                              line_.text.size() - rest_.size() + 1));
}

bool Cursor::atEnd() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
  return rest_.empty() || rest_.front() == '#';
}

bool Cursor::sees(std::string_view token) { return !atEnd() && rest_.starts_with(token); }

bool Cursor::take(std::string_view token) {
  const bool seen = sees(token);
  rest_.remove_prefix(seen ? token.size() : 0);
  return seen;
}

std::string_view Cursor::peekWord() { return atEnd() ? "" : rest_.substr(0, rest_.find_first_of(" \"(),:=[]<>")); }

bool Cursor::takeWord(std::string_view word) { return peekWord() == word && take(word); }

void Cursor::expect(std::string_view token) {
  if (!take(token)) {
    fail(fmt::format("expected `{}`", token));
  }
}

void Cursor::expectEnd() {
  if (!atEnd()) {
    fail("expected the end of the line");
  }
}

bool Cursor::more(std::string_view close) {
  take(",");
  if (atEnd()) {
    expect(close);
  }
  return !take(close);
}

std::string Cursor::quotedText() {
  std::string text;
  for (rest_.remove_prefix(1); !rest_.empty() && rest_.front() != '"'; rest_.remove_prefix(1)) {
    const bool escaped = rest_.front() == '\\' && rest_.size() > 1;
    rest_.remove_prefix(escaped ? 1 : 0);
    text += escaped && rest_.front() == 'n' ? '\n' : rest_.front();
  }
  expect("\"");
  return text;
}

std::string Cursor::name() {
  if (sees("\"")) {
    return quotedText();
  }
  const std::string_view word = peekWord();
  if (word.empty()) {
    fail("expected a name or a value");
  }
  take(word);
  return std::string(word);
}

std::string Cursor::shellWord() {
  if (sees("\"")) {
    return quotedText();
  }
  const std::string_view word = rest_.substr(0, rest_.find(' '));
  take(word);
  return std::string(word);
}

std::string Cursor::rest() { return atEnd() ? "" : std::string(std::exchange(rest_, "")); }

Attribute Cursor::numberIn(const std::string& word) {
  if (word == "true" || word == "false") {
    return word == "true";
  }
  char* end = nullptr;
  const int64_t integer = std::strtoll(word.c_str(), &end, 10);
  if (*end == '\0' && !word.empty()) {
    return integer;
  }
  const double real = std::strtod(word.c_str(), &end);
  if (end == word.c_str()) {
    return {};
  }
  if (*end == '\0') {
    return real;
  }
  const double imag = std::strtod(end, &end);
  return std::string_view(end) == "j" ? Attribute(Complex{real, imag}) : Attribute();
}

int64_t Cursor::integer() {
  const Attribute number = numberIn(name());
  if (number.kind() != Attribute::Kind::Int) {
    fail("expected an integer");
  }
  return number.asInt();
}

Literal Cursor::literal() {
  if (take("[")) {
    return list();
  }
  if (sees("\"")) {
    return {quotedText()};
  }
  const std::string word = name();
  const Attribute number = numberIn(word);
  return {number.isNone() ? Attribute(word) : number, word};
}

Literal Cursor::list() {
  using Kind = Attribute::Kind;
  Ints ints;
  Floats floats;
  Complexes complexes;
  Strings strings;
  Kind widest = Kind::None;
  while (more("]")) {
    const Literal element = literal();
    const Kind kind = element.value.kind();
    if (element.value.isList()) {
      fail("elements are written flat, without inner brackets");
    }
    widest = std::max(widest, kind);
    strings.push_back(kind == Kind::String ? element.value.asString() : element.word);
    if (kind <= Kind::Int) {
      ints.push_back(kind == Kind::Bool ? static_cast<int64_t>(element.value.asBool()) : element.value.asInt());
    }
    if (kind <= Kind::Float) {
      floats.push_back(kind == Kind::Float ? element.value.asFloat() : static_cast<double>(ints.back()));
    }
    if (kind <= Kind::Complex) {
      complexes.push_back(kind == Kind::Complex ? element.value.asComplex() : Complex{floats.back(), 0});
    }
  }
  switch (widest) {
    case Kind::String:
      return {strings};
    case Kind::Complex:
      return {complexes};
    case Kind::Float:
      return {floats};
    default:
      return {ints, "", widest == Kind::Bool};
  }
}

bool Cursor::seesType() {
  const std::string_view word = peekWord();
  return sees("rows<") || sees("array<") || (dtypeNamed(word) && rest_.substr(word.size()).starts_with("["));
}

SizedType Cursor::type() {
  const bool isRows = take("rows<");
  if (isRows || take("array<")) {
    SizedType element = type();
    element.type.kind = isRows ? Type::Kind::Rows : Type::Kind::Array;
    expect(">");
    return element;
  }
  if (!seesType()) {
    fail("expected a type, such as f32[2,3]");
  }
  SizedType result{{Type::Kind::Dense, *dtypeNamed(name())}, {}};
  expect("[");
  while (more("]")) {
    const bool unknown = take("?");
    result.sizes.push_back(unknown && peekWord().empty() ? 2 : integer());
    if (result.sizes.back() < 0) {
      fail("an unknown dim is written `?`");
    }
    result.type.dims.push_back(unknown ? kUnknown : result.sizes.back());
  }
  return result;
}

}  // namespace pirbridge::test
