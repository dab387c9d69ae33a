#include <algorithm>
#include <ranges>

#include "translator/build/tensor_ops.h"
#include "translator/passes/lod_counts.h"
#include "translator/passes/pass.h"

namespace pirbridge {
namespace {

bool holdsLodReader(const pir::Block& block) {
  bool found = false;
  pir::walk(block, [&](const pir::Op& op) { found = found || readsLod(op); });
  return found;
}

/// Marks the values from which a LoD may reach an op that reads it. Any op may pass one on. All that a branch or loop
/// touches is marked if a LoD is read inside it or after it.
void markLodSources(const pir::Block& block, bool marksAll, std::vector<bool>& isSource) {
  for (const pir::Op* op : std::views::reverse(block.ops)) {
    const bool passesOn =
        marksAll || readsLod(*op) ||
        std::ranges::any_of(op->results, [&](const pir::Value* each) { return isSource[each->id]; }) ||
        std::ranges::any_of(op->regions, holdsLodReader);
    for (const pir::Block& region : op->regions) {
      markLodSources(region, passesOn, isSource);
    }
    for (const pir::Value* operand : op->operands) {
      if (passesOn && operand != nullptr) {
        isSource[operand->id] = true;
      }
    }
  }
}

class DroppingLod : public Pass {
 public:
  explicit DroppingLod(Fitting& fitting) : Pass(fitting), isLodSource_(fitting.program.valueCount()) {
    markLodSources(fitting.program.top, false, isLodSource_);
  }

 protected:
  bool concerns(pir::Op& op) override {
    if (op.name() == "lod_reset") {
      return !isLodSource_[op.results.at(0)->id];
    }
    const auto isBox = [](const pir::Value* value) { return value != nullptr && value->isBox; };
    return std::ranges::any_of(op.results, isBox) || (op.name() == "array_read" && isBox(op.operands.at(0)));
  }

  bool rewrite(pir::Op& op) override {
    if (!op.regions.empty()) {
      return true;
    }
    insert(
        [&] { replace(op, {op.name() == "array_write_" ? unboxedCopy(op) : Tensor(builder(), op.operands.at(0))}); });
    return false;
  }

 private:
  /// A branch or loop needs a value of its own, with the dims that all its paths share.
  Tensor unboxedCopy(const pir::Op& boxing) {
    const Tensor own = copy(Tensor(builder(), boxing.operand("x")));
    own.value().type.dims = boxing.results.at(0)->type.dims;
    return own;
  }

  /// By Value::id.
  std::vector<bool> isLodSource_;
};

/// Gives the boxes that branches and loops pass on the type of the tensor inside.
void retypeBoxes(const pir::Op& op) {
  const auto retype = [](pir::Value* value) { value->type.kind = value->isBox ? Type::Kind::Dense : value->type.kind; };
  for (const pir::Block& region : op.regions) {
    std::ranges::for_each(region.arguments, retype);
    std::ranges::for_each(op.results, retype);
  }
}

}  // namespace

void dropUnreadLod(Fitting& fitting) {
  pir::walk(fitting.program.top, retypeBoxes);
  if (fitting.runtime != nullptr) {
    replaceLodByCounts(fitting);
  }
  DroppingLod(fitting).run();
}

}  // namespace pirbridge
