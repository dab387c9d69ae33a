#include "translator/forward/control/branch.h"

#include "translator/forward/control/arrays.h"

namespace pirbridge::control {

Branch::Branch(Flow& flow, const legacy::Op& op, Tensor condition)
    : taken(flow), otherwise(flow), flow_(flow), op_(op), condition_(checkedCondition(condition)) {}

Tensors Branch::emit(const std::vector<Choice>& choices) {
  std::vector<Joint> joints;
  std::vector<Type> types;
  joints.reserve(choices.size());
  for (const Choice& choice : choices) {
    const Joint& joint = joints.emplace_back(joinPaths(flow_, op_, jointOf(flow_, choice.taken, choice.var),
                                                       jointOf(flow_, choice.otherwise, choice.var), choice.var));
    checkJoint(flow_, op_, joint, choice.var, {});
    if (!joint.isBlank()) {
      types.push_back(travelsBoxed(joint, choice.var) ? arrayOf(joint.type) : joint.type);
    }
  }
  const auto finish = [&](Region& region, Tensor Choice::* side) {
    region.append([&] {
      Tensors yielded;
      for (size_t i = 0; i < choices.size(); ++i) {
        if (!joints[i].isBlank()) {
          const Tensor tensor = fitted(flow_, choices[i].*side, joints[i]);
          const bool isBoxed = travelsBoxed(joints[i], choices[i].var);
          yielded.push_back(isBoxed ? boxed(flow_, tensor, joints[i].type) : region.own(tensor));
        }
      }
      flow_.builder().variadic("cf.yield", yielded, {});
    });
    return std::move(region.block());
  };
  std::vector<pir::Block> regions;
  regions.push_back(finish(taken, &Choice::taken));
  regions.push_back(finish(otherwise, &Choice::otherwise));
  emitted_ = &flow_.builder().variadic("if", {condition_}, std::move(types));
  emitted_->regions = std::move(regions);

  Tensors results;
  auto next = emitted_->results.begin();
  for (size_t i = 0; i < choices.size(); ++i) {
    if (joints[i].isBlank()) {
      results.push_back(standIn(flow_, joints[i].type, true));
      continue;
    }
    const Tensor result(flow_.builder(), *next++);
    result.value().stopGradient = !isFloating(result.dtype());
    if (isArray(result)) {
      flow_.sharedArrays.insert(&result.value());
    }
    results.push_back(travelsBoxed(joints[i], choices[i].var) ? unboxed(result) : result);
  }
  return results;
}

void Branch::emitAndBind(const std::function<bool(const legacy::Var&)>& wanted) {
  std::vector<Choice> choices;
  std::unordered_map<const legacy::Var*, size_t> positions;
  std::vector<const legacy::Var*> lost;
  const auto gather = [&](const Region& region, Tensor Choice::* side) {
    for (const auto& [var, binding] : region.changes()) {
      if (flow_.environment.isState(*var)) {
        continue;
      }
      if (binding.state != Binding::State::Value || !wanted(*var)) {
        lost.push_back(var);
        continue;
      }
      const auto [position, isNew] = positions.emplace(var, choices.size());
      if (isNew) {
        const Tensor earlier = valueOf(flow_, var);
        choices.push_back({earlier, earlier, var});
      }
      choices[position->second].*side = Tensor(flow_.builder(), binding.value);
    }
  };
  gather(taken, &Choice::taken);
  gather(otherwise, &Choice::otherwise);
  const Tensors results = emit(choices);
  for (size_t i = 0; i < choices.size(); ++i) {
    flow_.environment.write(*choices[i].var, results[i], op_);
  }
  for (const legacy::Var* var : lost) {
    if (flow_.environment.isBound(*var)) {
      flow_.environment.scope().bind(*var, {Binding::State::Dropped, nullptr, &op_});
    }
  }
  claimState(flow_, taken.changes());
  claimState(flow_, otherwise.changes());
}

Tensor choose(Flow& flow, const legacy::Op& op, Tensor condition, const std::function<Tensor()>& taken,
              const std::function<Tensor()>& otherwise, const legacy::Var* var) {
  Branch branch(flow, op, condition);
  Branch::Choice choice{.var = var};
  branch.taken.append([&] { choice.taken = taken(); });
  branch.otherwise.append([&] { choice.otherwise = otherwise(); });
  return branch.emit({choice}).front();
}

}  // namespace pirbridge::control
