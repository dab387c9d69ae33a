#pragma once

// What a legacy file declares about its variables. Old files declare stale types and ran all the same.

#include <span>
#include <string_view>

#include "translator/legacy/program.h"
#include "translator/pir/type.h"

namespace pirbridge {

/// Of kind None for a variable that is no tensor or array.
Type declaredTypeOf(const legacy::Var& var);

/// The best guess at the type of a variable that has no value yet: its declaration, else float32 [1].
Type guessedTypeOf(const legacy::Var& var);

/// Refuses a type that an input or a parameter cannot have.
void checkDeclared(const legacy::Var& var, const Type& type);

/// Whether the variable was [1] where Paddle 3 computes a 0-D tensor, because its writer had none.
bool hasNoScalar(const legacy::Program& program, const legacy::Var& var);

bool contradicts(const legacy::Program& program, const legacy::Var& var, const Type& inferred);

/// The name of the variable that messages about the op's result speak of.
std::string_view firstOutputOf(const legacy::Op& op);

template <typename Visit>
void forEachVar(std::span<const legacy::Slot> slots, const Visit& visit) {
  for (const legacy::Slot& slot : slots) {
    for (const legacy::Var* var : slot.vars) {
      if (var != nullptr) {
        visit(*var);
      }
    }
  }
}

}  // namespace pirbridge
