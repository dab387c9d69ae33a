#include "translator/forward/rewrites/emptiness.h"

#include <algorithm>

#include "compat/signature.h"
#include "translator/infermeta/content.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

/// Whether a slice may select nothing of a tensor that has elements.
bool mayCutAll(const pir::Op& op) {
  const Type& whole = op.operands.front()->type;
  const Ints axes = op.attr("axes").asInts();
  const Ints dropped = op.name() == "slice" ? op.attr("decrease_axis").asInts() : Ints();
  const PartialInts starts = intsIn(*op.operand("starts")).value_or(PartialInts(axes.size()));
  const PartialInts ends = intsIn(*op.operand("ends")).value_or(PartialInts(axes.size()));
  for (size_t i = 0; i < axes.size(); ++i) {
    const bool hasKnownSize = isKnown(dimAt(whole.dims, axes[i])) && starts[i] && ends[i];
    const bool holdsFirst = starts[i] == 0 && ends[i].value_or(0) > 0;
    if (!hasKnownSize && !holdsFirst && std::ranges::count(dropped, axes[i]) == 0) {
      return true;
    }
  }
  return false;
}

/// The first products took an empty tensor, which the bias after them did not.
bool isEarlyProduct(const pir::Op* op) {
  return op != nullptr && op->name().starts_with("matmul") && (op->origin.type == "mul" || op->origin.type == "matmul");
}

class EmptinessSearch {
 public:
  Emptiness of(const pir::Value* value) {
    if (value == nullptr || pir::makerNamed(value, "full_int_array") != nullptr) {
      return Emptiness::Never;
    }
    if (std::ranges::count(value->type.dims, 0) > 0) {
      return Emptiness::IfComputed;
    }
    if (value->type.kind != Type::Kind::List && value->type.kind != Type::Kind::Array && allKnown(value->type.dims)) {
      return Emptiness::Never;
    }
    return value->op == nullptr || !value->op->regions.empty() || --budget_ < 0 ? Emptiness::IfGiven : of(*value->op);
  }

 private:
  Emptiness of(const pir::Op& op) {
    const compat::PirOp& facts = *op.signature->op;
    const std::string_view name = op.name();
    // An empty input is left out here, or the first attention of every early model would lose its fusion.
    if (isEarlyProduct(&op)) {
      return of(op.operands.front()) == Emptiness::IfComputed ? Emptiness::IfComputed : Emptiness::Never;
    }
    const bool addsBias = name == "add" && op.operands.front() != nullptr && isEarlyProduct(op.operands.front()->op);
    if (addsBias || facts.has(compat::Trait::NeedsElements) || facts.has(compat::Trait::OnceNeededElements)) {
      return Emptiness::Never;
    }
    if (facts.has(compat::Trait::MayFindNothing) || ((name == "slice" || name == "strided_slice") && mayCutAll(op))) {
      return Emptiness::IfComputed;
    }
    if (facts.has(compat::Trait::Commutes) || name == "subtract" || name == "divide") {
      return ofBroadcast(op);
    }
    if (const pir::Op* parts = name == "concat" ? pir::makerNamed(op.operands.front(), "builtin.combine") : nullptr) {
      return ofConcat(*parts);
    }
    // A size that is computed from numbers, as that of `arange` is, may be 0 too.
    Emptiness most = Emptiness::Never;
    bool inherits = false;
    for (const pir::Value* operand : op.operands) {
      inherits = inherits || (operand != nullptr && (!allKnown(operand->type.dims) || !operand->type.elements.empty()));
      most = std::max(most, of(operand));
    }
    return inherits ? most : std::max(most, Emptiness::IfGiven);
  }

  /// An operand with unknown dims is taken to have the result's. In a residual sum, the last one ends the search.
  Emptiness ofBroadcast(const pir::Op& op) {
    Emptiness most = Emptiness::Never;
    for (size_t index = op.operands.size(); index-- > 0;) {
      const pir::Value* operand = op.operands[index];
      const Emptiness own = of(operand);
      if (own == Emptiness::Never && operand != nullptr && !allKnown(operand->type.dims)) {
        return own;
      }
      most = std::max(most, own);
    }
    return most;
  }

  Emptiness ofConcat(const pir::Op& parts) {
    Emptiness least = Emptiness::IfComputed;
    for (size_t index = parts.operands.size(); index-- > 0 && least != Emptiness::Never;) {
      least = std::min(least, of(parts.operands[index]));
    }
    return least;
  }

  int budget_ = 64;
};

}  // namespace

Emptiness emptinessOf(const pir::Value& value) { return EmptinessSearch().of(&value); }

}  // namespace pirbridge
