#pragma once

#include <random>

#include "translator/pir/type.h"

namespace pirbridge::fuzz {

/// Random choices, and values that are near a given one or at the edge of their range.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  /// In [0, count); 0 if there is no such number.
  size_t below(size_t count) { return count == 0 ? 0 : engine_() % count; }
  bool oneIn(size_t count) { return below(count) == 0; }
  /// The list must not be empty.
  template <typename List>
  auto& pick(List&& list) {
    return list[below(std::size(list))];
  }

  int64_t near(int64_t value);
  double near(double value);
  std::string near(const std::string& text);
  /// Of the same kind.
  Attribute near(const Attribute& value);
  DType dtype();

  /// Changes an element or the length of a list.
  template <typename List>
  List nearList(List list) {
    const auto place = list.begin() + below(list.size());
    if (list.empty() || oneIn(6)) {
      list.insert(place, list.empty() ? near(typename List::value_type()) : pick(list));
    } else if (oneIn(5)) {
      list.erase(place, oneIn(2) ? place + 1 : list.end());
    } else if (oneIn(8)) {
      list.assign(list.size(), near(*place));
    } else {
      *place = near(*place);
    }
    return list;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace pirbridge::fuzz
