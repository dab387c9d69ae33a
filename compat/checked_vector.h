#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace pirbridge {

[[noreturn]] void throwOutOfRange(size_t index, size_t size);

/// A vector whose length comes from a user's file. An index past its end throws std::out_of_range, which is reported as
/// an internal error. So a missing check of a length cannot corrupt the caller's memory, and the fuzzers find it.
template <typename T>
class CheckedVector : public std::vector<T> {
  using Base = std::vector<T>;

 public:
  using Base::Base;
  CheckedVector() = default;
  CheckedVector(Base elements) : Base(std::move(elements)) {}

  T& operator[](size_t index) { return this->data()[checked(index)]; }
  const T& operator[](size_t index) const { return this->data()[checked(index)]; }
  T& front() { return (*this)[0]; }
  const T& front() const { return (*this)[0]; }
  T& back() { return (*this)[this->size() - 1]; }
  const T& back() const { return (*this)[this->size() - 1]; }

  void pop_back() {  // NOLINT(readability-identifier-naming)
    checked(0);
    Base::pop_back();
  }

  using Base::erase;
  auto erase(typename Base::const_iterator place) {
    checked(place - this->cbegin());
    return Base::erase(place);
  }

 private:
  size_t checked(size_t index) const {
    if (index >= this->size()) {
      throwOutOfRange(index, this->size());
    }
    return index;
  }
};

}  // namespace pirbridge
