#include "translator/forward/control/loop.h"

#include <algorithm>

#include "compat/table.h"
#include "translator/forward/control/arrays.h"
#include "translator/forward/environment/declared.h"

namespace pirbridge::control {
namespace {

/// Each pass may pass a dim that has turned unknown on to one more variable. After this many, all dims are given up.
constexpr int kPatientPasses = 8;
constexpr int kMostPasses = 64;

bool differOnlyInDims(const Joint& a, const Joint& b) {
  return a.standing == b.standing && a.type.kind == b.type.kind && a.type.dtype == b.type.dtype &&
         a.type.rank() == b.type.rank();
}

/// Whether an op that reads the array's elements may still be waiting when the loop overwrites them.
bool isReadBefore(const Flow& flow, const legacy::Var& var, const legacy::Op& loop) {
  const auto reads = flow.usage.reads(var, {0, flow.usage.spanOf(loop).begin});
  return std::ranges::any_of(reads, [&](const Usage::Access& read) {
    return !flow.builder().table().has(compat::LegacyTrait::IgnoresElements, read.op->type);
  });
}

}  // namespace

size_t Loop::carry(Tensor initial) {
  carried_.push_back({initial});
  return carried_.size() - 1;
}

void Loop::carry(const legacy::Var& var, Tensor initial) { carried_.push_back({initial, &var}); }

void Loop::carryOuterWrites(const std::unordered_set<const legacy::Var*>& excepted) {
  const Usage& usage = flow_.usage;
  markHoistedZeros(flow_, op_);
  for (const legacy::Var* var : usage.outerWrites(op_)) {
    if (flow_.environment.isState(*var) || excepted.contains(var)) {
      continue;
    }
    const bool isRead = usage.isLiveInto(*var, op_);
    if (isRead || usage.isLiveAfter(*var, op_)) {
      carried_.push_back({valueOf(flow_, var), var, !isRead});
    } else {
      lost_.push_back(var);
    }
  }
}

std::vector<Joint> Loop::initialJoints() const {
  std::vector<Joint> joints;
  joints.reserve(carried_.size());
  for (const Carried& each : carried_) {
    joints.push_back(jointOf(flow_, each.initial, each.var));
  }
  return joints;
}

Type Loop::travellingType(const Joint& joint, size_t index) const {
  return travelsBoxed(joint, carried_[index].var) ? arrayOf(joint.type) : joint.type;
}

Loop::Turn Loop::lowerTurn(Region& region, const std::vector<Joint>& joints, const Body& body) {
  Turn turn;
  region.lower([&] {
    for (size_t i = 0; i < carried_.size(); ++i) {
      const legacy::Var* var = carried_[i].var;
      Tensor tensor(flow_.builder(),
                    &flow_.builder().program().addArgument(region.block(), travellingType(joints[i], i)));
      tensor.value().stopGradient = !isFloating(tensor.dtype()) || (var != nullptr && var->stopGradient);
      if (joints[i].isBlank()) {
        flow_.blanks.insert(&tensor.value());
      } else if (travelsBoxed(joints[i], var)) {
        tensor = unboxed(tensor);
      } else if (joints[i].isNumber) {
        flow_.numbers.insert(&tensor.value());
      }
      if (var != nullptr) {
        flow_.environment.scope().bind(*var, {Binding::State::Value, &tensor.value(), &op_});
      }
      turn.next.push_back(tensor);
    }
    turn.condition = checkedCondition(body(turn.next));
    for (size_t i = 0; i < carried_.size(); ++i) {
      if (carried_[i].var != nullptr) {
        turn.next[i] = flow_.environment.read(*carried_[i].var);
      }
    }
  });
  return turn;
}

std::vector<Joint> Loop::widened(const std::vector<Joint>& joints, const Tensors& next, bool givesUpDims) const {
  std::vector<Joint> wider;
  wider.reserve(joints.size());
  for (size_t i = 0; i < joints.size(); ++i) {
    const Carried& each = carried_[i];
    const Joint yielded = jointOf(flow_, next[i], each.var);
    Joint joint = joinPaths(flow_, op_, joints[i], yielded, each.var);
    if (each.isOnlyResult && joint.ranksDiffer && !yielded.isBlank() && joint.type.dtype == yielded.type.dtype) {
      // to_static sets such a variable to a scalar zero first, which shows only if the loop makes no turn.
      joint.type = yielded.type;
      joint.ranksDiffer = false;
    }
    if (joint.isBlank()) {
      joint = joints[i];
    } else if (givesUpDims && product(joint.type.dims) != 1) {
      joint.type.dims = unknownDims(joint.type.rank());
    }
    wider.push_back(std::move(joint));
  }
  return wider;
}

Tensors Loop::emit(Tensor condition, const Body& body) {
  const std::vector<Joint> initial = initialJoints();
  std::vector<Joint> joints = initial;
  if (const Flow::Settled& before = flow_.settled[&op_];
      std::ranges::equal(before.initial, initial, differOnlyInDims)) {
    for (size_t i = 0; i < joints.size(); ++i) {
      const bool isAlike = initial[i].type.rank() == before.final[i].type.rank();
      const std::optional<Joint> joint = join(initial[i], before.final[i], carried_[i].var);
      joints[i] = isAlike && joint ? *joint : before.final[i];
    }
  }
  for (int pass = 0; pass < kMostPasses; ++pass) {
    const Diagnostics::Mark mark = flow_.environment.diagnostics().mark();
    Region region(flow_);
    const Turn turn = lowerTurn(region, joints, body);
    std::vector<Joint> wider = widened(joints, turn.next, pass >= kPatientPasses);
    if (wider == joints) {
      flow_.settled[&op_] = {initial, joints};
      return finish(condition, region, joints, turn);
    }
    flow_.environment.diagnostics().discardSince(mark);
    joints = std::move(wider);
  }
  refuse("the types of its variables do not settle within the limit of {} passes", kMostPasses);
}

/// A `while` uses up its operands, and overwrites its condition.
Tensor Loop::operand(const Joint& joint, size_t index) const {
  const Carried& each = carried_[index];
  Tensor tensor = fitted(flow_, each.initial, joint);
  const bool isFresh = !each.initial || &tensor.value() != &each.initial.value();
  if (travelsBoxed(joint, each.var)) {
    return boxed(flow_, tensor, joint.type);
  }
  if (!isArray(tensor)) {
    tensor = isFresh ? tensor : copy(tensor);
    if (tensor.rank() != joint.type.rank()) {
      tensor.value().type = joint.type;
    }
    return tensor;
  }
  // An array's type must be the result's exactly, and that of another region's value cannot be changed.
  const pir::Op* maker = tensor.value().op;
  const bool isFixed = (maker == nullptr || maker->signature->op->variadic) && tensor.type() != joint.type;
  if (!isFresh && (isFixed || flow_.sharedArrays.contains(&tensor.value()) ||
                   (each.var != nullptr && isReadBefore(flow_, *each.var, op_)))) {
    tensor = copyArray(flow_, tensor, each.var);
  }
  tensor.value().type = joint.type;
  return tensor;
}

Tensors Loop::finish(Tensor condition, Region& region, const std::vector<Joint>& joints, const Turn& turn) {
  // The next turn reads what this one may have changed through shared memory.
  forEachVar(op_.inputs, [&](const legacy::Var& var) {
    flow_.environment.sharedMemory().noteRead(var, flow_.environment.diagnostics());
  });
  region.append([&] {
    Tensors yielded = {region.own(turn.condition)};
    for (size_t i = 0; i < joints.size(); ++i) {
      const Tensor tensor = fitted(flow_, turn.next[i], joints[i]);
      const bool isBoxed = travelsBoxed(joints[i], carried_[i].var);
      yielded.push_back(isBoxed ? boxed(flow_, tensor, joints[i].type) : region.own(tensor));
    }
    flow_.builder().variadic("cf.yield", yielded, {});
  });
  Tensors operands = {copy(checkedCondition(condition))};
  std::vector<Type> types;
  for (size_t i = 0; i < joints.size(); ++i) {
    checkJoint(flow_, op_, joints[i], carried_[i].var, flow_.usage.spanOf(op_));
    operands.push_back(operand(joints[i], i));
    types.push_back(travellingType(joints[i], i));
  }
  emitted_ = &flow_.builder().variadic("while", operands, std::move(types));
  emitted_->regions.push_back(std::move(region.block()));
  changes_ = region.changes();

  Tensors results;
  for (size_t i = 0; i < joints.size(); ++i) {
    const Tensor result(flow_.builder(), emitted_->results[i]);
    result.value().stopGradient = emitted_->regions[0].arguments[i]->stopGradient;
    if (joints[i].isBlank()) {
      flow_.blanks.insert(&result.value());
    }
    results.push_back(travelsBoxed(joints[i], carried_[i].var) ? unboxed(result) : result);
    if (carried_[i].var != nullptr) {
      flow_.environment.write(*carried_[i].var, results.back(), op_);
    }
  }
  for (const legacy::Var* var : lost_) {
    flow_.environment.scope().bind(*var, {Binding::State::Dropped, nullptr, &op_});
  }
  claimState(flow_, changes_);
  return results;
}

Tensors Loop::emitCounted(Tensor turns, const std::function<void(Tensor turn, Tensors& carried)>& body) {
  const Tensor zero = flow_.builder().full({1}, 0, DType::I64);
  const size_t counter = carry(zero);
  return emit(binary("less_than", zero, turns), [&](Tensors& carried) {
    body(carried[counter], carried);
    carried[counter] = carried[counter] + 1;
    return binary("less_than", carried[counter], turns);
  });
}

}  // namespace pirbridge::control
