#pragma once

#include <unordered_map>

#include "translator/pir/program.h"

namespace pirbridge {

inline bool isTensorArray(const pir::Value* value) { return value != nullptr && value->type.kind == Type::Kind::Array; }

/// What the elements of each tensor array have in common. It follows from all that is written to the array and to
/// those that it is passed to or from, since Paddle declares an array with the type of only one write.
class ElementTypes {
 public:
  /// Takes the ops in any order. Refuses a write of another dtype or rank than the others.
  void note(const pir::Op& op);
  Type of(const pir::Value& array);

 private:
  const pir::Value* leaderOf(const pir::Value* array);
  void connect(const pir::Value* first, const pir::Value* second);
  void addElement(const pir::Value* array, const Type& element);

  /// Connected arrays lead to one of them, which has their type.
  std::unordered_map<const pir::Value*, const pir::Value*> next_;
  std::unordered_map<const pir::Value*, Type> types_;
};

}  // namespace pirbridge
