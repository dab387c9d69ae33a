#include <algorithm>

#include "translator/passes/shields/shields.h"

namespace pirbridge {
namespace {

constexpr std::string_view kMergedList = "the predictor shares this op's list of tensors with an earlier op";

}  // namespace

void ListShields::shield(pir::Op& op) {
  if (op.name() == "builtin.combine") {
    noteList(op);
    return;
  }
  if (!lastInPlaceRead_.empty()) {
    noteInPlaceCandidate(op);
  }
  for (pir::Value*& operand : op.operands) {
    const pir::Op* list = isDense(operand) ? nullptr : pir::makerNamed(operand, "builtin.combine");
    // An op that is merged itself reads nothing.
    if (list != nullptr && foresight_.mayHaveTwin(*list) && !isMerged(op) && isStaleIfMerged(*list)) {
      // Within a block, it is only possible that an element is overwritten.
      const bool isCertain = shields_.earlierTwin(*list)->block != shields_.block();
      shields_.forget(op);
      operand = shields_.cure(op, isCertain ? kMergedList : kPrecaution, [&] { return shields_.listOfItsOwn(*list); });
    }
  }
  // The elements of two merged lists are one variable, even where they are not merged themselves.
  if (!op.results.empty() && op.results.front()->type.kind == Type::Kind::List) {
    const auto shares = [&](const pir::Op& each) { return foresight_.usesOf(*each.results[0]).hasSharedElement; };
    if (const Shields::Site* twin = shields_.earlierTwin(op); twin != nullptr && (shares(op) || shares(*twin->op))) {
      shields_.hideAnOperand(op, kMergedList);
    }
  }
}

void ListShields::noteList(const pir::Op& list) {
  if (shields_.earlierTwin(list) != nullptr || !foresight_.mayHaveTwin(list)) {
    return;
  }
  for (const pir::Value* element : list.operands) {
    if (element != nullptr && !foresight_.isConstant(*element) && !foresight_.isGiven(*element)) {
      lastInPlaceRead_.try_emplace(foresight_.keyOf(*element), 0);
    }
  }
}

/// The predictor runs an op in place if no later op reads that operand, and it overlooks a list made earlier.
void ListShields::noteInPlaceCandidate(const pir::Op& op) {
  for (const compat::InPlace& pair : op.signature->inPlace) {
    const pir::Value* operand = op.operands.at(pair.operand);
    if (operand == nullptr || operand->type.dtype != op.results.at(pair.result)->type.dtype) {
      continue;
    }
    if (const auto found = lastInPlaceRead_.find(foresight_.keyOf(*operand)); found != lastInPlaceRead_.end()) {
      found->second = shields_.time();
    }
  }
}

bool ListShields::isMerged(const pir::Op& op) {
  const auto isPassedOn = [&](const pir::Value* result) { return foresight_.usesOf(*result).isPassedOn; };
  const Shields::Site* twin = shields_.earlierTwin(op);
  return twin != nullptr && std::ranges::none_of(op.results, isPassedOn) &&
         std::ranges::none_of(twin->op->results, isPassedOn);
}

/// A region frees the elements of a list that is made outside it.
bool ListShields::isStaleIfMerged(const pir::Op& list) {
  const Shields::Site* first = shields_.earlierTwin(list);
  const auto isOverwrittenSince = [&](const pir::Value* element) {
    const auto found = element == nullptr ? lastInPlaceRead_.end() : lastInPlaceRead_.find(foresight_.keyOf(*element));
    return found != lastInPlaceRead_.end() && found->second > first->time && found->second < shields_.time();
  };
  return first != nullptr &&
         (first->block != shields_.block() || std::ranges::any_of(list.operands, isOverwrittenSince));
}

}  // namespace pirbridge
