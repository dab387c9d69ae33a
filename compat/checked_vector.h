#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

namespace pirbridge {

[[noreturn]] void throwOutOfRange(size_t index, size_t size);
[[noreturn]] void throwTooLong(size_t size);

// NOLINTBEGIN(readability-identifier-naming)

/// A vector whose length comes from a user's file. An index past its end throws std::out_of_range, which is reported as
/// an internal error. So a missing check of a length cannot corrupt the caller's memory, and the fuzzers find it.
///
/// Most of these are a few dims or axes, so a short one holds its elements in itself and allocates nothing. Unlike with
/// std::vector, a move therefore invalidates pointers to the elements.
template <typename T>
class CheckedVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;
  using iterator = T*;
  using const_iterator = const T*;

  CheckedVector() = default;
  explicit CheckedVector(size_t count) { resize(count); }
  CheckedVector(size_t count, T value) { resize(count, value); }
  CheckedVector(std::initializer_list<T> elements) : CheckedVector(elements.begin(), elements.end()) {}
  template <std::forward_iterator Iterator>
  CheckedVector(Iterator first, Iterator last) : CheckedVector() {
    append(first, last);
  }
  CheckedVector(const CheckedVector& other) : state_(other.state_) {
    if (isAllocated()) {
      state_ = {};
      appendAllocated(other);
    }
  }
  CheckedVector(CheckedVector&& other) noexcept : state_(std::exchange(other.state_, {})) {}
  CheckedVector& operator=(CheckedVector other) noexcept {
    release();
    state_ = std::exchange(other.state_, {});
    return *this;
  }
  ~CheckedVector() { release(); }

  size_t size() const { return state_.size; }
  bool empty() const { return state_.size == 0; }
  T* data() { return isAllocated() ? state_.allocated : reinterpret_cast<T*>(state_.own); }
  const T* data() const { return isAllocated() ? state_.allocated : reinterpret_cast<const T*>(state_.own); }
  T* begin() { return data(); }
  const T* begin() const { return data(); }
  T* end() { return data() + size(); }
  const T* end() const { return data() + size(); }
  auto rbegin() { return std::reverse_iterator(end()); }
  auto rend() { return std::reverse_iterator(begin()); }
  auto rbegin() const { return std::reverse_iterator(end()); }
  auto rend() const { return std::reverse_iterator(begin()); }

  T& operator[](size_t index) { return data()[checked(index)]; }
  const T& operator[](size_t index) const { return data()[checked(index)]; }
  T& at(size_t index) { return (*this)[index]; }
  const T& at(size_t index) const { return (*this)[index]; }
  T& front() { return (*this)[0]; }
  const T& front() const { return (*this)[0]; }
  T& back() { return (*this)[size() - 1]; }
  const T& back() const { return (*this)[size() - 1]; }

  void reserve(size_t count) { roomFor(count); }
  void resize(size_t count, T value = T()) {
    if (count > size()) {
      std::uninitialized_fill_n(roomFor(count) + size(), count - size(), value);
    }
    state_.size = count;
  }
  void clear() { state_.size = 0; }
  void assign(size_t count, T value) { *this = CheckedVector(count, value); }
  template <std::forward_iterator Iterator>
  void assign(Iterator first, Iterator last) {
    *this = CheckedVector(first, last);
  }

  void push_back(T value) {
    std::construct_at(roomFor(size() + 1) + size(), value);
    ++state_.size;
  }
  template <typename... Arguments>
  T& emplace_back(Arguments&&... arguments) {
    push_back(T(std::forward<Arguments>(arguments)...));
    return back();
  }
  void pop_back() { state_.size = checked(size() - 1); }

  /// The new elements must not be this vector's own.
  template <std::forward_iterator Iterator>
  T* insert(const T* place, Iterator first, Iterator last) {
    const size_t index = boundaryAt(place);
    const size_t oldSize = size();
    append(first, last);
    std::rotate(begin() + index, begin() + oldSize, end());
    return begin() + index;
  }
  T* insert(const T* place, std::initializer_list<T> values) { return insert(place, values.begin(), values.end()); }
  T* insert(const T* place, T value) { return insert(place, &value, &value + 1); }
  T* insert(const T* place, size_t count, T value) {
    const CheckedVector values(count, value);
    return insert(place, values.begin(), values.end());
  }

  T* erase(const T* first, const T* last) {
    const size_t rest = boundaryAt(last);
    if (boundaryAt(first) > rest) {
      throwOutOfRange(first - begin(), rest);
    }
    T* gap = begin() + (first - begin());
    state_.size = std::shift_left(gap, end(), last - first) - begin();
    return gap;
  }
  T* erase(const T* place) { return erase(place, begin() + checked(place - begin()) + 1); }
  /// As std::erase_if.
  void eraseIf(const auto& isUnwanted) { erase(std::remove_if(begin(), end(), isUnwanted), end()); }

  friend bool operator==(const CheckedVector& one, const CheckedVector& other) {
    return std::equal(one.begin(), one.end(), other.begin(), other.end());
  }

 private:
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the elements may be pointers.
  static constexpr size_t kElementSize = sizeof(T);
  /// Enough for the dims of a batch of images.
  static constexpr size_t kOwnCapacity = std::max<size_t>(1, 4 * sizeof(int64_t) / kElementSize);

  struct State {
    union {
      alignas(T) std::byte own[kOwnCapacity * kElementSize] = {};
      T* allocated;
    };
    uint32_t size = 0;
    uint32_t capacity = kOwnCapacity;
  };

  bool isAllocated() const { return state_.capacity > kOwnCapacity; }

  size_t checked(size_t index) const {
    if (index >= size()) {
      throwOutOfRange(index, size());
    }
    return index;
  }

  /// The index of an element, or of the end.
  size_t boundaryAt(const T* place) const { return place == end() ? size() : checked(place - begin()); }

  /// Gives data(), with room for that many elements.
  T* roomFor(size_t count) { return count > state_.capacity ? grow(count) : data(); }

  template <typename Iterator>
  void append(Iterator first, Iterator last) {
    const size_t count = size() + std::distance(first, last);
    std::uninitialized_copy(first, last, roomFor(count) + size());
    state_.size = count;
  }

  // These two are rare, and would swell every function that copies or fills a vector.
  [[gnu::noinline]] void appendAllocated(const CheckedVector& other) { append(other.begin(), other.end()); }
  [[gnu::noinline]] T* grow(size_t count) {
    if (count > INT32_MAX) {
      throwTooLong(count);
    }
    const size_t capacity = std::max(count, 2 * size());
    T* elements = std::allocator<T>().allocate(capacity);
    std::uninitialized_copy(begin(), end(), elements);
    release();
    state_.allocated = elements;
    state_.capacity = capacity;
    return elements;
  }

  void release() {
    if (isAllocated()) {
      std::allocator<T>().deallocate(state_.allocated, state_.capacity);
    }
  }

  State state_;
};

// NOLINTEND(readability-identifier-naming)

}  // namespace pirbridge
