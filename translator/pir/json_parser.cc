// Fills a JsonTree. It is written by hand because nlohmann's lexer alone takes longer than a whole translation.

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "compat/quoted.h"
#include "compat/real_from_chars.h"
#include "translator/pir/json_limits.h"
#include "translator/pir/json_text.h"
#include "translator/pir/json_tree.h"

namespace pirbridge::pir {

class JsonTree::Parser {
 public:
  explicit Parser(JsonTree& tree) : tree_(tree), text_(tree.text_) {}

  void parse() {
    if (text_.starts_with('\xef')) {
      skipLiteral("\xef\xbb\xbf");
    }
    readValue({}, 0);
    // Like Paddle's parser, this one takes a zero byte for the end.
    if (peekToken() != '\0') {
      refuseToken();
    }
  }

 private:
  using Extent = Node::Extent;

  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  char peekToken() {
    while (peek() <= ' ' && (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t')) {
      ++at_;
    }
    return peek();
  }

  bool take(char letter) {
    const bool isThere = peek() == letter;
    at_ += isThere ? 1 : 0;
    return isThere;
  }

  bool takeToken(char letter) { return take(letter) || (peekToken() == letter && take(letter)); }

  void expectToken(char letter) {
    if (!takeToken(letter)) {
      refuseToken();
    }
  }

  [[noreturn]] void refuseByte(size_t at) const {
    constexpr size_t kShown = 20;
    // Text that is also beyond a limit is refused for that.
    measureJson(text_);
    refuseIf(at >= text_.size(), "damaged PIR: the file is cut short, at byte {}", text_.size());
    refuse("damaged PIR: it is not JSON at byte {}, where it has {}", at, pirbridge::quoted(text_.substr(at, kShown)));
  }

  /// Refuses a token that is out of place, at its last byte.
  [[noreturn]] void refuseToken() {
    Node ignored = {};
    readScalar(ignored);
    refuseByte(at_ - 1);
  }

  void readValue(Extent key, int depth) {
    Node& node = tree_.nodes_.emplace_back();
    node.keyPlace = key.place;
    // No key that is asked for is so long.
    node.keySize = std::min<uint32_t>(key.size, UINT16_MAX);
    if (const char first = peekToken(); first == '{' || first == '[') {
      readChildren(first == '{' ? Kind::Object : Kind::Array, depth + 1);
    } else {
      readScalar(node);
    }
  }

  /// Reads the elements or members of the last node.
  void readChildren(Kind kind, int depth) {
    if (depth > JsonLimits().depth) {
      refuseByte(at_);
    }
    ++at_;
    const size_t index = tree_.nodes_.size() - 1;
    const char closing = kind == Kind::Object ? '}' : ']';
    uint32_t count = 0;
    if (!takeToken(closing)) {
      do {
        readValue(kind == Kind::Object ? readKey() : Extent(), depth);
        ++count;
      } while (takeToken(','));
      expectToken(closing);
    }
    tree_.nodes_[index].kind = kind;
    tree_.nodes_[index].extent = {static_cast<uint32_t>(tree_.nodes_.size()), count};
  }

  Extent readKey() {
    expectToken('"');
    const Extent key = readString();
    expectToken(':');
    return key;
  }

  void readScalar(Node& node) {
    const char first = peek();
    if (take('"')) {
      node.kind = Kind::Text;
      node.extent = readString();
    } else if (first == 't' || first == 'f') {
      skipLiteral(first == 't' ? "true" : "false");
      node.kind = Kind::Bool;
      node.integer = first == 't' ? 1 : 0;
    } else if (first == 'n') {
      skipLiteral("null");
      node.kind = Kind::Null;
    } else {
      readNumeral(node);
    }
  }

  void skipLiteral(std::string_view literal) {
    for (const char letter : literal) {
      if (!take(letter)) {
        refuseByte(at_);
      }
    }
  }

  /// Begins after the opening quote.
  Extent readString() {
    const size_t start = at_;
    at_ = std::find_if_not(text_.begin() + start, text_.end(), isPlainInJson) - text_.begin();
    const Extent plain = {static_cast<uint32_t>(start), static_cast<uint32_t>(at_ - start)};
    return take('"') ? plain : decodeString(start - 1);
  }

  /// Strings with escapes or with letters beyond ASCII are rare, and are left to nlohmann.
  Extent decodeString(size_t opening) {
    while (at_ < text_.size() && !take('"')) {
      at_ += peek() == '\\' ? 2 : 1;
    }
    try {
      const auto decoded = nlohmann::json::parse(text_.substr(opening, at_ - opening)).get<std::string>();
      const size_t place = text_.size() + tree_.decoded_.size();
      tree_.decoded_ += decoded;
      return {static_cast<uint32_t>(place), static_cast<uint32_t>(decoded.size())};
    } catch (const nlohmann::json::parse_error& error) {
      refuseByte(opening + error.byte - 1);
    }
  }

  void skipDigits() {
    const size_t start = at_;
    while (peek() >= '0' && peek() <= '9') {
      ++at_;
    }
    if (at_ == start) {
      refuseByte(at_);
    }
  }

  void readNumeral(Node& node) {
    const size_t start = at_;
    take('-');
    if (!take('0')) {
      skipDigits();
    }
    const size_t endOfInteger = at_;
    if (take('.')) {
      skipDigits();
    }
    if (take('e') || take('E')) {
      at_ += peek() == '+' || peek() == '-' ? 1 : 0;
      skipDigits();
    }
    node.kind = at_ == endOfInteger ? Kind::Integer : Kind::Real;
    const char* first = text_.data() + start;
    const char* last = text_.data() + at_;
    const auto [end, error] =
        node.kind == Kind::Integer ? std::from_chars(first, last, node.integer) : realFromChars(first, last, node.real);
    if (error != std::errc()) {
      readExtremeNumeral({first, last}, node);
    }
  }

  /// An unsigned integer wraps around, a longer one becomes a real number, and a tiny one becomes 0.
  void readExtremeNumeral(std::string_view numeral, Node& node) const {
    const nlohmann::json number = nlohmann::json::parse(numeral, nullptr, false);
    if (number.is_discarded()) {
      refuseByte(at_ - 1);
    }
    if (number.is_number_float()) {
      node.kind = Kind::Real;
      node.real = number.get<double>();
    } else {
      node.integer = number.get<int64_t>();
    }
  }

  JsonTree& tree_;
  std::string_view text_;
  size_t at_ = 0;
};

JsonTree::JsonTree(std::string_view text) : text_(text) {
  // Text with fewer bytes than the limit of values needs no count. A program has a value for each 6 to 8 bytes.
  nodes_.reserve(text.size() < JsonLimits().values ? text.size() / 4 : measureJson(text));
  Parser(*this).parse();
}

}  // namespace pirbridge::pir
