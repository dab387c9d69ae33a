#include "translator/forward/control/loop.h"

#include <algorithm>

#include "compat/signature.h"
#include "translator/forward/control/arrays.h"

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
bool isReadBefore(const Usage& usage, const legacy::Var& var, const legacy::Op& loop) {
  const auto reads = usage.reads(var, {0, usage.spanOf(loop).begin});
  return std::ranges::any_of(reads, [](const Usage::Access& read) {
    return read.op->type != "write_to_array" && read.op->type != "lod_array_length";
  });
}

}  // namespace

size_t Loop::carry(Tensor initial) {
  carried_.push_back({initial});
  return carried_.size() - 1;
}

void Loop::carry(const legacy::Var& var, Tensor initial) { carried_.push_back({initial, &var}); }

void Loop::carryOuterWrites(const std::unordered_set<const legacy::Var*>& excepted) {
  Translation& translation = op_.translation();
  const Usage& usage = translation.flow().usage;
  for (const legacy::Var* var : usage.outerWrites(op_.source())) {
    if (translation.isState(*var) || excepted.contains(var)) {
      continue;
    }
    const bool isRead = usage.isLiveInto(*var, op_.source());
    if (isRead || usage.isLiveAfter(*var, op_.source())) {
      carried_.push_back({valueOf(translation, var), var, !isRead});
    } else {
      lost_.push_back(var);
    }
  }
}

std::vector<Joint> Loop::initialJoints() const {
  std::vector<Joint> joints;
  joints.reserve(carried_.size());
  for (const Carried& each : carried_) {
    joints.push_back(jointOf(op_.translation(), each.initial, each.var));
  }
  return joints;
}

Type Loop::travellingType(const Joint& joint, size_t index) const {
  return travelsBoxed(op_.translation(), joint, carried_[index].var) ? arrayOf(joint.type) : joint.type;
}

Loop::Turn Loop::lowerTurn(Region& region, const std::vector<Joint>& joints, const Body& body) {
  Translation& translation = op_.translation();
  Turn turn;
  region.lower([&] {
    for (size_t i = 0; i < carried_.size(); ++i) {
      const legacy::Var* var = carried_[i].var;
      Tensor tensor(op_.builder(), &op_.builder().program().addArgument(region.block(), travellingType(joints[i], i)));
      tensor.value().stopGradient = !isFloating(tensor.dtype()) || (var != nullptr && var->stopGradient);
      if (joints[i].isBlank()) {
        translation.flow().blanks.insert(&tensor.value());
      } else if (travelsBoxed(translation, joints[i], var)) {
        tensor = unboxed(tensor);
      }
      if (var != nullptr) {
        translation.scope().bind(*var, {Binding::State::Value, &tensor.value(), &op_.source()});
      }
      turn.next.push_back(tensor);
    }
    turn.condition = checkedCondition(body(turn.next));
    for (size_t i = 0; i < carried_.size(); ++i) {
      if (carried_[i].var != nullptr) {
        turn.next[i] = translation.read(*carried_[i].var);
      }
    }
  });
  return turn;
}

