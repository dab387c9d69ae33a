#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "compat/attribute.h"

namespace pirbridge::test {

/// The value of an input or parameter.
struct Sample {
  std::string name;
  DType dtype = DType::F32;
  Ints dims = {};
  std::vector<Ints> lod = {};
  bool isRows = false;
  /// If none, they are drawn from `range` by a generator that the name seeds.
  Attribute elements = {};
  std::optional<std::pair<double, double>> range = {};

  int64_t elementCount() const;
  /// The elements as they lie in memory.
  std::string bytes() const;
  /// As a weights file holds it.
  std::string record() const;
};

}  // namespace pirbridge::test
