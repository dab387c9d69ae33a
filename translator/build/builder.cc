#include "translator/build/builder.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "compat/table.h"
#include "translator/build/conform.h"
#include "translator/build/tensor_ops.h"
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
  Attribute value = argument.isConstant() ? argument.takeConstant() : argument.folded();
  refuseIf(value.isNone(), "{} takes its {} only as a constant", call.name(), spec.name.view());
  try {
    return conform(std::move(value), spec.kind);
  } catch (const Refusal& refusal) {
    refuse("{} cannot take that {}: {}", call.name(), spec.name.view(), refusal.what());
  }
}

/// The typed op, not yet in a block.
pir::Op& makeOp(Builder& builder, Call& call) {
  const compat::Signature& signature = call.signature();
  pir::Op& op = builder.program().newOp(signature);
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
    op.attrs.push_back(attributeFrom(call, spec, *argument++));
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

void widen(Call& call, DType from, DType to) {
  const compat::Signature& signature = call.signature();
  const auto widened = [&](Tensor tensor) { return tensor && tensor.dtype() == from ? cast(tensor, to) : tensor; };
  for (size_t i = 0; i < signature.operands.size(); ++i) {
    Argument& argument = call.arguments()[i];
    const std::string_view name = signature.operands[i].name;
    const bool selects = signature.op->has(compat::Trait::Selects, name);
    if (argument.isTensor() && !selects) {
      argument = widened(argument.tensor());
    } else if (argument.isTensors() && !selects) {
      Tensors tensors = argument.tensors();
      std::ranges::transform(tensors, tensors.begin(), widened);
      argument = std::move(tensors);
    }
  }
  if (signature.attrs.find(signature.key) != nullptr) {
    call.set(signature.key, to);
  }
}

/// Computes in a wider dtype, and gives the results the dtypes that they would have had.
Results emitWidened(Builder& builder, Call call, DType from, DType to) {
  Call narrow = call;
  const pir::Op& intended = makeOp(builder, narrow);
  widen(call, from, to);
  Results results = builder.emit(std::move(call));
  for (const pir::Value* result : intended.results) {
    const std::string_view name = intended.signature->results[result->index].name;
    if (result->type.kind == Type::Kind::List) {
      Tensors tensors = results.list(name);
      for (size_t i = 0; i < tensors.size(); ++i) {
        tensors[i] = cast(tensors[i], result->type.elements.at(i).dtype);
      }
      results.replace(name, builder.combine(tensors));
    } else if (!result->type.isNone()) {
      results.replace(name, cast(results[name], result->type.dtype));
    }
  }
  return results;
}

}  // namespace

Builder::Builder(pir::Program& program, const compat::Table& table, std::optional<Release> target)
    : program_(&program), table_(&table), target_(target), block_(&program.top) {
  program.release = target.value_or(table.oldestRelease());
}

const compat::Signature& Builder::signature(std::string_view name) const {
  const compat::PirOp* op = table_->pirOp(name);
  refuseIf(op == nullptr, "there is no PIR op {}", quoted(name));
  const compat::Signature* found = op->in(program_->release);
  if (found == nullptr) {
    singleRelease(fmt::format("Paddle {} has no op {}", nameOf(program_->release), name));
    refuse("Paddle {} has no op {}", nameOf(program_->release), name);
  }
  return *found;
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

Results Builder::op(std::string_view name, std::initializer_list<NamedArgument> arguments) {
  return emit(call(name, arguments));
}

Results Builder::emit(Call call) {
  const compat::PirOp& facts = *call.signature().op;
  if (!facts.portable && !target_) {
    singleRelease(fmt::format("the releases differ on the op {}", call.name()));
  }
  if (const DType dtype = kernelDType(call); dtype != DType::Undefined && !runsOnCpu(*this, facts, dtype)) {
    if (const DType wider = widerKernel(*this, facts, dtype); wider != DType::Undefined && !facts.overwrites) {
      return emitWidened(*this, std::move(call), dtype, wider);
    }
    if (dtype != DType::F16 && dtype != DType::BF16) {
      const Release release = singleRelease(fmt::format("not every release runs {} on {}", call.name(), nameOf(dtype)));
      refuse("Paddle {} has no CPU kernel of {} for {}", nameOf(release), call.name(), nameOf(dtype));
    }
    warnings_.push_back(fmt::format("there is no CPU kernel for {}, so the model needs a GPU", nameOf(dtype)));
  }
  pir::Op& op = makeOp(*this, call);
  block_->ops.push_back(&op);
  return {*this, op};
}

pir::Op& Builder::variadic(std::string_view name, const Tensors& operands, std::vector<Type> results,
                           std::vector<Attribute> attrs) {
  pir::Op& op = program_->newOp(signature(name));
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
    tensors.emplace_back(*this, value->type.isNone() ? nullptr : value);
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
  Call made = call("full_int_array", {{"dtype", DType::I64}, {"place", Place::Cpu}});
  made.set("value", std::move(values));
  return emit(std::move(made));
}

Release Builder::singleRelease(std::string_view why) const {
  if (!target_) {
    throw NotPortable(std::string(why));
  }
  return *target_;
}

Release Builder::release(std::string_view name) const { return table_->releaseNamed(name).value_or(Release()); }

std::vector<std::string> Builder::takeWarnings() { return std::exchange(warnings_, {}); }

}  // namespace pirbridge
