#include "translator/forward/control/branch.h"

#include "translator/forward/control/arrays.h"

namespace pirbridge::control {

Branch::Branch(Lowering& op, Tensor condition)
    : taken(op.translation()), otherwise(op.translation()), op_(op), condition_(checkedCondition(condition)) {}

Tensors Branch::emit(const std::vector<Choice>& choices) {
  Translation& translation = op_.translation();
  std::vector<Joint> joints;
  std::vector<Type> types;
  joints.reserve(choices.size());
  for (const Choice& choice : choices) {
    const Joint& joint =
        joints.emplace_back(joinOrRefuse(op_, jointOf(translation, choice.taken, choice.var),
                                         jointOf(translation, choice.otherwise, choice.var), choice.var));
    if (joint.ranksDiffer) {
      checkRankFree(op_, choice.var, joint.type.rank(), {});
    }
    if (!joint.isBlank()) {
      types.push_back(travelsBoxed(translation, joint, choice.var) ? arrayOf(joint.type) : joint.type);
    }
  }
  const auto finish = [&](Region& region, Tensor Choice::* side) {
    region.append([&] {
      Tensors yielded;
      for (size_t i = 0; i < choices.size(); ++i) {
        if (!joints[i].isBlank()) {
          const Tensor tensor = fitted(translation, choices[i].*side, joints[i]);
          const bool isBoxed = travelsBoxed(translation, joints[i], choices[i].var);
          yielded.push_back(isBoxed ? boxed(translation, tensor, joints[i].type) : region.own(tensor));
        }
      }
      op_.builder().variadic("cf.yield", yielded, {});
    });
    return std::move(region.block());
  };
  std::vector<pir::Block> regions;
  regions.push_back(finish(taken, &Choice::taken));
  regions.push_back(finish(otherwise, &Choice::otherwise));
  emitted_ = &op_.builder().variadic("if", {condition_}, std::move(types));
  emitted_->regions = std::move(regions);

  Tensors results;
  auto next = emitted_->results.begin();
  for (size_t i = 0; i < choices.size(); ++i) {
    if (joints[i].isBlank()) {
      results.push_back(standIn(translation, joints[i].type, true));
      continue;
    }
    const Tensor result(op_.builder(), *next++);
    result.value().stopGradient = !isFloating(result.dtype());
    if (isArray(result)) {
      translation.flow().sharedArrays.insert(&result.value());
    }
    results.push_back(travelsBoxed(translation, joints[i], choices[i].var) ? unboxed(result) : result);
  }
  return results;
}

void Branch::emitAndBind(const std::function<bool(const legacy::Var&)>& wanted) {
  Translation& translation = op_.translation();
  std::vector<Choice> choices;
  std::unordered_map<const legacy::Var*, size_t> positions;
  std::vector<const legacy::Var*> lost;
  const auto gather = [&](const Region& region, Tensor Choice::* side) {
    for (const auto& [var, binding] : region.changes()) {
      if (translation.isState(*var)) {
        continue;
      }
      if (binding.state != Binding::State::Value || !wanted(*var)) {
        lost.push_back(var);
        continue;
      }
      const auto [position, isNew] = positions.emplace(var, choices.size());
      if (isNew) {
        const Tensor earlier = valueOf(translation, var);
        choices.push_back({earlier, earlier, var});
      }
      choices[position->second].*side = Tensor(op_.builder(), binding.value);
    }
  };
  gather(taken, &Choice::taken);
  gather(otherwise, &Choice::otherwise);
  const Tensors results = emit(choices);
  for (size_t i = 0; i < choices.size(); ++i) {
    translation.write(*choices[i].var, results[i], op_.source());
  }
  for (const legacy::Var* var : lost) {
    if (translation.isBound(*var)) {
      translation.scope().bind(*var, {Binding::State::Dropped, nullptr, &op_.source()});
    }
  }
  claimState(translation, taken.changes());
  claimState(translation, otherwise.changes());
}

Tensor choose(Lowering& op, Tensor condition, const std::function<Tensor()>& taken,
              const std::function<Tensor()>& otherwise, const legacy::Var* var) {
  Branch branch(op, condition);
  Branch::Choice choice{.var = var};
  branch.taken.append([&] { choice.taken = taken(); });
  branch.otherwise.append([&] { choice.otherwise = otherwise(); });
  return branch.emit({choice}).front();
}

Tensor conditionOf(Lowering& op) {
  op.ignore("Cond");
  op.ignore("Input");
  if (op.flag("is_scalar_condition")) {
    return op.input("Cond");
  }
  // IfElse: the block runs if none of its inputs is empty.
  Tensor condition;
  for (const Tensor& input : op.inputs("Input")) {
    if (input && product(input.dims()) <= 0) {
      const Tensor count = unary("numel", input);
      const Tensor isFilled = binary("not_equal", count, 0);
      condition = condition ? binary("logical_and", condition, isFilled) : isFilled;
    }
  }
  return condition ? condition : op.builder().full({}, true, DType::Bool);
}

}  // namespace pirbridge::control
