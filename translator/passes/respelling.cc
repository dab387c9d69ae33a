#include "translator/passes/respelling.h"

#include <algorithm>
#include <cmath>

#include "compat/refusal.h"
#include "translator/build/conform.h"

namespace pirbridge {
namespace {

using compat::AttrKind;
using compat::Trait;

/// The value that keeps an op as it was before the attribute existed; none if the table does not know one.
Attribute neutralValue(const compat::PirOp& op, std::string_view attribute) {
  for (const compat::Change& change : op.changes) {
    if (const compat::NamedLiteral* added = change.added.find(attribute)) {
      return added->literal.value();
    }
  }
  return {};
}

/// Refuses an op from a file that uses an argument which the release lacks. An op of the middle has the arguments of
/// all releases, and each release takes those that it knows.
void checkNothingIsLost(const pir::Op& op, const compat::Signature& signature, Release release) {
  const compat::PirOp& facts = *signature.op;
  for (const compat::ValueSpec& spec : op.signature->operands) {
    refuseIf(op.operand(spec.name) != nullptr && !signature.takes(spec.name), "it has no operand {} in Paddle {}",
             spec.name.view(), nameOf(release));
  }
  for (const compat::AttrSpec& spec : op.signature->attrs) {
    const Attribute& value = op.attr(spec.name);
    const compat::AttrSpec* other = signature.attrs.find(spec.name);
    if (other == nullptr) {
      refuseIf(!facts.has(Trait::Hint, spec.name) && !value.sameAs(neutralValue(facts, spec.name)),
               "it has no attribute {} in Paddle {}", spec.name.view(), nameOf(release));
    } else if (other->kind != spec.kind && (other->kind == AttrKind::F32 || other->kind == AttrKind::F32s)) {
      refuseIf(!facts.has(Trait::MayRound, spec.name) && suffersFromNarrowing(op, value),
               "Paddle {} would round its {}, {}, to float32", nameOf(release), spec.name.view(), show(value));
    }
  }
}

Attribute attributeFor(const pir::Op& op, const compat::AttrSpec& spec, Release release) {
  Attribute value =
      op.signature->attrs.find(spec.name) != nullptr ? op.attr(spec.name) : neutralValue(*op.signature->op, spec.name);
  refuseIf(value.isNone(), "Paddle {} needs its attribute {}", nameOf(release), spec.name.view());
  return conform(std::move(value), spec.kind);
}

void carryArguments(pir::Op& op, const compat::Signature& signature, Release release) {
  refuseIf(signature.results.size() != op.results.size(), "it has other results in Paddle {}", nameOf(release));
  if (op.release) {
    checkNothingIsLost(op, signature, release);
  }
  std::vector<pir::Value*> operands;
  for (const compat::ValueSpec& spec : signature.operands) {
    operands.push_back(op.signature->operands.find(spec.name) != nullptr ? op.operand(spec.name) : nullptr);
  }
  std::vector<Attribute> attrs;
  for (const compat::AttrSpec& spec : signature.attrs) {
    attrs.push_back(attributeFor(op, spec, release));
  }
  op.operands.assign(operands.begin(), operands.end());
  op.attrs.assign(std::make_move_iterator(attrs.begin()), std::make_move_iterator(attrs.end()));
}

}  // namespace

void respell(pir::Op& op, const compat::Signature& signature, Release release) {
  if (signature.spelling != op.signature->spelling) {
    carryArguments(op, signature, release);
  }
  for (size_t index = 0; index < signature.operands.size(); ++index) {
    const compat::ValueSpec& spec = signature.operands[index];
    refuseIf(op.operands[index] == nullptr && !spec.optional, "Paddle {} needs its operand {}", nameOf(release),
             spec.name.view());
  }
  op.signature = &signature;
  op.release = release;
}

bool suffersFromNarrowing(const pir::Op& op, const Attribute& value) {
  const pir::Value* data = op.operands.empty() ? op.results.at(0) : op.operands.front();
  const DType dtype = data == nullptr ? DType::Undefined : realOf(data->type.dtype);
  const auto changes = [](double number) { return number != static_cast<float>(number) && !std::isnan(number); };
  return (dtype == DType::F64 || isInteger(dtype)) && std::ranges::any_of(value.asFloats(), changes);
}

}  // namespace pirbridge
