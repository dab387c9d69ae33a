#include "translator/passes/provenance.h"

#include <algorithm>

#include "translator/infermeta/dims.h"
#include "translator/pir/tidy.h"
#include "translator/pir/training.h"

namespace pirbridge {
namespace {

bool hasDimOfZero(const pir::Value* value) {
  return value != nullptr && isFloating(value->type.dtype) && std::ranges::count(value->type.dims, 0) > 0;
}

/// Paddle declares some unknown dims of a transposed convolution as 0, and later ops repeat that.
bool makesDimOfZero(const pir::Op& op) {
  return !op.signature->op->has(compat::Trait::NeedsElements) && std::ranges::none_of(op.operands, hasDimOfZero);
}

/// Whether a gather's result has elements whenever its index has.
bool picksWholeRows(const pir::Op& gather) {
  const pir::Value* x = gather.operand("x");
  const pir::Op* axis = pir::makerNamed(gather.operand("axis"), "full");
  return x != nullptr && x->type.rank() > 0 && axis != nullptr && axis->attr("value").asFloat() == 0 &&
         product(x->type.dims, 1, x->type.rank()) > 0;
}

/// `count + (count == 0)`: the rows of an old NMS, which gives one row if it finds nothing.
bool raisesZeroToOne(const pir::Op& add) {
  const pir::Op* cast = pir::makerNamed(add.operand("y"), "cast");
  const pir::Op* test = cast == nullptr ? nullptr : pir::makerNamed(cast->operand("x"), "equal");
  const pir::Op* zero = test == nullptr ? nullptr : pir::makerNamed(test->operand("y"), "full");
  return zero != nullptr && zero->attr("value").asFloat() == 0 && test->operand("x") == add.operand("x") &&
         add.results.at(0)->type.rank() == 0;
}

}  // namespace

void Provenance::mark(const pir::Value& value, Marks marks) {
  if (value.id >= marks_.size()) {
    marks_.resize(2 * static_cast<size_t>(value.id) + 1);
  }
  marks_[value.id] |= marks;
}

/// From the operands that enter or leave a region. oneDNN's order of elements does not pass there.
void Provenance::passOn(const pir::Op& from, size_t first, const auto& values) {
  for (size_t index = 0; index < values.size() && first + index < from.operands.size(); ++index) {
    mark(*values[index], (marksOf(from.operands[first + index]) & (kEmpty | kCount)) | kVaries);
  }
}

void Provenance::enter(const pir::Op& op) {
  for (const pir::Block& body : op.regions) {
    if (body.arguments.empty()) {
      continue;
    }
    passOn(op, pir::firstPassed(op), body.arguments);
    // A later turn starts with what the first one leaves.
    noteTurn(body);
    if (const pir::Op* yield = pir::yieldOf(body)) {
      passOn(*yield, pir::firstPassed(op), body.arguments);
    }
  }
}

void Provenance::noteTurn(const pir::Block& block) {
  for (const pir::Op* op : block.ops) {
    for (const pir::Block& region : op->regions) {
      passOn(*op, pir::firstPassed(*op), region.arguments);
      noteTurn(region);
    }
    note(*op);
  }
}

Provenance::Marks Provenance::inheritedBy(const pir::Op& op) const {
  const compat::PirOp& facts = *op.signature->op;
  Marks marks = 0;
  for (const pir::Value* operand : op.operands) {
    marks |= marksOf(operand);
  }
  if ((marks & (kEmpty | kCount)) != 0 && !isSizeInherited(op)) {
    marks &= kVaries | kReordered;
  }
  if (!facts.has(compat::Trait::KeepsOrder)) {
    marks &= kEmpty | kCount | kVaries;
  }
  marks |= facts.has(compat::Trait::PicksOrder) ? kReordered : 0;
  marks |= facts.has(compat::Trait::MayFindNothing) ? kEmpty : 0;
  if ((marks & kVaries) == 0 && (pir::isSource(op) ? pir::isInput(op) : !pir::isPure(op))) {
    marks |= kVaries;
  }
  return marks;
}

/// For an op with an operand that may be empty, or that counts such a one.
bool Provenance::isSizeInherited(const pir::Op& op) const {
  const compat::PirOp& facts = *op.signature->op;
  const auto isEmpty = [&](const pir::Value* value) { return (marksOf(value) & (kEmpty | kCount)) != 0; };
  const pir::Value* first = op.operands.front();
  if (const pir::Op* list = op.name() == "concat" ? pir::makerNamed(first, "builtin.combine") : nullptr) {
    // One count is enough to empty the shape that the parts spell.
    const auto isCount = [&](const pir::Value* value) { return (marksOf(value) & kCount) != 0; };
    return std::ranges::all_of(list->operands, isEmpty) ||
           (std::ranges::any_of(list->operands, isCount) && allKnown(op.results.at(0)->type.dims));
  }
  if (op.name() == "add" && raisesZeroToOne(op)) {
    return false;
  }
  if (op.name() == "gather" && picksWholeRows(op)) {
    return isEmpty(op.operand("index"));
  }
  return !facts.has(compat::Trait::NeedsElements) && (!facts.has(compat::Trait::SizedAsFirst) || isEmpty(first));
}

void Provenance::note(const pir::Op& op) {
  if (!op.regions.empty()) {
    for (const pir::Block& region : op.regions) {
      if (const pir::Op* yield = pir::yieldOf(region)) {
        passOn(*yield, pir::firstPassed(op), op.results);
      }
      if (!region.arguments.empty()) {
        passOn(op, pir::firstPassed(op), op.results);
      }
    }
    return;
  }
  const Marks inherited = inheritedBy(op);
  const bool followsEmpty = (inherited & (kEmpty | kCount)) != 0;
  for (const pir::Value* result : op.results) {
    const Type& type = result->type;
    Marks marks = (inherited & (kVaries | kReordered)) | (result->mayBeEmpty ? kEmpty : 0);
    const bool inheritsSize = followsEmpty && (type.kind != Type::Kind::Dense || !allKnown(type.dims));
    if (inheritsSize || (hasDimOfZero(result) && (followsEmpty || makesDimOfZero(op)))) {
      marks |= kEmpty;
    } else if (followsEmpty && isInteger(type.dtype)) {
      marks |= kCount;
    }
    mark(*result, marks);
  }
  // Later ops may read an array that was written in place through its first value.
  if (op.signature->op->overwrites && !op.operands.empty() && op.operands.front() != nullptr) {
    const pir::Value& first = *op.operands.front();
    mark(first, first.type.kind == Type::Kind::Array && followsEmpty ? kEmpty | kVaries : kVaries);
  }
}

}  // namespace pirbridge
