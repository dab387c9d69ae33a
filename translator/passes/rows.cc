#include "translator/passes/rows.h"

#include <algorithm>

#include "compat/refusal.h"
#include "translator/passes/kernels.h"

namespace pirbridge {
namespace {

constexpr std::string_view kWithoutOneDnn = "config.disable_mkldnn()";

int largestRankIn(const Type& type) { return type.elements.empty() ? type.rank() : type.elements.front().rank(); }

}  // namespace

bool ApplyingRows::concerns(pir::Op& op) {
  const compat::PirOp& facts = *op.signature->op;
  return std::ranges::any_of(facts.changes, [&](const compat::Change& change) { return isCrossed(change, op); }) ||
         std::ranges::any_of(facts.cures, [&](const compat::Cure& cure) { return isNeeded(cure, op); });
}

bool ApplyingRows::rewrite(pir::Op& op) {
  const compat::PirOp& facts = *op.signature->op;
  return std::ranges::all_of(facts.changes, [&](const compat::Change& change) { return apply(change, op); }) &&
         std::ranges::all_of(facts.cures, [&](const compat::Cure& cure) { return apply(cure, op); });
}

bool ApplyingRows::apply(const compat::Change& change, pir::Op& op) {
  if (!isCrossed(change, op)) {
    return true;
  }
  if (!change.oneRelease.empty()) {
    targets().needOneRelease(change.oneRelease);
  }
  const bool isNew = op.isMeantAsSince(Release(*change.since));
  return decompose(op, isNew ? change.keepNew : change.keepOld, change.row).stays;
}

bool ApplyingRows::apply(const compat::Cure& cure, pir::Op& op) {
  if (!isNeeded(cure, op)) {
    return true;
  }
  const Decomposed outcome = decompose(op, cure.decomposition, cure.row);
  if (outcome.isIncurable) {
    const std::string_view userSwitch = cure.userSwitch.empty() ? kWithoutOneDnn : cure.userSwitch.view();
    warn(op, fmt::format("{}; call {}", cure.fault.view(), userSwitch));
  } else if (outcome.hasChanged && !outcome.isPrecaution && !cure.fault.empty()) {
    fitting().noteCure(op, cure.fault.view());
  }
  if (outcome.stays && !cure.warning.empty()) {
    warn(op, std::string(cure.warning.view()));
  }
  return outcome.stays;
}

bool ApplyingRows::isCrossed(const compat::Change& change, const pir::Op& op) const {
  const Release since(*change.since);
  return op.isMeantAsSince(since) ? targets().first < since : targets().last >= since;
}

bool ApplyingRows::isNeeded(const compat::Cure& cure, const pir::Op& op) const {
  const pir::Value* first = op.operands.empty() ? nullptr : op.operands.front();
  return ((cure.dtypes >> static_cast<unsigned>(dtypeOfOperand(first))) & 1U) != 0 && holds(cure.when, op) &&
         (!cure.since || Release(*cure.since) <= targets().last) &&
         (!cure.before || targets().first < Release(*cure.before)) && fitting().isFor(cure.destination.view());
}

bool ApplyingRows::holds(compat::Cure::When when, const pir::Op& op) const {
  if (when == compat::Cure::When::Always) {
    return true;
  }
  const auto hasIt = [&](const pir::Value* value) {
    return value != nullptr &&
           (when == compat::Cure::When::MayBeEmpty ? isEmptyData(*value) : largestRankIn(value->type) > 6);
  };
  return std::ranges::any_of(op.results, hasIt) || (!op.operands.empty() && hasIt(op.operands.front()));
}

bool ApplyingRows::isEmptyData(const pir::Value& value) const {
  return provenance().mayBeEmpty(value) && (value.op == nullptr || value.op->name() != "builtin.combine");
}

void applyRows(Fitting& fitting) { ApplyingRows(fitting).run(); }

}  // namespace pirbridge
