#include "translator/passes/pass.h"

#include <algorithm>
#include <utility>

#include "compat/refusal.h"
#include "translator/builtin_table.h"
#include "translator/pir/tidy.h"

namespace pirbridge {

Pass::Pass(Fitting& fitting) : fitting_(fitting), builder_(fitting.program, fitting.table) {}

void Pass::run() {
  visitAll(fitting_.program.top);
  for (const auto& [op, message] : warnings_) {
    fitting_.report.add(Diagnostic::Severity::Warning, *op, message);
  }
  for (const int row : usedRows_) {
    fitting_.observer->applied(row);
  }
}

void Pass::trackValues() {
  tracksValues_ = true;
  facts_.readers.countIn(fitting_.program);
}

void Pass::visitAll(pir::Block& block) {
  const std::vector<pir::Op*> ops = std::exchange(block.ops, {});
  block.ops.reserve(ops.size());
  for (pir::Op* op : ops) {
    visit(*op, block);
  }
}

void Pass::visit(pir::Op& op, pir::Block& block) {
  if (hasReplaced_) {
    followReplacements(op);
  }
  if (tracksValues_) {
    facts_.provenance.enter(op);
  }
  for (pir::Block& region : op.regions) {
    visitAll(region);
  }
  if (tracksValues_) {
    facts_.provenance.note(op);
  }
  if (!concerns(op)) {
    block.ops.push_back(&op);
    return;
  }
  pir::Op* outer = std::exchange(present_, &op);
  output_ = &block;
  const size_t inherited = applied_.size();
  // A refused op goes, so that no later pass refuses it again.
  const auto action = [&] {
    if (rewrite(op)) {
      block.ops.push_back(&op);
    }
  };
  if (isTrying_) {
    action();
  } else {
    // A std::function holds a reference without allocating.
    fitting_.report.attempt(op, std::cref(action));
  }
  applied_.resize(inherited);
  present_ = outer;
}

void Pass::followReplacements(pir::Op& op) {
  for (pir::Value*& operand : op.operands) {
    operand = operand == nullptr ? nullptr : &operand->latest();
    if (operand != nullptr && operand->isDropped) {
      fitting_.report.add(
          Diagnostic::Severity::Error, *operand->op,
          fmt::format("nothing in Paddle {} computes its result {}", nameOf(targets().first), operand->index));
    }
  }
}

void Pass::insert(const std::function<void()>& emit) {
  pir::Block emitted;
  builder_.setBlock(emitted);
  builder_.setOrigin(present_->origin);
  firstNewValue_ = fitting_.program.valueCount();
  emit();
  if (emitted.ops.empty()) {
    facts_.readers.settle();
    return;
  }
  // Compilers evaluate the arguments of a call in different orders.
  pir::orderByUse(emitted.ops);
  fitting_.hasRewritten = true;
  pir::walk(emitted, [&](const pir::Op& op) { facts_.readers.add(op); });
  facts_.readers.settle();
  pir::Block& output = *output_;
  for (pir::Op* op : emitted.ops) {
    visit(*op, output);
  }
  output_ = &output;
  followReplacements(*present_);
}

void Pass::replace(const pir::Op& op, const Tensors& results) {
  hasReplaced_ = true;
  fitting_.hasRewritten = true;
  facts_.readers.remove(op);
  for (pir::Value* old : op.results) {
    const Tensor result = old->index < results.size() ? results[old->index] : Tensor();
    if (old->type.isNone()) {
      continue;
    }
    if (!result) {
      refuseIf(isTrying_ && facts_.readers.countOf(*old) > 0, "the result {} of {} is read", old->index, op.name());
      old->isDropped = true;
      continue;
    }
    pir::Value& value = result.value();
    old->replacement = &value;
    facts_.readers.handOver(*old, value);
    value.named = value.named || old->named;
    if (value.id >= firstNewValue_) {
      if (value.type.kind == Type::Kind::Dense && old->type.kind == Type::Kind::Dense) {
        // Lists, loops and branches declare these dims again.
        value.type.dims = old->type.dims;
      }
      value.persistable = old->persistable;
      value.stopGradient = old->stopGradient;
      value.hasLod = old->hasLod;
      value.mayBeEmpty = old->mayBeEmpty;
    }
  }
}

Decomposed Pass::decompose(pir::Op& op, const compat::Function& decomposition, int row, Again again) {
  const Applied applied = {row, again == Again::Never ? nullptr : op.signature->op.get()};
  if (!decomposition || std::ranges::count(applied_, applied) > 0) {
    return {};
  }
  Decomposing decomposing(builder_, op, decomposition, targets(), facts_);
  applied_.push_back(applied);
  const auto emit = [&] {
    decompositionFunctions()[decomposition.index](decomposing);
    if (!decomposing.outcome().stays) {
      replace(op, decomposing.replacements());
    }
  };
  insert(std::cref(emit));
  // A row that did not match may still match the ops that a later row emits.
  if (!decomposing.outcome().hasChanged) {
    applied_.pop_back();
    return decomposing.outcome();
  }
  fitting_.hasRewritten = true;
  if (fitting_.observer != nullptr) {
    usedRows_.push_back(row);
  }
  return decomposing.outcome();
}

bool Pass::tryOut(pir::Op& op, const std::function<bool()>& change) {
  const auto operands = op.operands;
  const auto attrs = op.attrs;
  pir::Block& output = *output_;
  const size_t placed = output.ops.size();
  const size_t inherited = applied_.size();
  const size_t used = usedRows_.size();
  const size_t warned = warnings_.size();
  const size_t counted = facts_.readers.mark();
  const bool wasTrying = std::exchange(isTrying_, true);
  try {
    const bool hasChanged = change();
    isTrying_ = wasTrying;
    return hasChanged;
  } catch (const Refusal&) {
    op.operands = operands;
    op.attrs = attrs;
    for (pir::Value* result : op.results) {
      result->replacement = nullptr;
      result->isDropped = false;
    }
    output.ops.resize(placed);
    applied_.resize(inherited);
    usedRows_.resize(used);
    warnings_.resize(warned);
    facts_.readers.revertTo(counted);
    isTrying_ = wasTrying;
    present_ = &op;
    output_ = &output;
    throw;
  }
}

}  // namespace pirbridge
