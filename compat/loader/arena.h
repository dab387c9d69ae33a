#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compat/loader/layout.h"

namespace pirbridge::compat {

/// The one block of memory in which a table is laid out.
class Arena {
 public:
  Arena();

  template <typename T>
  T& make(const T& value = {}) {
    return *new (allocateRecords(kLayout<T>.isUsed, 1)) T(value);
  }

  template <typename Elements, typename T = typename Elements::value_type>
  List<T> list(const Elements& elements) {
    if (elements.empty()) {
      return {};
    }
    auto* first = static_cast<T*>(allocateRecords(kLayout<T>.isUsed, elements.size()));
    std::uninitialized_copy(elements.begin(), elements.end(), first);
    return {first, elements.size()};
  }

  /// The list gets new memory, so others that shared its elements are not changed.
  template <typename T>
  void append(List<T>& to, const T& element) {
    std::vector<T> elements(to.begin(), to.end());
    elements.push_back(element);
    to = list(elements);
  }

  Text text(std::string_view text);
  List<Text> texts(const Strings& texts);
  Literal literal(const Attribute& value);

  /// With zeros for all padding, where copying a record leaves whatever lay on the stack.
  std::string bytes() const;
  std::shared_ptr<const void> memory() const { return memory_; }

 private:
  struct Records {
    size_t start = 0;
    size_t count = 0;
    std::span<const bool> isUsed;
  };

  void* allocate(size_t size);
  void* allocateRecords(std::span<const bool> isUsed, size_t count);

  std::shared_ptr<char> memory_;
  size_t used_ = 0;
  std::vector<Records> records_;
  std::unordered_map<std::string_view, Text> texts_;
};

}  // namespace pirbridge::compat
