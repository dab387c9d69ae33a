#include "translator/build/conform.h"

#include <algorithm>

#include "compat/refusal.h"
#include "compat/table.h"

namespace pirbridge {
namespace {

using compat::AttrKind;
using compat::ValueKind;

void expectInt32(int64_t number) { refuseIf(number != static_cast<int32_t>(number), "{} is too large", number); }

DType dtypeOf(const Argument& argument) {
  const Tensor tensor = argument.isTensors() ? argument.tensors().back() : argument.tensor();
  if (!tensor) {
    return DType::Undefined;
  }
  return tensor.type().elements.empty() ? tensor.dtype() : tensor.type().elements.back().dtype;
}

}  // namespace

Attribute conform(Attribute value, AttrKind kind) {
  switch (kind) {
    case AttrKind::Bool:
      return value.asBool();
    case AttrKind::I32:
    case AttrKind::I64: {
      const int64_t number = value.kind() == Attribute::Kind::DType ? legacyCodeOf(value.asDType()) : value.asInt();
      expectInt32(kind == AttrKind::I32 ? number : 0);
      return number;
    }
    case AttrKind::F32:
      return double{static_cast<float>(value.asFloat())};
    case AttrKind::F64:
      return value.asFloat();
    case AttrKind::Str:
      return value.asString();
    case AttrKind::DType:
      return value.asDType();
    case AttrKind::Place:
      return value.asPlace();
    case AttrKind::Scalar:
      if (value.kind() == Attribute::Kind::Int || value.kind() == Attribute::Kind::Ints) {
        return value.asInt();
      }
      return value.asComplex().imag == 0 ? Attribute(value.asFloat()) : Attribute(value.asComplex());
    case AttrKind::IntArray:
    case AttrKind::I32s:
    case AttrKind::I64s:
      if (value.kind() != Attribute::Kind::Ints) {
        value = value.asInts();
      }
      if (kind == AttrKind::I32s) {
        std::ranges::for_each(*value.getIf<Ints>(), expectInt32);
      }
      return value;
    case AttrKind::F32s:
    case AttrKind::F64s: {
      Floats floats = value.asFloats();
      for (double& number : floats) {
        number = kind == AttrKind::F32s ? static_cast<float>(number) : number;
      }
      return floats;
    }
    case AttrKind::Strs:
      return value.asStrings();
    case AttrKind::Scalars:
      if (value.kind() == Attribute::Kind::Complex || value.kind() == Attribute::Kind::Complexes) {
        return value.asComplexes();
      }
      if (value.kind() == Attribute::Kind::Float || value.kind() == Attribute::Kind::Floats) {
        return value.asFloats();
      }
      return value.asInts();
  }
  return value;
}

DType kernelDType(const Call& call) {
  const compat::Signature& signature = call.signature();
  if (!signature.key.empty()) {
    const compat::AttrSpec* attr = signature.attrs.find(signature.key);
    if (attr != nullptr) {
      const Attribute& value = call.get(signature.key).constant();
      return attr->kind == AttrKind::DType && !value.isNone() ? value.asDType() : DType::Undefined;
    }
    return call.takes(signature.key) ? dtypeOf(call.get(signature.key)) : DType::Undefined;
  }
  // The last tensor decides, unless an earlier one is complex.
  DType dtype = DType::Undefined;
  for (size_t i = 0; i < signature.operands.size() && !isComplex(dtype); ++i) {
    const ValueKind kind = signature.operands[i].kind;
    const DType own = dtypeOf(call.arguments()[i]);
    if (kind != ValueKind::IntArray && kind != ValueKind::Scalar && own != DType::Undefined) {
      dtype = own;
    }
  }
  return dtype;
}

bool runsOnCpu(const Builder& builder, const compat::PirOp& op, DType dtype) {
  return std::ranges::all_of(builder.table().contents().releases, [&](const auto& entry) {
    const Release release(*entry);
    const compat::Signature* signature = op.in(release);
    // No kernel at all means an op that the executor runs itself, or one for other devices.
    return !builder.targets(release) || signature == nullptr || signature->cpuDTypes == 0 ||
           signature->runsOnCpu(dtype);
  });
}

DType widerKernel(const Builder& builder, const compat::PirOp& op, DType dtype) {
  if (dtype != DType::Bool && !isInteger(dtype)) {
    return DType::Undefined;
  }
  for (const DType wider : {DType::I32, DType::I64, DType::F32, DType::F64}) {
    if (byteSizeOf(wider) > byteSizeOf(dtype) && runsOnCpu(builder, op, wider)) {
      return wider;
    }
  }
  return DType::Undefined;
}

}  // namespace pirbridge
