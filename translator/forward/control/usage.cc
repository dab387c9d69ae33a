#include "translator/forward/control/usage.h"

#include <algorithm>
#include <unordered_set>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/forward/environment/declared.h"

namespace pirbridge::control {
namespace {

using compat::LegacyTrait;

constexpr int kDeepestNesting = 150;

/// For an op with a block: whether the slot only repeats what the ops of that block read or write.
bool isSummary(const compat::Table& table, const legacy::Op& op, const legacy::Slot& slot) {
  if (!table.has(LegacyTrait::RepeatsBlock, op.type, slot.name)) {
    return false;
  }
  // A branch that has no scalar condition runs if none of the variables in its Input is empty, so it reads them.
  const legacy::Attr* scalar = op.attr("is_scalar_condition");
  return slot.name != "Input" || (scalar != nullptr && scalar->value().asBool());
}

std::span<const Usage::Access> within(std::span<const Usage::Access> accesses, Usage::Span span) {
  const auto first = std::ranges::lower_bound(accesses, span.begin, {}, &Usage::Access::position);
  return {first, std::ranges::lower_bound(first, accesses.end(), span.end, {}, &Usage::Access::position)};
}

}  // namespace

int bodyOf(const legacy::Op& op) {
  const legacy::Attr* body = op.attr("sub_block");
  return body == nullptr || body->type != LegacyType::Block ? -1 : static_cast<int>(body->value().asInt());
}

Usage::Usage(const legacy::Program& program, const compat::Table& table, const std::vector<std::string>& fetches,
             std::unordered_set<const legacy::Op*> leftOut)
    : program_(program),
      table_(table),
      leftOut_(std::move(leftOut)),
      blocks_(program.blocks.size(), Span{0, 0}),
      reads_(program.vars.size(), memory_.get()),
      writes_(program.vars.size(), memory_.get()),
      needed_(program.vars.size()) {
  size_t opCount = 0;
  for (const legacy::Block& block : program.blocks) {
    opCount += block.ops.size();
  }
  sites_.reserve(opCount);
  visitBlock(0, nullptr, 0);
  for (const legacy::Var& var : program.vars) {
    if (var.persistable) {
      reads_[var.id].push_back({next_, nullptr});
    }
  }
  for (const std::string& name : fetches) {
    if (const legacy::Var* var = program.findVar(0, name)) {
      reads_[var->id].push_back({next_, nullptr});
    }
  }
  findNeeded();
}

void Usage::visitBlock(int64_t index, const legacy::Op* loop, int depth) {
  refuseIf(index >= blocks_.size(), "there is no block {}", index);
  refuseIf(blocks_[index].end != 0, "block {} is the body of two ops, or holds itself", index);
  refuseIf(depth > kDeepestNesting, "blocks are nested more than {} deep", kDeepestNesting);
  blocks_[index] = {.begin = next_++};
  for (const legacy::Op& op : program_.blocks[index].ops) {
    if (!isLeftOut(op)) {
      visitOp(op, {.block = static_cast<int>(index), .loop = loop}, depth);
    }
  }
  blocks_[index].end = next_;
}

void Usage::visitOp(const legacy::Op& op, Site site, int depth) {
  site.span.begin = next_;
  const int body = bodyOf(op);
  noteReads(op, site.block, body >= 0);
  if (body >= 0) {
    ++next_;
    visitBlock(body, table_.has(LegacyTrait::Loops, op.type) ? &op : site.loop, depth + 1);
  }
  for (const legacy::Slot& slot : op.outputs) {
    if (body < 0 || !isSummary(table_, op, slot)) {
      forEachVar({&slot, 1}, [&](const legacy::Var& var) {
        writes_[var.id].push_back({next_, &op});
        log_.emplace_back(next_, &var);
      });
    }
  }
  site.span.end = ++next_;
  sites_.emplace(&op, site);
}

void Usage::noteReads(const legacy::Op& op, int block, bool hasBody) {
  const auto note = [&](const legacy::Var& var) { reads_[var.id].push_back({next_, &op}); };
  for (const legacy::Slot& slot : op.inputs) {
    if (!hasBody || !isSummary(table_, op, slot)) {
      forEachVar({&slot, 1}, note);
    }
  }
  if (table_.has(LegacyTrait::UpdatesOutputs, op.type)) {
    forEachVar(op.outputs, note);
  }
  for (const legacy::Attr& attr : op.attrs) {
    const bool namesVars = attr.type == LegacyType::Var || attr.type == LegacyType::Vars;
    for (const std::string& name : namesVars ? attr.value().asStrings() : Strings()) {
      if (const legacy::Var* var = program_.findVar(block, name)) {
        note(*var);
      }
    }
  }
}

void Usage::findNeeded() {
  const auto onlyCopies = [&](const legacy::Op* op) {
    return op != nullptr && table_.has(LegacyTrait::Copies, op->type);
  };
  std::vector<const legacy::Var*> pending;
  const auto need = [&](const legacy::Var& var) {
    if (!needed_[var.id]) {
      needed_[var.id] = true;
      pending.push_back(&var);
    }
  };
  for (const legacy::Var& var : program_.vars) {
    // The op that holds a gradient block reads its gradients without naming them.
    if (!std::ranges::all_of(reads_[var.id], onlyCopies, &Access::op) || var.name.ends_with("@GRAD")) {
      need(var);
    }
  }
  while (!pending.empty()) {
    const legacy::Var* var = pending.back();
    pending.pop_back();
    for (const Access& write : writes_[var->id]) {
      if (onlyCopies(write.op)) {
        forEachVar(write.op->inputs, need);
      }
    }
  }
}

Usage::Span Usage::reachOf(const legacy::Op& op) const {
  const Site& site = sites_.at(&op);
  if (site.loop != nullptr) {
    return reachOf(*site.loop);
  }
  return {.begin = table_.has(LegacyTrait::Loops, op.type) ? site.span.begin : site.span.end};
}

std::span<const legacy::Op> Usage::opsAfter(const legacy::Op& op) const {
  const std::vector<legacy::Op>& ops = program_.blocks[sites_.at(&op).block].ops;
  return std::span(ops).subspan(&op - ops.data() + 1);
}

std::span<const Usage::Access> Usage::reads(const legacy::Var& var, Span span) const {
  return within(reads_[var.id], span);
}

std::span<const Usage::Access> Usage::writes(const legacy::Var& var, Span span) const {
  return within(writes_[var.id], span);
}

bool Usage::isInside(const legacy::Var& var, const legacy::Op& op) const {
  const Span span = spanOf(op);
  const uint32_t begin = blocks_.at(var.block).begin;
  return span.begin < begin && begin < span.end;
}

std::vector<const legacy::Var*> Usage::outerWrites(const legacy::Op& op) const {
  const Span body = blocks_.at(bodyOf(op));
  std::vector<const legacy::Var*> vars;
  std::unordered_set<const legacy::Var*> seen;
  auto write = std::ranges::lower_bound(log_, body.begin, {}, [](const auto& entry) { return entry.first; });
  for (; write != log_.end() && write->first < body.end; ++write) {
    if (!isInside(*write->second, op) && seen.insert(write->second).second) {
      vars.push_back(write->second);
    }
  }
  return vars;
}

Usage::Fate Usage::fateOf(const legacy::Var& var, Span span) const {
  // Every path to the rest of a write's block passes that write, so the reads there cannot see the earlier value.
  uint32_t hiddenUntil = span.begin;
  for (const Access& write : writes(var, span)) {
    if (write.position < hiddenUntil) {
      continue;
    }
    if (isRead(var, {hiddenUntil, write.position + 1})) {
      return Fate::MayBeRead;
    }
    const Span block = blocks_.at(sites_.at(write.op).block);
    if (block.begin <= span.begin) {
      return Fate::Overwritten;
    }
    hiddenUntil = block.end;
  }
  return isRead(var, {hiddenUntil, span.end}) ? Fate::MayBeRead : Fate::MaySurvive;
}

bool Usage::isLiveAfter(const legacy::Var& var, const legacy::Op& op) const {
  const Site& site = sites_.at(&op);
  uint32_t from = site.span.end;
  for (const legacy::Op* loop = site.loop; loop != nullptr && !isInside(var, *loop); loop = sites_.at(loop).loop) {
    const Span turn = spanOf(*loop);
    if (const Fate fate = fateOf(var, {from, turn.end}); fate != Fate::MaySurvive) {
      return fate == Fate::MayBeRead;
    }
    // The next turn, which begins with the loop's own read of its condition.
    if (isRead(var, {turn.begin, turn.begin + 1}) || isLiveInto(var, *loop)) {
      return true;
    }
    from = turn.end;
  }
  return fateOf(var, {.begin = from}) == Fate::MayBeRead;
}

bool Usage::isLiveInto(const legacy::Var& var, const legacy::Op& op) const {
  return fateOf(var, blocks_.at(bodyOf(op))) == Fate::MayBeRead;
}

}  // namespace pirbridge::control
