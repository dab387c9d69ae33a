#include "translator/passes/signs.h"

#include <algorithm>

#include "compat/signature.h"

namespace pirbridge {

bool Signs::cannotBeNegative(const pir::Value& value) {
  constexpr int kMostOpsFollowed = 200;
  budget_ = kMostOpsFollowed;
  return isNonNegative(&value);
}

bool Signs::isNonNegative(const pir::Value* value) {
  using compat::Trait;
  if (value == nullptr || value->op == nullptr || --budget_ < 0) {
    return false;
  }
  const pir::Op& op = *value->op;
  const compat::PirOp& facts = *op.signature->op;
  if (facts.has(Trait::KeepsSign)) {
    return std::ranges::all_of(op.operands, [&](const pir::Value* operand) { return isNonNegative(operand); });
  }
  if (facts.variadic || facts.has(Trait::NonNegative)) {
    return !facts.variadic;
  }
  bool isKnown = facts.has(Trait::NonNegative, op.signature->results[value->index].name);
  for (const compat::PartTrait& part : facts.partTraits) {
    if (part.trait == Trait::KeepsSign) {
      if (!isNonNegative(op, part.name)) {
        return false;
      }
      isKnown = true;
    }
  }
  return isKnown;
}

bool Signs::isNonNegative(const pir::Op& op, std::string_view argument) {
  if (op.signature->attrs.find(argument) == nullptr) {
    return isNonNegative(op.operand(argument));
  }
  const Attribute& constant = op.attr(argument);
  const auto [known, isNew] = constants_.try_emplace(&constant);
  if (isNew) {
    known->second = std::ranges::all_of(constant.asFloats(), [](double number) { return number >= 0; });
  }
  return known->second;
}

}  // namespace pirbridge
