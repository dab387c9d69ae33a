#include "translator/passes/arrays/element_types.h"

#include <algorithm>

#include "compat/refusal.h"

namespace pirbridge {

void ElementTypes::note(const pir::Op& op) {
  if (op.regions.empty()) {
    if (!op.operands.empty() && !op.results.empty()) {
      connect(op.operands.front(), op.results.front());
    }
    if (op.name() == "array_write_" && op.operand("x") != nullptr) {
      addElement(op.operand("array"), op.operand("x")->type);
    }
    return;
  }
  const auto connectToResults = [&](const auto& values, size_t first) {
    for (size_t index = 0; index < op.results.size() && first + index < values.size(); ++index) {
      connect(values[first + index], op.results[index]);
    }
  };
  connectToResults(op.operands, 1);
  for (const pir::Block& region : op.regions) {
    connectToResults(region.arguments, 0);
    if (const pir::Op* yield = pir::yieldOf(region)) {
      connectToResults(yield->operands, pir::firstPassed(op));
    }
  }
}

Type ElementTypes::of(const pir::Value& array) {
  const pir::Value* leader = leaderOf(&array);
  const auto written = types_.find(leader);
  return written != types_.end() ? written->second : Type::dense(leader->type.dtype, leader->type.dims);
}

const pir::Value* ElementTypes::leaderOf(const pir::Value* array) {
  const pir::Value* leader = array;
  while (next_.contains(leader)) {
    leader = next_.at(leader);
  }
  if (leader != array) {
    next_[array] = leader;
  }
  return leader;
}

void ElementTypes::connect(const pir::Value* first, const pir::Value* second) {
  if (!isTensorArray(first) || !isTensorArray(second) || leaderOf(first) == leaderOf(second)) {
    return;
  }
  const pir::Value* follower = leaderOf(second);
  next_[follower] = leaderOf(first);
  if (const auto written = types_.extract(follower)) {
    addElement(first, written.mapped());
  }
}

void ElementTypes::addElement(const pir::Value* array, const Type& element) {
  Type& common = types_.try_emplace(leaderOf(array), element).first->second;
  refuseIf(common.dtype != element.dtype || common.rank() != element.rank(),
           "a tensor array holds both {} and {}, so no tensor can take its place", shown(common), shown(element));
  std::ranges::transform(common.dims, element.dims, common.dims.begin(),
                         [](int64_t first, int64_t second) { return first == second ? first : kUnknown; });
}

}  // namespace pirbridge
