#include "translator/pir/tidy.h"

#include <algorithm>
#include <array>
#include <memory_resource>
#include <unordered_map>

#include "compat/signature.h"

namespace pirbridge::pir {
namespace {

void removeUnused(Block& block, std::vector<bool>& isRead) {
  for (auto at = block.ops.rbegin(); at != block.ops.rend(); ++at) {
    Op& op = **at;
    const auto isNeeded = [&](const Value* result) { return result->named || isRead[result->id]; };
    if (std::ranges::none_of(op.results, isNeeded) && isPure(op)) {
      *at = nullptr;
      continue;
    }
    for (auto region = op.regions.rbegin(); region != op.regions.rend(); ++region) {
      removeUnused(*region, isRead);
    }
    for (const Value* operand : op.operands) {
      if (operand != nullptr) {
        isRead[operand->id] = true;
      }
    }
  }
  std::erase(block.ops, nullptr);
}

/// A rewrite asks for the sizes of tensors freely, and leaves many of them unread.
bool givesSizes(const Op& op) {
  if (op.results.size() != 1 || !isPure(op)) {
    return false;
  }
  const Type& type = op.results[0]->type;
  return (type.dtype == DType::I64 || type.dtype == DType::I32) && type.rank() <= 1 &&
         std::ranges::count(type.dims, kUnknown) == 0;
}

/// Only the last of `ops` may be impure.
void orderRun(std::span<Op*> ops) {
  enum class Mark : uint8_t { Unread, Read, Placed };
  // Most runs are the few ops of one rewrite, and fit in here.
  std::array<std::byte, 2048> buffer;
  std::pmr::monotonic_buffer_resource memory(buffer.data(), buffer.size());
  std::pmr::unordered_map<const Op*, Mark> marks(&memory);
  const auto markOf = [&](const Value* operand) {
    const auto found = operand == nullptr ? marks.end() : marks.find(operand->op);
    return found == marks.end() ? nullptr : &found->second;
  };
  for (const Op* op : ops) {
    marks.emplace(op, Mark::Unread);
    for (const Value* operand : op->operands) {
      if (Mark* mark = markOf(operand)) {
        *mark = Mark::Read;
      }
    }
  }
  // Each with the position of the operand to look at next.
  std::pmr::vector<std::pair<Op*, size_t>> pending(&memory);
  // Unread sizes take their turn last, or the order in which they were asked for would move the ops that they measure.
  for (const bool sizes : {true, false}) {
    for (auto op = ops.rbegin(); op != ops.rend(); ++op) {
      if (marks[*op] == Mark::Unread && givesSizes(**op) == sizes) {
        pending.emplace_back(*op, 0);
      }
    }
  }
  Op* const last = ops.back();
  auto next = ops.begin();
  while (!pending.empty()) {
    auto& [op, position] = pending.back();
    if (position == op->operands.size()) {
      *next++ = op;
      pending.pop_back();
      continue;
    }
    const Value* operand = op->operands[position++];
    if (Mark* mark = markOf(operand); mark != nullptr && *mark == Mark::Read) {
      *mark = Mark::Placed;
      pending.emplace_back(operand->op, 0);
    }
  }
  if (!isPure(*last)) {
    const auto place = std::ranges::find(ops, last);
    std::rotate(place, place + 1, ops.end());
  }
}

}  // namespace

bool isPure(const Op& op) {
  const compat::PirOp& facts = *op.signature->op;
  if (facts.variadic) {
    return facts.has(compat::Trait::Pure);
  }
  return !op.ordered && !facts.overwrites && !op.results.empty() && !facts.has(compat::Trait::HasEffect);
}

void removeUnused(Program& program) {
  std::vector<bool> isRead(program.valueCount());
  removeUnused(program.top, isRead);
}

void orderByUse(std::span<Op*> ops) {
  size_t start = 0;
  for (size_t i = 0; i < ops.size(); ++i) {
    if (i + 1 == ops.size() || !isPure(*ops[i])) {
      if (i - start >= 2) {
        orderRun(ops.subspan(start, i + 1 - start));
      }
      start = i + 1;
    }
  }
}

}  // namespace pirbridge::pir
