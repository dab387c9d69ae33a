#include "translator/passes/shields/foresight.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <ranges>

#include "translator/pir/training.h"

namespace pirbridge {
namespace {

using compat::Trait;

MergeKey mixed(MergeKey key, uint64_t part) {
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15U;
  const uint64_t product = (key + std::rotl(part, 23)) * kGoldenRatio;
  return (product ^ (product >> 32U)) + 1;
}

MergeKey addressKey(const void* address) { return mixed(1, std::bit_cast<uintptr_t>(address)); }

MergeKey numberKey(double number) { return std::bit_cast<uint64_t>(number); }

/// A file may spell 1 and 1.0 alike.
MergeKey numberKey(int64_t number) {
  constexpr int64_t kExactInDouble = int64_t{1} << 53U;
  const bool isExact = number > -kExactInDouble && number < kExactInDouble;
  return isExact ? numberKey(static_cast<double>(number)) : mixed(1, number);
}

template <typename List>
MergeKey listKey(const List& numbers) {
  MergeKey key = numbers.size();
  for (const auto number : numbers) {
    key = mixed(key, numberKey(number));
  }
  return key;
}

MergeKey attributeKey(const Attribute& attribute) {
  switch (attribute.kind()) {
    case Attribute::Kind::Bool:
      return numberKey(*attribute.getIf<bool>() ? 1.0 : 0.0);
    case Attribute::Kind::Int:
      return numberKey(*attribute.getIf<int64_t>());
    case Attribute::Kind::Float:
      return numberKey(*attribute.getIf<double>());
    case Attribute::Kind::String:
      return std::hash<std::string>()(attribute.asString());
    case Attribute::Kind::DType:
      return static_cast<MergeKey>(attribute.asDType());
    case Attribute::Kind::Place:
      return static_cast<MergeKey>(attribute.asPlace());
    case Attribute::Kind::Ints:
      return listKey(*attribute.getIf<Ints>());
    case Attribute::Kind::Floats:
      return listKey(*attribute.getIf<Floats>());
    default:
      return std::hash<std::string>()(show(attribute));
  }
}

bool isPresent(const pir::Value* value) { return value != nullptr && !value->type.isNone(); }

/// An op in test mode leaves its statistics alone, and an assignment of a value to itself changes nothing.
bool writesNothing(const pir::Op& op) {
  if (op.name() == "assign_out_") {
    return op.operands.at(0) == op.operands.at(1);
  }
  return op.signature->takes("is_test") && op.attr("is_test").asBool();
}

}  // namespace

Foresight::Foresight(const pir::Program& program) : facts_(program.valueCount()) { findUses(program.top); }

bool Foresight::findUses(const pir::Block& block) {
  bool blockHasEffect = false;
  for (const pir::Op* op : std::views::reverse(block.ops)) {
    if (op->operands.empty()) {
      continue;
    }
    const compat::PirOp& kind = *op->signature->op;
    const bool isRead = std::ranges::any_of(op->results, [&](const pir::Value* each) { return usesOf(*each).isLive; });
    bool hasEffect = !op->signature->inPlace.empty() && noteWrites(*op, block);
    hasEffect = hasEffect || (kind.ordered && op->results.empty()) || op->name() == "print";
    for (const pir::Block& region : op->regions) {
      noteYielded(region);
    }
    for (const pir::Block& region : std::views::reverse(op->regions)) {
      hasEffect = findUses(region) || hasEffect;
    }
    if (hasEffect && !isRead && op->name() == "if") {
      lostBranches_.insert(op);
    }
    noteReads(*op, isRead || hasEffect || op->results.empty() || kind.has(Trait::AlwaysRuns));
    blockHasEffect = blockHasEffect || hasEffect;
  }
  return blockHasEffect;
}

void Foresight::noteReads(const pir::Op& op, bool isLive) {
  for (const pir::Value* operand : op.operands) {
    if (operand != nullptr) {
      Uses& uses = facts_[operand->id].uses;
      ++uses.count;
      uses.isLive |= isLive;
    }
  }
  if (op.signature->op->variadic) {
    noteSpecialReads(op);
  }
}

void Foresight::noteYielded(const pir::Block& region) {
  const pir::Op* yield = pir::yieldOf(region);
  for (size_t index = 0; yield != nullptr && index < yield->operands.size(); ++index) {
    if (const pir::Value* operand = yield->operands[index]) {
      Uses& uses = facts_[operand->id].uses;
      uses.isReadAfterYield |= uses.count > 0;
      uses.mayBeReusedAfterYield |= uses.mayBeReused;
    }
  }
}

void Foresight::noteSpecialReads(const pir::Op& op) {
  const bool isLoop = op.name() == "while";
  const bool passesOn = isLoop || op.name() == "cf.yield";
  const bool sharesElement =
      (op.name() == "builtin.split" || op.name() == "builtin.slice") &&
      std::ranges::any_of(op.results, [&](const pir::Value* each) { return usesOf(*each).staysApart(); });
  for (const pir::Value* operand : op.operands) {
    if (operand == nullptr) {
      continue;
    }
    Uses& uses = facts_[operand->id].uses;
    uses.isLive |= isLoop;
    uses.isPassedOn |= passesOn;
    uses.hasSharedElement |= sharesElement;
    uses.preventsFolding |= isLoop;
  }
}

bool Foresight::noteWrites(const pir::Op& op, const pir::Block& block) {
  const compat::PirOp& kind = *op.signature->op;
  if (!kind.overwrites && !kind.has(Trait::HasEffect)) {
    if (const pir::Value* operand = op.operands.at(op.signature->inPlace[0].operand)) {
      facts_[operand->id].uses.mayBeReused = true;
    }
    return false;
  }
  const bool writes = op.name() == "share_data_" ? usesOf(*op.results.at(0)).isExposed() : !writesNothing(op);
  for (const compat::InPlace& pair : op.signature->inPlace) {
    if (const pir::Value* operand = op.operands.at(pair.operand)) {
      Uses& uses = facts_[operand->id].uses;
      uses.preventsMerging = true;
      uses.isReadAfterOverwriting |= writes && uses.count > 0;
      uses.overwrittenIn = writes ? &block : uses.overwrittenIn;
    }
  }
  overwritesAnything_ |= writes;
  return writes;
}

void Foresight::see(const pir::Op& op, size_t depth) {
  if (op.results.empty()) {
    return;
  }
  if (op.results.back()->id >= facts_.size()) {
    facts_.resize(op.results.back()->id + 1);
  }
  if (op.operands.empty() && pir::isSource(op)) {
    seeGiven(*op.results.front(), op.name() == "builtin.parameter");
    return;
  }
  const bool isConstant = op.name() == "builtin.combine" ? readsOnlyConstants(op) : isFolded(op);
  const bool canMerge = isMergeable(op);
  const bool isUnique = !canMerge || !mayHaveTwin(op);
  // Most ops are unique or constants, and are never asked for their key.
  const MergeKey key = isUnique || op.operands.empty() ? kUnmerged : computeKey(op);
  for (const pir::Value* result : op.results) {
    Facts& facts = facts_[result->id];
    facts.isConstant = isConstant;
    facts.isMergeable = canMerge;
    facts.isUnique = isUnique;
    facts.depth = depth;
    facts.key = key == kUnmerged ? kUnmerged : mixed(key, result->index);
  }
  if (op.name() == "assign_out_" && op.operands.at(1) != nullptr) {
    facts_[op.results.front()->id].key = keyOf(*op.operands.at(1));
  }
}

void Foresight::seeArguments(const pir::Block& region, size_t depth) {
  for (const pir::Value* argument : region.arguments) {
    seeGiven(*argument, false);
    facts_[argument->id].depth = depth;
  }
}

void Foresight::seeGiven(const pir::Value& value, bool isConstant) {
  Facts& facts = facts_[value.id];
  facts.isConstant = isConstant;
  facts.isGiven = true;
  facts.isMergeable = true;
}

bool Foresight::readsOnlyConstants(const pir::Op& op) const {
  return std::ranges::all_of(op.operands,
                             [&](const pir::Value* each) { return !isPresent(each) || isConstant(*each); });
}

bool Foresight::isFolded(const pir::Op& op) const {
  const auto canBeConstant = [&](const pir::Value* result) {
    return !isPresent(result) || (result->type.kind == Type::Kind::Dense && !usesOf(*result).preventsFolding);
  };
  return readsOnlyConstants(op) && op.name() != "assign_value" && !op.signature->op->has(Trait::AlwaysRuns) &&
         std::ranges::all_of(op.results, canBeConstant);
}

MergeKey Foresight::keyOf(const pir::Value& value) const {
  const Facts& facts = facts_[value.id];
  if (facts.key != kUnmerged) {
    return facts.key;
  }
  return facts.isUnique ? addressKey(&value) : mixed(computeKey(*value.op), value.index);
}

bool Foresight::isMergeable(const pir::Op& op) const {
  const auto staysApart = [&](const pir::Value* result) {
    const bool isPlain = result->type.kind == Type::Kind::Dense || result->type.kind == Type::Kind::List;
    return !isPlain || usesOf(*result).preventsMerging;
  };
  const auto isApart = [&](const pir::Value* operand) {
    return operand != nullptr && !facts_[operand->id].isMergeable;
  };
  return !op.signature->op->has(Trait::AlwaysRuns) && std::ranges::none_of(op.operands, isApart) &&
         std::ranges::none_of(op.results, staysApart);
}

bool Foresight::mayHaveTwin(const pir::Op& op) const {
  return op.regions.empty() && std::ranges::none_of(op.operands, [&](const pir::Value* each) {
           return each != nullptr && hasOneReader(*each);
         });
}

MergeKey Foresight::computeKey(const pir::Op& op) const {
  const compat::PirOp& kind = *op.signature->op;
  MergeKey key = addressKey(&kind);
  for (const pir::Value* operand : op.operands) {
    const MergeKey part = operand == nullptr ? kUnmerged : keyOf(*operand);
    key = kind.has(Trait::Commutes) ? key + part : mixed(key, part);
  }
  for (const Attribute& attribute : op.attrs) {
    key = mixed(key, attributeKey(attribute));
  }
  return key;
}

}  // namespace pirbridge
