#pragma once

#include <cstdint>
#include <vector>

#include "translator/pir/program.h"

namespace pirbridge {

/// What follows for a value from the ops that lead to it. A pass shows it the ops in their order.
class Provenance {
 public:
  /// Comes before the op's regions.
  void enter(const pir::Op& op);
  /// Comes after them.
  void note(const pir::Op& op);

  /// Whether it has a dim of 0, or one that counts what some op has found.
  bool mayBeEmpty(const pir::Value& value) const { return (marksOf(&value) & kEmpty) != 0; }
  /// Whether it may differ between two runs, or between two turns of a loop.
  bool varies(const pir::Value& value) const { return (marksOf(&value) & kVaries) != 0; }
  /// Whether oneDNN may hold its elements in another order than that of its dims.
  bool mayBeReordered(const pir::Value& value) const { return (marksOf(&value) & kReordered) != 0; }

 private:
  using Marks = uint8_t;
  static constexpr Marks kEmpty = 1;
  /// An integer that may count the elements of an empty tensor.
  static constexpr Marks kCount = 2;
  static constexpr Marks kVaries = 4;
  static constexpr Marks kReordered = 8;

  Marks marksOf(const pir::Value* value) const {
    return value != nullptr && value->id < marks_.size() ? marks_[value->id] : 0;
  }
  void mark(const pir::Value& value, Marks marks);
  void passOn(const pir::Op& from, size_t first, const auto& values);
  void noteTurn(const pir::Block& block);
  Marks inheritedBy(const pir::Op& op) const;
  bool isSizeInherited(const pir::Op& op) const;

  /// By Value::id.
  std::vector<Marks> marks_;
};

}  // namespace pirbridge