std::vector<Joint> Loop::widened(const std::vector<Joint>& joints, const Tensors& next, bool givesUpDims) const {
  Translation& translation = op_.translation();
  std::vector<Joint> wider;
  wider.reserve(joints.size());
  for (size_t i = 0; i < joints.size(); ++i) {
    const Carried& each = carried_[i];
    const Joint yielded = jointOf(translation, next[i], each.var);
    Joint joint = joinOrRefuse(op_, joints[i], yielded, each.var);
    if (each.isOnlyResult && joint.ranksDiffer && !yielded.isBlank()) {
      // to_static sets such a variable to a scalar zero first, which shows only if the loop makes no turn.
      joint = yielded;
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
  Translation& translation = op_.translation();
  const std::vector<Joint> initial = initialJoints();
  std::vector<Joint> joints = initial;
  if (const Flow::Settled& before = translation.flow().settled[&op_.source()];
      std::ranges::equal(before.initial, initial, differOnlyInDims)) {
    for (size_t i = 0; i < joints.size(); ++i) {
      const bool isAlike = initial[i].type.rank() == before.final[i].type.rank();
      const std::optional<Joint> joint = join(initial[i], before.final[i], carried_[i].var);
      joints[i] = isAlike && joint ? *joint : before.final[i];
    }
  }
  for (int pass = 0; pass < kMostPasses; ++pass) {
    const Translation::Mark mark = translation.diagnosticMark();
    Region region(translation);
    const Turn turn = lowerTurn(region, joints, body);
    std::vector<Joint> wider = widened(joints, turn.next, pass >= kPatientPasses);
    if (wider == joints) {
      translation.flow().settled[&op_.source()] = {initial, joints};
      return finish(condition, region, joints, turn);
    }
    translation.discardDiagnostics(mark);
    joints = std::move(wider);
  }
  refuse("the types of its variables do not settle within the limit of {} passes", kMostPasses);
}

/// A `while` uses up its operands, and overwrites its condition.
Tensor Loop::operand(const Joint& joint, size_t index) const {
  Translation& translation = op_.translation();
  const Carried& each = carried_[index];
  Tensor tensor = fitted(translation, each.initial, joint);
  const bool isFresh = !each.initial || &tensor.value() != &each.initial.value();
  if (travelsBoxed(translation, joint, each.var)) {
    return boxed(translation, tensor, joint.type);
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
  const Flow& flow = translation.flow();
  if (!isFresh && (isFixed || flow.sharedArrays.contains(&tensor.value()) ||
                   (each.var != nullptr && isReadBefore(flow.usage, *each.var, op_.source())))) {
    tensor = copyArray(translation, tensor, each.var);
  }
  tensor.value().type = joint.type;
  return tensor;
}

Tensors Loop::finish(Tensor condition, Region& region, const std::vector<Joint>& joints, const Turn& turn) {
  Translation& translation = op_.translation();
  region.append([&] {
    Tensors yielded = {region.own(turn.condition)};
    for (size_t i = 0; i < joints.size(); ++i) {
      const Tensor tensor = fitted(translation, turn.next[i], joints[i]);
      const bool isBoxed = travelsBoxed(translation, joints[i], carried_[i].var);
      yielded.push_back(isBoxed ? boxed(translation, tensor, joints[i].type) : region.own(tensor));
    }
    op_.builder().variadic("cf.yield", yielded, {});
  });
  Tensors operands = {copy(checkedCondition(condition))};
  std::vector<Type> types;
  for (size_t i = 0; i < joints.size(); ++i) {
    if (joints[i].ranksDiffer) {
      checkRankFree(op_, carried_[i].var, joints[i].type.rank(), translation.flow().usage.spanOf(op_.source()));
    }
    operands.push_back(operand(joints[i], i));
    types.push_back(travellingType(joints[i], i));
  }
  emitted_ = &op_.builder().variadic("while", operands, std::move(types));
  emitted_->regions.push_back(std::move(region.block()));
  changes_ = region.changes();

  Tensors results;
  for (size_t i = 0; i < joints.size(); ++i) {
    const Tensor result(op_.builder(), emitted_->results[i]);
    result.value().stopGradient = emitted_->regions[0].arguments[i]->stopGradient;
    if (joints[i].isBlank()) {
      translation.flow().blanks.insert(&result.value());
    }
    results.push_back(travelsBoxed(translation, joints[i], carried_[i].var) ? unboxed(result) : result);
    if (carried_[i].var != nullptr) {
      translation.write(*carried_[i].var, results.back(), op_.source());
    }
  }
  for (const legacy::Var* var : lost_) {
    translation.scope().bind(*var, {Binding::State::Dropped, nullptr, &op_.source()});
  }
  claimState(translation, changes_);
  return results;
}

Tensors Loop::emitCounted(Tensor turns, const std::function<void(Tensor turn, Tensors& carried)>& body) {
  const Tensor zero = op_.builder().full({1}, 0, DType::I64);
  const size_t counter = carry(zero);
  return emit(binary("less_than", zero, turns), [&](Tensors& carried) {
    body(carried[counter], carried);
    carried[counter] = carried[counter] + 1;
    return binary("less_than", carried[counter], turns);
  });
}

}  // namespace pirbridge::control
