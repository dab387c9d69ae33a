#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "compat/attribute.h"
#include "translator/pir/type.h"

namespace pirbridge::test {

/// A mistake in a test's own text. The message begins with the file and line.
class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Line {
  std::string text;
  /// `FILE:LINE`.
  std::string place;
};

/// Each with its line break.
Strings splitLines(std::string_view text);
/// The lines that say something: those ending in `\` are joined, and blank ones and `#` comments are left out.
std::vector<Line> statementsOf(std::string_view text, std::string_view file, int firstLine);

struct Literal {
  Attribute value;
  /// As it was written, if it is one word without quotes.
  std::string word = {};
  /// A list of `true` and `false`, which `value` holds as integers.
  bool isBools = false;
};

/// A type, with the size at which each dim is fed.
struct SizedType {
  Type type;
  Ints sizes;
};

/// Reads one line from left to right, passing over spaces.
class Cursor {
 public:
  explicit Cursor(const Line& line) : line_(line), rest_(line.text) {}

  [[noreturn]] void fail(std::string_view message) const;
  bool atEnd();
  bool sees(std::string_view token);
  bool take(std::string_view token);
  /// Takes it only as a whole word.
  bool takeWord(std::string_view word);
  void expect(std::string_view token);
  void expectEnd();
  /// For a list whose opening bracket has been taken: takes a comma, or else `close` and gives false.
  bool more(std::string_view close);

  /// A word, or text in quotes.
  std::string name();
  /// Up to the next space, or text in quotes.
  std::string shellWord();
  std::string rest();
  int64_t integer();
  Literal literal();
  /// The number that a word spells, or none.
  static Attribute numberIn(const std::string& word);
  bool seesType();
  SizedType type();

 private:
  std::string_view peekWord();
  std::string quotedText();
  Literal list();

  const Line& line_;
  std::string_view rest_;
};

}  // namespace pirbridge::test
