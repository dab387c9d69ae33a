#include "translator/build/call.h"

#include <algorithm>

#include "compat/signature.h"
#include "translator/build/builder.h"
#include "translator/infermeta/content.h"

namespace pirbridge {
namespace {

int positionIn(const compat::Signature& signature, std::string_view name) {
  if (const int operand = signature.operands.indexOf(name); operand >= 0) {
    return operand;
  }
  const int attr = signature.attrs.indexOf(name);
  return attr < 0 ? -1 : attr + static_cast<int>(signature.operands.size());
}

[[gnu::noinline]] void expectInSomeRelease(const compat::PirOp& op, std::string_view name) {
  const auto hasIt = [&](const auto& signature) { return signature && positionIn(*signature, name) >= 0; };
  refuseIf(std::ranges::none_of(op.signatures, hasIt), "the PIR op {} has no argument {}", op.name.view(), name);
}

uint64_t bitOf(const compat::Signature& signature, std::string_view result) {
  const int index = signature.results.indexOf(result);
  refuseIf(index < 0, "the PIR op {} has no result {}", signature.op->name.view(), result);
  return uint64_t{1} << static_cast<unsigned>(index);
}

bool appendConstant(Tensor tensor, Ints& ints) {
  if (!tensor || tensor.value().content.ints.empty() || tensor.value().content.fromDims) {
    return false;
  }
  for (const std::optional<int64_t>& element : tensor.value().content.ints) {
    if (!element) {
      return false;
    }
    ints.push_back(*element);
  }
  return true;
}

}  // namespace

void Tensor::refuseMissing() { refuse("a tensor that the op needs is missing"); }

int64_t Tensor::dim(int64_t axis) const { return dimAt(dims(), axis); }

Attribute Argument::folded() const {
  if (isTensor() && !tensor_.value().content.floats.empty() && !tensor_.value().content.fromDims) {
    return tensor_.value().content.floats;
  }
  if (!isTensor() && !isTensors()) {
    return constant_;
  }
  Ints ints;
  const auto append = [&](Tensor tensor) { return appendConstant(tensor, ints); };
  const bool isKnown = isTensor() ? append(tensor_) : std::ranges::all_of(tensors_, append);
  return isKnown ? Attribute(std::move(ints)) : constant_;
}

Call::Call(const compat::Signature& signature)
    : signature_(&signature), arguments_(signature.operands.size() + signature.attrs.size()) {}

std::string_view Call::name() const { return signature_->op->name; }

bool Call::takes(std::string_view name) const { return positionIn(*signature_, name) >= 0; }

int Call::position(std::string_view name) const {
  const int index = positionIn(*signature_, name);
  if (index < 0) {
    expectInSomeRelease(*signature_->op, name);
  }
  return index;
}

void Call::set(std::string_view name, const Argument& argument) {
  if (const int index = position(name); index >= 0) {
    arguments_[index] = argument;
  }
}

void Call::set(std::string_view name, Argument&& argument) {
  if (const int index = position(name); index >= 0) {
    arguments_[index] = std::move(argument);
  }
}

const Argument& Call::get(std::string_view name) const {
  const int index = position(name);
  refuseIf(index < 0, "the PIR op {} has its argument {} only in some releases", this->name(), name);
  return arguments_[index];
}

Attribute Call::constant(std::string_view name) const {
  Attribute value = get(name).folded();
  refuseIf(value.isNone(), "its {} must be a constant", name);
  return value;
}

void Call::omit(std::string_view result) { omitted_ |= bitOf(*signature_, result); }
void Call::keep(std::string_view result) { omitted_ &= ~bitOf(*signature_, result); }

Results::Results(Builder& builder, pir::Op& op) : builder_(&builder), op_(&op) {}

Tensor Results::at(size_t index) const {
  pir::Value* value = replaced_.empty() ? op_->results.at(index) : replaced_.at(index);
  return {*builder_, value == nullptr || value->type.isNone() ? nullptr : value};
}

Tensor Results::operator[](std::string_view name) const { return at(op_->result(name)->index); }

Tensors Results::list(std::string_view name) const {
  const Tensor whole = (*this)[name];
  return whole ? builder_->separate(whole) : Tensors();
}

void Results::replace(std::string_view name, Tensor tensor) {
  if (replaced_.empty()) {
    replaced_.assign(op_->results.begin(), op_->results.end());
  }
  replaced_[op_->result(name)->index] = tensor ? &tensor.value() : nullptr;
}

}  // namespace pirbridge
