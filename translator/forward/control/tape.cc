#include "translator/forward/control/tape.h"

#include <algorithm>

#include "translator/build/tensor_ops.h"
#include "translator/forward/control/flow.h"
#include "translator/forward/environment/detour.h"
#include "translator/infermeta/dims.h"
#include "translator/pir/tidy.h"

namespace pirbridge::control {
namespace {

using ValueSet = std::unordered_set<const pir::Value*>;

/// Runs `emit` with its ops going to a list.
template <typename Emit>
std::vector<pir::Op*> opsOf(Builder& builder, const Emit& emit) {
  pir::Block block;
  const Detour detour(builder, block);
  emit();
  return std::move(block.ops);
}

Tape& tapeOf(Flow& flow, const legacy::Var& scopes) {
  const auto found = flow.tapes.find(&scopes);
  if (found == flow.tapes.end() || found->second.owner == nullptr) {
    throw ShapeError("it needs its forward op, which the program does not hold");
  }
  return found->second;
}

void eraseOps(pir::Block& block, const std::vector<pir::Op*>& ops) {
  const std::unordered_set<const pir::Op*> erased(ops.begin(), ops.end());
  std::erase_if(block.ops, [&](const pir::Op* op) { return erased.contains(op); });
}

}  // namespace

bool startTape(Flow& flow, std::span<const legacy::Var* const> scopes) {
  if (scopes.size() != 1 || scopes[0] == nullptr ||
      std::ranges::none_of(flow.usage.reads(*scopes[0], {}), [](const auto& read) { return read.op != nullptr; })) {
    return false;
  }
  if (Tape& tape = flow.tapes[scopes[0]]; tape.stack == nullptr) {
    // One stack at the top serves at any depth, since gradients pop in the reverse order.
    Builder& builder = flow.builder();
    const Detour detour(builder, builder.program().top);
    tape.stack =
        &builder.variadic("cf.stack_create", {}, {{Type::Kind::Stack}, {Type::Kind::Inlet}, {Type::Kind::Outlet}});
  }
  return true;
}

void record(Flow& flow, const legacy::Var& scopes, pir::Op& owner, size_t region, std::vector<Scope::Change> kept) {
  std::erase_if(kept, [&](const Scope::Change& change) { return flow.environment.isState(*change.var); });
  Tape& tape = flow.tapes.at(&scopes);
  tape = {tape.stack, &owner, region, std::move(kept)};
}

bool readsTape(const legacy::Program& program, const legacy::Op& op) { return program.blocks.at(op.block).forward > 0; }

Playback::Playback(Flow& flow, const legacy::Var& scopes) : flow_(flow), tape_(tapeOf(flow, scopes)) {}

pir::Value* Playback::pop(Entry entry, Type type) {
  entries_.push_back(entry);
  return &flow_.builder().program().addResult(*pop_, std::move(type));
}

void Playback::begin() {
  Builder& builder = flow_.builder();
  pop_ = &builder.variadic("cf.tuple_pop", {Tensor(builder, tape_.stack->results[2])}, {});
  entries_.clear();
  const size_t first = builder.block().ops.size();
  std::unordered_map<const pir::Value*, pir::Value*> popped;
  for (auto [var, binding] : tape_.kept) {
    if (binding.value != nullptr) {
      pir::Value*& value = popped[binding.value];
      if (value == nullptr) {
        value = pop({binding.value}, binding.value->type);
        value->content = binding.value->content;
      }
      binding.value = value;
      // A popped tensor has lost its LoD.
      if (var->lodLevel == 1 && binding.state == Binding::State::Value && value->type.kind == Type::Kind::Dense &&
          value->type.rank() > 0) {
        pir::Value* lengths = pop({entries_[value->index].forward, true}, Type::dense(DType::I64, {kUnknown}));
        binding.value = &withLodLengths({builder, value}, {builder, lengths}).value();
      }
    }
    flow_.environment.scope().bind(*var, binding);
  }
  pir::orderByUse(std::span(builder.block().ops).subspan(first));
  restorers_.assign(builder.block().ops.begin() + static_cast<std::ptrdiff_t>(first), builder.block().ops.end());
}

void Playback::end(pir::Block& region) {
  const std::unordered_set<const pir::Op*> restorers(restorers_.begin(), restorers_.end());
  ValueSet used;
  pir::walk(region, [&](const pir::Op& op) {
    if (!restorers.contains(&op)) {
      used.insert(op.operands.begin(), op.operands.end());
    }
  });
  std::vector<pir::Op*> unused;
  for (auto op = restorers_.rbegin(); op != restorers_.rend(); ++op) {
    if (std::ranges::any_of((*op)->results, [&](const pir::Value* result) { return used.contains(result); })) {
      used.insert((*op)->operands.begin(), (*op)->operands.end());
    } else {
      unused.push_back(*op);
    }
  }
  std::erase_if(pop_->results, [&](const pir::Value* result) { return !used.contains(result); });
  if (pop_->results.empty()) {
    unused.push_back(pop_);
  }
  eraseOps(region, unused);

  // An earlier call may have been for a trial lowering.
  pir::Block& forward = tape_.owner->regions.at(tape_.region);
  eraseOps(forward, tape_.added);
  Builder& builder = flow_.builder();
  tape_.added = opsOf(builder, [&] {
    Tensors pushed = {Tensor(builder, tape_.stack->results[1])};
    for (pir::Value* result : pop_->results) {
      const Entry& entry = entries_[result->index];
      const Tensor tensor(builder, entry.forward);
      result->index = pushed.size() - 1;
      pushed.push_back(entry.isLengths ? sequenceLengths(tensor) : tensor);
      result->type = pushed.back().type();
    }
    if (pushed.size() > 1) {
      builder.variadic("cf.tuple_push", pushed, {});
    }
  });
  pir::orderByUse(tape_.added);
  forward.ops.insert(forward.ops.end() - 1, tape_.added.begin(), tape_.added.end());
}

}  // namespace pirbridge::control
