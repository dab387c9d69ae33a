#include "translator/passes/readers.h"

#include <algorithm>

#include "translator/pir/tidy.h"

namespace pirbridge {

void Readers::countIn(const pir::Program& program) {
  isCounting_ = true;
  counts_.assign(program.valueCount(), 0);
  pir::walk(program.top, [&](const pir::Op& op) { add(op); });
}

void Readers::add(const pir::Op& op) {
  for (const pir::Value* operand : op.operands) {
    raise(operand, 1);
  }
}

void Readers::remove(const pir::Op& op) {
  for (const pir::Value* operand : op.operands) {
    exchange(operand, nullptr);
  }
}

void Readers::exchange(const pir::Value* old, const pir::Value* fresh) {
  raise(fresh, 1);
  if (isCounting_ && old != nullptr) {
    released_.push_back(old);
  }
}

void Readers::handOver(const pir::Value& old, const pir::Value& replacement) { raise(&replacement, countOf(old)); }

void Readers::settle() {
  while (!released_.empty()) {
    const pir::Value* value = released_.back();
    released_.pop_back();
    raise(value, -1);
    if (countOf(*value) == 0 && value->op != nullptr && isUnused(*value->op)) {
      remove(*value->op);
    }
  }
}

void Readers::raise(const pir::Value* value, int32_t count) {
  if (!isCounting_ || value == nullptr) {
    return;
  }
  if (value->id >= counts_.size()) {
    counts_.resize(value->id + 1);
  }
  counts_[value->id] += count;
  if (isRecording_) {
    changes_.emplace_back(value->id, count);
  }
}

size_t Readers::mark() {
  isRecording_ = true;
  return changes_.size();
}

void Readers::revertTo(size_t mark) {
  released_.clear();
  for (; changes_.size() > mark; changes_.pop_back()) {
    counts_[changes_.back().first] -= changes_.back().second;
  }
}

bool Readers::isUnused(const pir::Op& op) const {
  const auto isNeeded = [&](const pir::Value* result) { return result->named || countOf(*result) > 0; };
  return std::ranges::none_of(op.results, isNeeded) && pir::isPure(op);
}

}  // namespace pirbridge
