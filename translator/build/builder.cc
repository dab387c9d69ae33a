#include "translator/build/builder.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "compat/table.h"
#include "translator/build/conform.h"
#include "translator/infermeta/inference.h"

namespace pirbridge {
namespace {

using compat::ValueKind;

DType naturalDType(const Attribute& value) {
  switch (value.kind()) {
    case Attribute::Kind::Bool:
      return DType::Bool;
    case Attribute::Kind::Int:
    case Attribute::Kind::Ints:
      return value.asInt() == static_cast<int32_t>(value.asInt()) ? DType::I32 : DType::I64;
    case Attribute::Kind::Complex:
    case Attribute::Kind::Complexes:
      return DType::C128;
    default:
      return value.asFloat() == static_cast<float>(value.asFloat()) ? DType::F32 : DType::F64;
  }
}

Tensor operandFrom(Builder& builder, const compat::ValueSpec& spec, const Argument& argument) {
  if (!argument) {
    return {};
  }
  if (spec.kind == ValueKind::IntArray) {
    // Other readers want a constant wherever there can be one.
    if (const Attribute constant = argument.folded(); !constant.isNone()) {
      return builder.intArray(constant.asInts());
    }
  }
  if (argument.isConstant()) {
    const Attribute& constant = argument.constant();
    if (constant.kind() == Attribute::Kind::Ints && spec.kind != ValueKind::Scalar) {
      return builder.intArray(constant.asInts());
    }
    if (constant.kind() == Attribute::Kind::Floats && spec.kind != ValueKind::Scalar) {
      return builder.constant({static_cast<int64_t>(constant.size())}, constant, DType::F32);
    }
    return builder.op(
        "full", {{"shape", Ints{1}}, {"value", constant}, {"dtype", naturalDType(constant)}, {"place", Place::Cpu}});
  }
  if (argument.isTensor()) {
    const bool needsList = spec.kind == ValueKind::List && argument.tensor().type().kind != Type::Kind::List;
    return needsList ? builder.combine({argument.tensor()}) : argument.tensor();
  }
  if (spec.kind == ValueKind::List || spec.kind == ValueKind::IntArray) {
    return builder.combine(argument.tensors());
  }
  refuseIf(argument.tensors().size() != 1, "{} takes one tensor, not {}", spec.name.view(), argument.tensors().size());
  return argument.tensors().front();
}

Attribute attributeFrom(const Call& call, const compat::AttrSpec& spec, Argument& argument) {
  refuseIf(!argument, "{} needs its attribute {}", call.name(), spec.name.view());
  Attribute value = argument.isConstant() ? Attribute(argument.takeConstant()) : argument.folded();
  refuseIf(value.isNone(), "{} takes its {} only as a constant", call.name(), spec.name.view());
  try {
    return conform(std::move(value), spec.kind);
  } catch (const Refusal& refusal) {
    refuse("{} cannot take that {}: {}", call.name(), spec.name.view(), refusal.what());
  }
}

pir::Op& newOp(const Builder& builder, const compat::Signature& signature) {
  pir::Op& op = builder.program().newOp(signature);
  op.release = {};
  op.origin = builder.origin();
  return op;
}

/// The typed op, not yet in a block.
pir::Op& makeOp(Builder& builder, Call& call) {
  const compat::Signature& signature = call.signature();
  pir::Op& op = newOp(builder, signature);
  op.release = call.release();
  op.operands.reserve(signature.operands.size());
  op.attrs.reserve(signature.attrs.size());
  op.results.reserve(signature.results.size());
  auto argument = call.arguments().begin();
  bool stopGradient = true;
  for (const compat::ValueSpec& spec : signature.operands) {
    const Tensor operand = operandFrom(builder, spec, *argument++);
    op.operands.push_back(operand ? &operand.value() : nullptr);
    stopGradient = stopGradient && (!operand || operand.value().stopGradient);
  }
  for (const compat::AttrSpec& spec : signature.attrs) {
    if (conforms(argument->constant(), spec.kind)) {
      op.attrs.push_back(argument->takeConstant());
    } else {
      op.attrs.push_back(attributeFrom(call, spec, *argument));
    }
    ++argument;
  }
  for (size_t i = 0; i < signature.results.size(); ++i) {
    builder.program().addResult(op, {});
  }
  inferResults(op);
  for (pir::Value* result : op.results) {
    if (call.omits(result->index)) {
      result->type = {};
    }
    result->stopGradient = stopGradient || isInteger(result->type.dtype) || result->type.dtype == DType::Bool;
  }
  return op;
}

}  // namespace

Builder::Builder(pir::Program& program, const compat::Table& table)
    : program_(&program), table_(&table), block_(&program.top) {}

const compat::Signature& Builder::signature(std::string_view name) const {
  const compat::PirOp* op = table_->pirOp(name);
  refuseIf(op == nullptr, "there is no PIR op {}", quoted(name));
  return *op->middle;
}

Call Builder::call(std::string_view name, std::initializer_list<NamedArgument> arguments) {
  Call call(signature(name));
  for (const NamedArgument& named : arguments) {
    call.set(named.name, named.argument);
  }
  return call;
}

Call Builder::callLike(std::string_view name, const Call& from) {
  Call call(signature(name));
  auto argument = from.arguments().begin();
  const auto carry = [&](const auto& specs) {
    for (const auto& spec : specs) {
      if (call.takes(spec.name)) {
        call.set(spec.name, *argument);
      }
      ++argument;
    }
  };
  carry(from.signature().operands);
  carry(from.signature().attrs);
  for (size_t i = 0; i < from.signature().results.size(); ++i) {
    const std::string_view result = from.signature().results[i].name;
    if (from.omits(i) && call.signature().results.find(result) != nullptr) {
      call.omit(result);
    }
  }
  return call;
}

Call Builder::callLike(std::string_view name, const pir::Op& from) {
  Call call(*from.signature);
  auto argument = call.arguments().begin();
  for (pir::Value* operand : from.operands) {
    *argument++ = Tensor(*this, operand == nullptr || operand->type.isNone() ? nullptr : operand);
  }
  std::ranges::copy(from.attrs, argument);
  for (const pir::Value* result : from.results) {
    if (result->type.isNone()) {
      call.omit(from.signature->results[result->index].name);
    }
  }
  if (&signature(name) == from.signature) {
    return call;
  }
  return callLike(name, call);
}

Results Builder::op(std::string_view name, std::initializer_list<NamedArgument> arguments) {
  return emit(call(name, arguments));
}

Results Builder::emit(Call call) {
  pir::Op& op = makeOp(*this, call);
  block_->ops.push_back(&op);
  return {*this, op};
}

pir::Op& Builder::variadic(std::string_view name, const Tensors& operands, std::vector<Type> results,
                           std::vector<Attribute> attrs) {
  pir::Op& op = newOp(*this, signature(name));
  refuseIf(attrs.size() != op.signature->attrs.size(), "{} takes {} attributes", name, op.signature->attrs.size());
  op.attrs.assign(std::make_move_iterator(attrs.begin()), std::make_move_iterator(attrs.end()));
  op.operands.reserve(operands.size());
  bool stopGradient = true;
  for (const Tensor& operand : operands) {
    op.operands.push_back(operand ? &operand.value() : nullptr);
    stopGradient = stopGradient && (!operand || operand.value().stopGradient);
  }
  op.results.reserve(results.size());
  for (Type& type : results) {
    program_->addResult(op, std::move(type)).stopGradient = stopGradient;
  }
  block_->ops.push_back(&op);
  return op;
}

Tensor Builder::combine(const Tensors& tensors) {
  std::vector<Type> list(1, Type::list({}));
  list[0].elements.reserve(tensors.size());
  for (const Tensor& tensor : tensors) {
    list[0].elements.push_back(tensor.type());
  }
  return {*this, variadic("builtin.combine", tensors, std::move(list)).results[0]};
}

Tensors Builder::separate(Tensor list) {
  refuseIf(list.type().kind != Type::Kind::List, "expected a list, not a single tensor");
  const pir::Op* maker = list.value().op;
  const bool wasCombined = maker != nullptr && maker->name() == "builtin.combine";
  Tensors tensors;
  for (pir::Value* value :
       wasCombined ? maker->operands : variadic("builtin.split", {list}, list.type().elements).results) {
    tensors.emplace_back(*this, value == nullptr || value->type.isNone() ? nullptr : value);
  }
  return tensors;
}

Tensor Builder::full(Ints dims, Attribute value, DType dtype) {
  Call made = call("full", {{"dtype", dtype}, {"place", Place::Undefined}});
  made.set("shape", std::move(dims));
  made.set("value", std::move(value));
  return emit(std::move(made));
}

Tensor Builder::constant(Ints dims, Attribute values, DType dtype) {
  Call made = call("assign_value", {{"dtype", dtype}, {"place", Place::Undefined}});
  made.set("shape", std::move(dims));
  made.set("values", std::move(values));
  return emit(std::move(made));
}

Tensor Builder::intArray(Ints values) {
  Call made(signature("full_int_array"));
  made.set("value", std::move(values));
  made.set("dtype", DType::I64);
  made.set("place", Place::Cpu);
  return emit(std::move(made));
}

}  // namespace pirbridge
