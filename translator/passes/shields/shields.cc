#include "translator/passes/shields/shields.h"

#include <algorithm>
#include <span>

#include "translator/build/tensor_ops.h"

namespace pirbridge {

void Shields::enter(pir::Block& block) {
  open_.push_back(&block);
  builder_.setBlock(block);
  foresight_.seeArguments(block, depth());
}

void Shields::leave() {
  open_.pop_back();
  builder_.setBlock(open_.empty() ? fitting_.program.top : *open_.back());
}

void Shields::append(pir::Op& op) {
  open_.back()->ops.push_back(&op);
  foresight_.see(op, depth());
  ++time_;
}

const Shields::Site* Shields::earlierTwin(const pir::Op& op) {
  const MergeKey key = foresight_.keyOf(op);
  if (key == kUnmerged) {
    return nullptr;
  }
  Site& first = sites_[key];
  if (std::ranges::count(open_, first.block) == 0) {
    first = {&op, open_.back(), time_};
  }
  return first.op == &op ? nullptr : &first;
}

void Shields::forget(const pir::Op& op) {
  if (const auto found = sites_.find(foresight_.keyOf(op)); found != sites_.end() && found->second.op == &op) {
    sites_.erase(found);
  }
}

pir::Value* Shields::cure(const pir::Op& op, std::string_view fault, const std::function<Tensor()>& emit) {
  const std::vector<pir::Op*>& ops = builder_.block().ops;
  const size_t first = ops.size();
  builder_.setOrigin(op.origin);
  pir::Value* value = &emit().value();
  for (const pir::Op* emitted : std::span(ops).subspan(first)) {
    foresight_.see(*emitted, depth());
  }
  if (fault != kPrecaution) {
    fitting_.noteCure(op, fault);
  }
  fitting_.hasRewritten = true;
  return value;
}

void Shields::hideAnOperand(pir::Op& op, std::string_view fault) {
  for (pir::Value*& operand : op.operands) {
    const pir::Op* list = pir::makerNamed(operand, "builtin.combine");
    if (isDense(operand) || list != nullptr) {
      operand = cure(op, fault, [&] { return list == nullptr ? hidden(*operand) : listOfItsOwn(*list); });
      return;
    }
  }
}

Tensor Shields::pinned(Tensor x) {
  const Tensor same = builder_.op("assign_out_", {{"x", x}, {"output", x}});
  same.value().hasLod = x.value().hasLod;
  return same;
}

Tensor Shields::hidden(pir::Value& value) {
  const Tensor x(builder_, &value);
  if (!outlastsRun(value)) {
    // The copy lets the predictor go on merging the value's other readers.
    return pinned(copy(x));
  }
  const Tensor same = pinned(x);
  // Else the predictor would reuse the memory.
  same.value().persistable = true;
  return same;
}

Tensor Shields::separate(pir::Value& value) { return outlastsRun(value) ? copy(hidden(value)) : hidden(value); }

Tensor Shields::listOfItsOwn(const pir::Op& list) {
  Tensors elements;
  for (pir::Value* element : list.operands) {
    elements.push_back(elements.empty() && isDense(element) ? hidden(*element) : Tensor(builder_, element));
  }
  return builder_.combine(elements);
}

Tensor Shields::addedResult(pir::Op& branch) {
  pir::Block& outer = builder_.block();
  for (pir::Block& region : branch.regions) {
    builder_.setBlock(region);
    pir::Op* yield = pir::yieldOf(region);
    if (yield == nullptr) {
      yield = &builder_.variadic("cf.yield", {}, {});
    }
    region.ops.pop_back();
    yield->operands.push_back(&builder_.full({1}, 0, DType::F32).value());
    foresight_.see(*region.ops.back(), open_.size());
    region.ops.push_back(yield);
  }
  builder_.setBlock(outer);
  pir::Value& result = fitting_.program.addResult(branch, Type::dense(DType::F32, {1}));
  foresight_.see(branch, depth());
  return {builder_, &result};
}

}  // namespace pirbridge
