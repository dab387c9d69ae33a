#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace pirbridge::pir {

/// Whether a letter is ASCII and stands for itself in a JSON string.
inline constexpr auto isPlainInJson = [](unsigned char letter) {
  static constexpr auto kIsPlain = [] {
    std::array<bool, 256> isPlain = {};
    for (size_t each = ' '; each <= '~'; ++each) {
      isPlain[each] = each != '"' && each != '\\';
    }
    return isPlain;
  }();
  return kIsPlain[letter];
};

/// Appends JSON to one buffer. A document tree would cost more than all the rest of a translation.
class JsonText {
 public:
  explicit JsonText(size_t expectedSize) { written_.reserve(expectedSize); }
  JsonText(const JsonText&) = delete;
  JsonText& operator=(const JsonText&) = delete;

  /// Text that is JSON already. Inlined, a literal's copy is a few moves.
  [[gnu::always_inline]] void raw(std::string_view text) {
    std::memcpy(room(text.size()), text.data(), text.size());
    next_ += text.size();
  }

  [[gnu::always_inline]] void integer(int64_t number) {
    if (number >= 0 && number <= 9) {
      *room(1) = static_cast<char>('0' + number);
      ++next_;
    } else {
      digits(number);
    }
  }
  /// A finite number, with the fewest digits that read back the same.
  void real(double number);
  /// Refuses text that is not UTF-8.
  void string(std::string_view text);

  /// Calls `write` on each element, with commas between.
  template <typename List, typename Write>
  void array(const List& list, const Write& write) {
    raw("[");
    for (const auto& element : list) {
      write(element);
      raw(",");
    }
    next_ -= next_[-1] == ',' ? 1 : 0;
    raw("]");
  }

  std::string take() {
    flush();
    return std::move(written_);
  }

 private:
  static constexpr size_t kLongestNumber = 32;

  [[gnu::always_inline]] char* room(size_t size) {
    if (size > static_cast<size_t>(end_ - next_)) {
      makeRoom(size);
    }
    return next_;
  }
  void makeRoom(size_t size);
  void flush();

  template <typename Number>
  std::string_view digits(Number number) {
    char* first = room(kLongestNumber);
    const std::string_view text(first, std::to_chars(first, first + kLongestNumber, number).ptr);
    next_ += text.size();
    return text;
  }

  std::string written_;
  /// Text gathers here first, where it stays in the cache and needs no zeros to be written before it.
  std::string chunk_ = std::string(size_t{16} << 10U, ' ');
  char* next_ = chunk_.data();
  char* end_ = next_ + chunk_.size();
};

}  // namespace pirbridge::pir
