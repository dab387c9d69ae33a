#include "translator/forward/control/region.h"

#include "compat/signature.h"
#include "translator/forward/control/arrays.h"
#include "translator/forward/environment/detour.h"
#include "translator/pir/tidy.h"

namespace pirbridge::control {
namespace {

class Entered {
 public:
  Entered(Flow& flow, pir::Block& block, uint32_t firstValue)
      : detour_(flow.builder(), block), starts_(flow.regionStarts) {
    starts_.push_back(firstValue);
  }
  Entered(const Entered&) = delete;
  Entered& operator=(const Entered&) = delete;
  ~Entered() { starts_.pop_back(); }

 private:
  Detour detour_;
  std::vector<uint32_t>& starts_;
};

}  // namespace

Region::Region(Flow& flow) : flow_(flow), firstValue_(flow.builder().program().valueCount()) {}

void Region::lower(const std::function<void()>& emit) {
  const Entered entered(flow_, block_, firstValue_);
  const size_t mark = flow_.environment.scope().enter();
  emit();
  changes_ = flow_.environment.scope().leave(mark);
}

void Region::append(const std::function<void()>& emit) {
  const Entered entered(flow_, block_, firstValue_);
  const size_t first = block_.ops.size();
  emit();
  // Compilers evaluate a C++ expression's operands in different orders.
  pir::orderByUse(std::span(block_.ops).subspan(first));
}

Tensor Region::own(Tensor tensor) {
  const pir::Value& value = tensor.value();
  const bool isNew = given_.insert(&value).second;
  if (isArray(tensor)) {
    return isNew ? tensor : copyArray(flow_, tensor, nullptr);
  }
  // An inner region's result may be a constant that the predictor has folded, which must not be overwritten.
  const bool isMadeHere = value.id >= firstValue_ && value.op != nullptr && !value.op->signature->op->variadic &&
                          value.op->name() != "data" && !value.persistable;
  return isNew && isMadeHere ? tensor : copy(tensor);
}

Tensor valueOf(Flow& flow, const legacy::Var* var) {
  if (var == nullptr) {
    return {};
  }
  const bool isGiven = var->needCheckFeed || !flow.usage.isWritten(*var, {});
  const bool isInput = isGiven && flow.environment.canBeInput(*var);
  return flow.environment.isBound(*var) || isInput ? flow.environment.read(*var) : Tensor();
}

const legacy::Var& onlyVar(std::span<const legacy::Var* const> vars, std::string_view slot) {
  refuseIf(vars.size() != 1 || vars[0] == nullptr, "its {} must name one variable", slot);
  return *vars[0];
}

Tensor checkedCondition(Tensor condition) {
  expect(condition.type().kind == Type::Kind::Dense && condition.dtype() == DType::Bool &&
             mayEqual(product(condition.dims()), 1),
         "its condition is {}, not one bool", shown(condition.type()));
  return condition;
}

bool travelsBoxed(const Joint& joint, const legacy::Var* var) {
  return var != nullptr && var->lodLevel > 0 && joint.type.kind == Type::Kind::Dense && !joint.isBlank();
}

Tensor boxed(Flow& flow, Tensor tensor, const Type& type) {
  const Tensor box = collected(flow, {}, flow.builder().full({1}, 0, DType::I64), tensor);
  box.value().type = arrayOf(type);
  box.value().isBox = true;
  return box;
}

Tensor unboxed(Tensor box) {
  box.value().isBox = true;
  return elementAt(box, box.builder().full({1}, 0, DType::I64));
}

void claimState(Flow& flow, const std::vector<Scope::Change>& changes) {
  for (const Scope::Change& change : changes) {
    if (flow.environment.scope().depth() > 0 && flow.environment.isState(*change.var) &&
        change.binding.writer != nullptr) {
      const Tensor state = flow.environment.read(*change.var);
      const Tensor same = flow.builder().op("assign_out_", {{"x", state}, {"output", state}});
      flow.environment.write(*change.var, same, *change.binding.writer);
    }
  }
}

}  // namespace pirbridge::control
