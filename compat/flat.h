#pragma once

// The table's containers. Each holds a distance from itself instead of an address, so a table that was laid out in one
// block of memory can be stored as bytes at build time and used where it lies, with nothing parsed or relocated.
// They have 64 bits on every machine. loader/layout.h has the layout of the records.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "compat/same_name.h"

namespace pirbridge::compat {

template <typename T>
class Ref {
 public:
  Ref() = default;
  Ref(const T* target) { point(target); }
  Ref(const Ref& other) { point(other.get()); }
  Ref& operator=(const Ref& other) {
    point(other.get());
    return *this;
  }
  ~Ref() = default;

  const T* get() const { return distance_ == 0 ? nullptr : target(); }
  /// Spares the test for null. That of a null Ref must not be read.
  const T* target() const {
    const uintptr_t address = reinterpret_cast<uintptr_t>(this) + static_cast<uintptr_t>(distance_);
    return reinterpret_cast<const T*>(address);  // NOLINT(performance-no-int-to-ptr)
  }
  const T& operator*() const { return *target(); }
  const T* operator->() const { return target(); }
  explicit operator bool() const { return distance_ != 0; }

 private:
  void point(const T* target) {
    const uintptr_t distance = reinterpret_cast<uintptr_t>(target) - reinterpret_cast<uintptr_t>(this);
    distance_ = target == nullptr ? 0 : static_cast<intptr_t>(distance);
  }

  /// 32 bits would not reach from a user's entries to the built-in ones.
  int64_t distance_ = 0;
};

template <typename T>
class List {
 public:
  List() = default;
  List(const T* first, size_t size) : first_(first), size_(size) {}

  const T* begin() const { return first_.target(); }
  const T* end() const { return begin() + size(); }
  size_t size() const { return static_cast<size_t>(size_); }
  bool empty() const { return size_ == 0; }
  const T& operator[](size_t index) const { return begin()[index]; }

  /// The element whose `name` is the given one, or null.
  const T* find(std::string_view name) const {
    for (const T& element : *this) {
      if (element.name == name) {
        return &element;
      }
    }
    return nullptr;
  }

  /// Its position, or -1.
  int indexOf(std::string_view name) const {
    for (size_t index = 0; index < size_; ++index) {
      if ((*this)[index].name == name) {
        return static_cast<int>(index);
      }
    }
    return -1;
  }

 private:
  Ref<T> first_;
  uint64_t size_ = 0;
};

class Text : public List<char> {
 public:
  using List::List;

  std::string_view view() const { return {begin(), size()}; }
  operator std::string_view() const { return view(); }
  bool operator==(std::string_view other) const { return sameName(view(), other); }
  bool operator==(const Text& other) const { return sameName(view(), other.view()); }
};

}  // namespace pirbridge::compat
