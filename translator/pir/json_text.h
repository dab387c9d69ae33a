#pragma once

#include <charconv>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace pirbridge::pir {

/// Appends JSON to one buffer. A document tree would cost more than all the rest of a translation.
class JsonText {
 public:
  explicit JsonText(size_t expectedSize) { buffer_.resize(expectedSize); }

  /// Text that is JSON already.
  void raw(std::string_view text) {
    std::memcpy(room(text.size()), text.data(), text.size());
    size_ += text.size();
  }

  void integer(int64_t number) { digits(number); }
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
    size_ -= buffer_[size_ - 1] == ',' ? 1 : 0;
    raw("]");
  }

  std::string take() {
    buffer_.resize(size_);
    return std::move(buffer_);
  }

 private:
  static constexpr size_t kLongestNumber = 32;

  char* room(size_t size) {
    if (size > buffer_.size() - size_) {
      buffer_.resize(size_ + size + (buffer_.size() / 2));
    }
    return buffer_.data() + size_;
  }

  template <typename Number>
  std::string_view digits(Number number) {
    char* first = room(kLongestNumber);
    const std::string_view text(first, std::to_chars(first, first + kLongestNumber, number).ptr);
    size_ += text.size();
    return text;
  }

  std::string buffer_;
  size_t size_ = 0;
};

}  // namespace pirbridge::pir
