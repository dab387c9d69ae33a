#include "translator/forward/control/region.h"

#include "compat/signature.h"
#include "translator/forward/control/arrays.h"
#include "translator/pir/tidy.h"

namespace pirbridge::control {
namespace {

class Entered {
 public:
  Entered(Translation& translation, pir::Block& block, uint32_t firstValue)
      : builder_(translation.builder()), around_(builder_.block()), starts_(translation.flow().regionStarts) {
    builder_.setBlock(block);
    starts_.push_back(firstValue);
  }
  Entered(const Entered&) = delete;
  Entered& operator=(const Entered&) = delete;
  ~Entered() {
    builder_.setBlock(around_);
    starts_.pop_back();
  }

 private:
  Builder& builder_;
  pir::Block& around_;
  std::vector<uint32_t>& starts_;
};

}  // namespace

Region::Region(Translation& translation)
    : translation_(translation), firstValue_(translation.builder().program().valueCount()) {}

void Region::lower(const std::function<void()>& emit) {
  const Entered entered(translation_, block_, firstValue_);
  const size_t mark = translation_.scope().enter();
  emit();
  changes_ = translation_.scope().leave(mark);
}

void Region::append(const std::function<void()>& emit) {
  const Entered entered(translation_, block_, firstValue_);
  const size_t first = block_.ops.size();
  emit();
  // Compilers evaluate a C++ expression's operands in different orders.
  pir::orderByUse(std::span(block_.ops).subspan(first));
}

Tensor Region::own(Tensor tensor) {
  const pir::Value& value = tensor.value();
  const bool isNew = given_.insert(&value).second;
  if (isArray(tensor)) {
    return isNew ? tensor : copyArray(translation_, tensor, nullptr);
  }
  // An inner region's result may be a constant that the predictor has folded, which must not be overwritten.
  const bool isMadeHere = value.id >= firstValue_ && value.op != nullptr && !value.op->signature->op->variadic &&
                          value.op->name() != "data" && !value.persistable;
  return isNew && isMadeHere ? tensor : copy(tensor);
}

Tensor valueOf(Translation& translation, const legacy::Var* var) {
  if (var == nullptr) {
    return {};
  }
  const bool isGiven = var->needCheckFeed || !translation.flow().usage.isWritten(*var, {});
  const bool isInput = isGiven && translation.canBeInput(*var);
  return translation.isBound(*var) || isInput ? translation.read(*var) : Tensor();
}

const legacy::Var& onlyVar(std::span<const legacy::Var* const> vars, std::string_view slot) {
  refuseIf(vars.size() != 1 || vars[0] == nullptr, "its {} must name one variable", slot);
  return *vars[0];
}

int takeBody(Lowering& op) {
  op.ignore("sub_block");
  const int body = bodyOf(op.source());
  refuseIf(body <= 0 || body >= op.translation().source().blocks.size(), "it names no block as its body");
  return body;
}

Tensor checkedCondition(Tensor condition) {
  expect(condition.type().kind == Type::Kind::Dense && condition.dtype() == DType::Bool &&
             mayEqual(product(condition.dims()), 1),
         "its condition is {}, not one bool", show(condition.type()));
  return condition;
}

bool travelsBoxed(Translation& translation, const Joint& joint, const legacy::Var* var) {
  return var != nullptr && var->lodLevel > 0 && joint.type.kind == Type::Kind::Dense && !joint.isBlank() &&
         !translation.options().forOnnx;
}

Tensor boxed(Translation& translation, Tensor tensor, const Type& type) {
  const Tensor box = collected(translation, {}, translation.builder().full({1}, 0, DType::I64), tensor);
  box.value().type = arrayOf(type);
  return box;
}

Tensor unboxed(Tensor box) { return elementAt(box, box.builder().full({1}, 0, DType::I64)); }

void claimState(Translation& translation, const std::vector<Scope::Change>& changes) {
  for (const Scope::Change& change : changes) {
    if (translation.scope().depth() > 0 && translation.isState(*change.var) && change.binding.writer != nullptr) {
      const Tensor state = translation.read(*change.var);
      const Tensor same = translation.builder().op("assign_out_", {{"x", state}, {"output", state}});
      translation.write(*change.var, same, *change.binding.writer);
    }
  }
}

}  // namespace pirbridge::control
