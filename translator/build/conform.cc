#include "translator/build/conform.h"

#include <algorithm>

#include "compat/refusal.h"

namespace pirbridge {
namespace {

using compat::AttrKind;

void expectInt32(int64_t number) { refuseIf(number != static_cast<int32_t>(number), "{} is too large", number); }

}  // namespace

bool conforms(const Attribute& value, AttrKind kind) {
  switch (value.kind()) {
    case Attribute::Kind::Bool:
      return kind == AttrKind::Bool;
    case Attribute::Kind::Int:
      return kind == AttrKind::I64 || kind == AttrKind::Scalar;
    case Attribute::Kind::Float:
      return kind == AttrKind::F64 || kind == AttrKind::Scalar;
    case Attribute::Kind::String:
      return kind == AttrKind::Str;
    case Attribute::Kind::DType:
      return kind == AttrKind::DType;
    case Attribute::Kind::Place:
      return kind == AttrKind::Place;
    case Attribute::Kind::Ints:
      return kind == AttrKind::IntArray || kind == AttrKind::I64s;
    default:
      return false;
  }
}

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

}  // namespace pirbridge
