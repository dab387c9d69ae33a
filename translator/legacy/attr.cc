// Decodes and encodes the OpDesc.Attr message.

#include <algorithm>
#include <iterator>
#include <protozero/pbf_writer.hpp>

#include "translator/legacy/fields.h"
#include "translator/legacy/program.h"

namespace pirbridge::legacy {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;
using protozero::pbf_writer;

double doubleOf(pbf_reader& message) {
  expectWireType(message, pbf_wire_type::fixed64);
  return message.get_double();
}

void appendFloats(pbf_reader& message, bool isDouble, Floats& list) {
  const auto append = [&](const auto& packed) { std::copy(packed.begin(), packed.end(), std::back_inserter(list)); };
  if (message.wire_type() == pbf_wire_type::length_delimited) {
    isDouble ? append(message.get_packed_double()) : append(message.get_packed_float());
  } else if (isDouble) {
    list.push_back(doubleOf(message));
  } else {
    expectWireType(message, pbf_wire_type::fixed32);
    list.push_back(message.get_float());
  }
}

Complex decodeComplex(pbf_reader message) {
  Complex number;
  while (message.next()) {
    double& part = message.tag() == 1 ? number.real : number.imag;
    part = doubleOf(message);
  }
  return number;
}

Attribute decodeScalar(pbf_reader message) {
  Attribute value = 0;
  while (message.next()) {
    switch (message.tag()) {
      case ScalarField::Bool:
        value = integerOf(message) != 0;
        break;
      case ScalarField::Int:
        value = integerOf(message);
        break;
      case ScalarField::Float:
        value = doubleOf(message);
        break;
      case ScalarField::Complex:
        value = decodeComplex(messageIn(bytesOf(message)));
        break;
      default:
        message.skip();
    }
  }
  return value;
}

/// As the narrowest kind of list that holds them all.
Attribute decodeScalars(pbf_reader message, uint32_t field) {
  Ints ints;
  Floats floats;
  Complexes complexes;
  while (message.next(field)) {
    const Attribute scalar = decodeScalar(messageIn(bytesOf(message)));
    complexes.push_back(scalar.asComplex());
    if (scalar.kind() != Attribute::Kind::Complex) {
      floats.push_back(scalar.asFloat());
    }
    if (scalar.kind() <= Attribute::Kind::Int) {
      ints.push_back(scalar.asInt());
    }
  }
  if (ints.size() == complexes.size()) {
    return ints;
  }
  return floats.size() == complexes.size() ? Attribute(std::move(floats)) : Attribute(std::move(complexes));
}

[[gnu::flatten]] Attribute decode(pbf_reader message, LegacyType type) {
  const uint32_t field = payloadField(type);
  switch (type) {
    case LegacyType::Bool:
      return message.next(field) && integerOf(message) != 0;
    case LegacyType::Int:
    case LegacyType::Block:
      return message.next(field) ? static_cast<int32_t>(integerOf(message)) : 0;
    case LegacyType::Long:
      return message.next(field) ? integerOf(message) : 0;
    case LegacyType::String:
    case LegacyType::Var:
      return message.next(field) ? bytesOf(message) : std::string_view();
    case LegacyType::Scalar:
      return message.next(field) ? decodeScalar(messageIn(bytesOf(message))) : Attribute(0);
    case LegacyType::Scalars:
      return decodeScalars(message, field);
    case LegacyType::Float64:
      return message.next(field) ? doubleOf(message) : 0.0;
    case LegacyType::Float:
      if (!message.next(field)) {
        return 0.0;
      }
      expectWireType(message, pbf_wire_type::fixed32);
      return double{message.get_float()};
    case LegacyType::Floats:
    case LegacyType::Float64s: {
      Floats floats;
      while (message.next(field)) {
        appendFloats(message, type == LegacyType::Float64s, floats);
      }
      return floats;
    }
    case LegacyType::Strings:
    case LegacyType::Vars: {
      Strings strings;
      while (message.next(field)) {
        strings.emplace_back(bytesOf(message));
      }
      return strings;
    }
    default: {
      Ints ints;
      while (message.next(field)) {
        appendIntegers(message, ints);
      }
      return ints;
    }
  }
}

void encodeScalar(pbf_writer& attr, uint32_t field, const Attribute& value) {
  pbf_writer scalar(attr, field);
  // Scalar.Type counts bool, integer, real and complex from 1, as Attribute::Kind does.
  scalar.add_enum(ScalarField::Type, static_cast<int32_t>(value.kind()));
  if (value.kind() == Attribute::Kind::Bool) {
    scalar.add_bool(ScalarField::Bool, value.asBool());
  } else if (value.kind() == Attribute::Kind::Int) {
    scalar.add_int64(ScalarField::Int, value.asInt());
  } else if (value.kind() == Attribute::Kind::Float) {
    scalar.add_double(ScalarField::Float, value.asFloat());
  } else {
    pbf_writer parts(scalar, ScalarField::Complex);
    parts.add_double(1, value.asComplex().real);
    parts.add_double(2, value.asComplex().imag);
  }
}

void encodeScalars(pbf_writer& attr, uint32_t field, const Attribute& value) {
  const auto encodeEach = [&](const auto& list) {
    for (const auto& element : list) {
      encodeScalar(attr, field, element);
    }
  };
  if (!value.isList()) {
    encodeScalar(attr, field, value);
  } else if (value.kind() == Attribute::Kind::Ints) {
    encodeEach(value.asInts());
  } else if (value.kind() == Attribute::Kind::Floats) {
    encodeEach(value.asFloats());
  } else {
    encodeEach(value.asComplexes());
  }
}

void encode(pbf_writer& attr, LegacyType type, const Attribute& value) {
  const uint32_t field = payloadField(type);
  switch (type) {
    case LegacyType::Scalar:
    case LegacyType::Scalars:
      encodeScalars(attr, field, value);
      return;
    case LegacyType::String:
    case LegacyType::Strings:
    case LegacyType::Var:
    case LegacyType::Vars:
      for (const std::string& text : value.asStrings()) {
        attr.add_string(field, text);
      }
      return;
    case LegacyType::Float:
    case LegacyType::Floats:
      for (const double number : value.asFloats()) {
        attr.add_float(field, static_cast<float>(number));
      }
      return;
    case LegacyType::Float64:
    case LegacyType::Float64s:
      for (const double number : value.asFloats()) {
        attr.add_double(field, number);
      }
      return;
    default:
      const bool isWide = type == LegacyType::Long || type == LegacyType::Longs;
      const bool isDType = value.kind() == Attribute::Kind::DType;
      const auto add = [&](int64_t number) {
        refuseIf(!isWide && number != static_cast<int32_t>(number), "{} does not fit a 32-bit attribute", number);
        attr.add_int64(field, number);
      };
      if (value.isList()) {
        std::ranges::for_each(value.asInts(), add);
      } else {
        add(isDType ? legacyCodeOf(value.asDType()) : value.asInt());
      }
  }
}

}  // namespace

Attribute Attr::value() const {
  try {
    return decode(messageIn(encoded), type);
  } catch (const protozero::exception&) {
    refuse("the attribute {} is damaged", quoted(name));
  } catch (const Refusal& refusal) {
    refuse("the attribute {} is damaged: {}", quoted(name), refusal.what());
  }
}

Attr Program::makeAttr(std::string_view name, LegacyType type, const Attribute& value) {
  attrBuffer_.clear();
  pbf_writer attr(attrBuffer_);
  attr.add_string(AttrField::Name, name.data(), name.size());
  attr.add_enum(AttrField::Type, static_cast<int32_t>(type));
  encode(attr, type, value);
  return {keep(name), type, keep(attrBuffer_)};
}

}  // namespace pirbridge::legacy
