#pragma once

// Holds an op against the forms that a runtime's table lists.

#include <string>
#include <string_view>
#include <vector>

#include "compat/form.h"
#include "translator/passes/decomposing.h"

namespace pirbridge {

/// What a runtime's table says about one op.
struct Listing {
  /// The first form that fits without a warning, else the first that fits; null if none does.
  const compat::Form* form = nullptr;
  /// If none fits, a sentence on the one that comes nearest.
  std::string obstacle = {};

  bool isSure() const { return form != nullptr && form->warning.empty(); }
};

Listing listedForm(const compat::Destination& runtime, Builder& builder, pir::Op& op, const Targets& targets,
                   ValueFacts& facts);

/// The types of the tensors that a limit of this name on dtypes or ranks speaks of; none if the op has none there.
std::vector<const Type*> typesUnder(const pir::Op& op, std::string_view name);
/// An attribute, or an IntArray or Scalar operand that is a constant; else none.
Attribute constantUnder(const pir::Op& op, std::string_view name);

}  // namespace pirbridge
