#include "translator/pir/json_forms.h"

#include <algorithm>
#include <limits>

namespace pirbridge::pir {
namespace {

using compat::AttrKind;

[[noreturn]] void refuseUnsupported(JsonValue word, std::string_view what) {
  word.fail("is {}, {} that is not supported", pirbridge::quoted(word.text()), what);
}

Ints readIntegers(JsonValue json) {
  Ints values;
  values.reserve(json.elements().size());
  for (const JsonValue element : json.elements()) {
    values.push_back(element.integer());
  }
  return values;
}

DType readElementType(JsonValue json) {
  const std::string_view tag = json.member("#").text();
  const auto dtype = tag.starts_with("0.t_") ? dtypeNamed(tag == "0.t_ui8" ? "u8" : tag.substr(4)) : std::nullopt;
  if (!dtype) {
    refuseUnsupported(json.member("#"), "an element type");
  }
  return *dtype;
}

Type readTensorType(Type::Kind kind, JsonValue payload) {
  Type type{kind, readElementType(payload.element(0)), readIntegers(payload.element(1))};
  for (int64_t& dim : type.dims) {
    // Paddle's own inference multiplies unknown dims as if they were numbers.
    dim = std::max(dim, kUnknown);
  }
  return type;
}

double readReal(JsonValue json) {
  const std::optional<JsonValue> special = json.find("VD");
  if (!special) {
    return json.member("D").real();
  }
  const std::string_view word = special->text();
  if (word == "NAN" || word == "NaN") {
    return std::numeric_limits<double>::quiet_NaN();
  }
  if (word != "INF" && word != "-INF") {
    special->fail("is {}, which is not a number", pirbridge::quoted(word));
  }
  return word == "INF" ? std::numeric_limits<double>::infinity() : -std::numeric_limits<double>::infinity();
}

Attribute readNumber(JsonValue json) {
  if (json.isBool()) {
    return json.boolean();
  }
  return json.isInteger() ? Attribute(json.integer()) : Attribute(json.real());
}

DType readDType(JsonValue json) {
  const auto dtype = json.text().starts_with("Undefined") ? DType::Undefined : dtypeNamed(json.text());
  if (!dtype) {
    refuseUnsupported(json, "a dtype");
  }
  return *dtype;
}

Place readPlace(JsonValue json) {
  if (json.integer() < 0 || json.integer() > static_cast<int>(Place::Xpu)) {
    json.fail("is {}, a kind of device that is not supported", json.integer());
  }
  return static_cast<Place>(json.integer());
}

/// Any attribute but an array of others.
Attribute readSingle(JsonValue json) {
  const std::string_view tag = json.member("#").text();
  if (tag == "0.a_f32" || tag == "0.a_f64") {
    return readReal(json);
  }
  const JsonValue payload = json.member("D");
  if (tag == "0.a_bool") {
    return readFlag(payload);
  }
  if (tag == "0.a_i32" || tag == "0.a_i64" || tag == "0.a_index") {
    return payload.integer();
  }
  if (tag == "0.a_str" || tag == "0.a_tensorname" || tag == "1.a_layout") {
    return payload.text();
  }
  if (tag == "0.a_c64" || tag == "0.a_c128") {
    return Complex{payload.element(0).real(), payload.element(1).real()};
  }
  if (tag == "1.a_intarray") {
    return readIntegers(payload);
  }
  if (tag == "1.a_dtype") {
    return readDType(payload);
  }
  if (tag == "1.a_scalar") {
    return payload.elements().size() == 3 ? Complex{payload.element(1).real(), payload.element(2).real()}
                                          : readNumber(payload.element(1));
  }
  if (tag != "1.a_place") {
    refuseUnsupported(json.member("#"), "a kind of attribute");
  }
  return readPlace(payload.element(0));
}

template <typename List, typename Read>
Attribute gather(const std::vector<Attribute>& elements, Read read) {
  List values;
  values.reserve(elements.size());
  for (const Attribute& element : elements) {
    values.push_back(read(element));
  }
  return values;
}

/// A list takes the widest kind among its elements.
Attribute readArray(JsonValue json) {
  std::vector<Attribute> elements;
  elements.reserve(json.elements().size());
  Attribute::Kind widest = Attribute::Kind::Int;
  for (const JsonValue element : json.elements()) {
    elements.push_back(readSingle(element));
    widest = std::max(widest, elements.back().kind());
  }
  switch (widest) {
    case Attribute::Kind::Int:
      return gather<Ints>(elements, [](const Attribute& element) { return element.asInt(); });
    case Attribute::Kind::Float:
      return gather<Floats>(elements, [](const Attribute& element) { return element.asFloat(); });
    case Attribute::Kind::Complex:
      return gather<Complexes>(elements, [](const Attribute& element) { return element.asComplex(); });
    default:
      return gather<Strings>(elements, [](const Attribute& element) { return element.asString(); });
  }
}

Attribute asKind(const Attribute& value, AttrKind kind) {
  switch (kind) {
    case AttrKind::Bool:
      return value.asBool();
    case AttrKind::I32:
    case AttrKind::I64:
      return value.asInt();
    case AttrKind::F32:
    case AttrKind::F64:
      return value.asFloat();
    case AttrKind::Str:
      return value.asString();
    case AttrKind::DType:
      return value.asDType();
    case AttrKind::Place:
      return value.asPlace();
    case AttrKind::IntArray:
    case AttrKind::I32s:
    case AttrKind::I64s:
      return value.asInts();
    case AttrKind::F32s:
    case AttrKind::F64s:
      return value.asFloats();
    case AttrKind::Strs:
      return value.size() == 0 ? Strings() : value.asStrings();
    case AttrKind::Scalar:
      if (value.kind() > Attribute::Kind::Complex) {
        refuse("{} is not a number", show(value));
      }
      return value;
    case AttrKind::Scalars:
      if (!value.isList() || value.kind() == Attribute::Kind::Strings) {
        refuse("{} is not a list of numbers", show(value));
      }
      return value;
  }
  return value;
}

}  // namespace

Type readType(JsonValue json) {
  const std::string_view tag = json.member("#").text();
  if (tag == "0.t_dtensor") {
    return readTensorType(Type::Kind::Dense, json.member("D"));
  }
  if (tag == "1.t_selected_rows") {
    return readTensorType(Type::Kind::Rows, json.member("D"));
  }
  if (tag == "1.t_dense_tensor_array") {
    return readTensorType(Type::Kind::Array, json.member("D"));
  }
  if (tag == "0.t_vec") {
    std::vector<Type> elements;
    for (const JsonValue element : json.member("D").elements()) {
      if (element.member("#").text() == tag) {
        element.fail("is a list inside a list");
      }
      elements.push_back(readType(element));
    }
    return Type::list(std::move(elements));
  }
  using enum Type::Kind;
  for (const auto& [name, kind] :
       {std::pair{"NULL", None}, {"2.t_stack", Stack}, {"2.t_inlet", Inlet}, {"2.t_outlet", Outlet}}) {
    if (tag == name) {
      return Type{kind};
    }
  }
  refuseUnsupported(json.member("#"), "a type");
}

Attribute readAttribute(JsonValue json, AttrKind kind) {
  return asKind(json.member("#").text() == "0.a_array" ? readArray(json.member("D")) : readSingle(json), kind);
}

bool readFlag(JsonValue json) { return readNumber(json).asBool(); }

}  // namespace pirbridge::pir
