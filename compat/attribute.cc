#include "compat/attribute.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "compat/refusal.h"

namespace pirbridge {
namespace {

constexpr std::array<std::string_view, 5> kPlaceNames = {"undefined", "cpu", "gpu", "pinned", "xpu"};

[[noreturn]] void refuseAs(const Attribute& attribute, std::string_view wanted) {
  constexpr size_t kLongestShown = 8;
  const bool isLong = attribute.size() > kLongestShown;
  refuse("{} is not {}", isLong ? fmt::format("a list of {}", attribute.size()) : show(attribute), wanted);
}

bool isNumber(Attribute::Kind kind) { return kind >= Attribute::Kind::Bool && kind <= Attribute::Kind::Complex; }

bool isNumeric(Attribute::Kind kind) {
  return isNumber(kind) || (kind >= Attribute::Kind::Ints && kind <= Attribute::Kind::Complexes);
}

bool isIntegral(Attribute::Kind kind) {
  return kind == Attribute::Kind::Bool || kind == Attribute::Kind::Int || kind == Attribute::Kind::Ints;
}

/// Every element, converted as a single value would be.
template <typename T>
CheckedVector<T> convertAll(const Attribute& attribute, T (Attribute::*convert)() const) {
  CheckedVector<T> converted;
  converted.reserve(attribute.size());
  const auto append = [&](const auto* list) {
    for (size_t i = 0; list != nullptr && i < list->size(); ++i) {
      converted.push_back((Attribute((*list)[i]).*convert)());
    }
  };
  append(attribute.getIf<Ints>());
  append(attribute.getIf<Floats>());
  append(attribute.getIf<Complexes>());
  append(attribute.getIf<Strings>());
  if (!attribute.isList()) {
    converted.push_back((attribute.*convert)());
  }
  return converted;
}

bool sameFloat32(double a, double b) {
  return static_cast<float>(a) == static_cast<float>(b) || (std::isnan(a) && std::isnan(b));
}

std::string showFloat(double value) {
  const auto narrow = static_cast<float>(value);
  std::string text = narrow == value ? fmt::format("{}", narrow) : fmt::format("{}", value);
  return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

template <typename List>
std::string showList(const List& list) {
  std::string text = "[";
  for (const auto& element : list) {
    text += text.size() > 1 ? ", " : "";
    text += show(Attribute(element));
  }
  return text + "]";
}

}  // namespace

Attribute::Attribute(Complex value) : value_(value) {}
Attribute::Attribute(const char* value) : value_(std::in_place_type<std::string>, value) {}
Attribute::Attribute(std::string_view value) : value_(std::in_place_type<std::string>, value) {}
Attribute::Attribute(std::string value) : value_(std::move(value)) {}
Attribute::Attribute(Ints values) : value_(std::move(values)) {}
Attribute::Attribute(Floats values) : value_(std::move(values)) {}
Attribute::Attribute(Complexes values) : value_(std::move(values)) {}
Attribute::Attribute(Strings values) : value_(std::move(values)) {}
Attribute::Attribute(const Attribute& other) : value_(other.value_) {}
Attribute::Attribute(Attribute&& other) noexcept : value_(std::move(other.value_)) {}

Attribute& Attribute::operator=(const Attribute& other) {
  value_ = other.value_;
  return *this;
}

Attribute& Attribute::operator=(Attribute&& other) noexcept {
  value_ = std::move(other.value_);
  return *this;
}

void Attribute::destroy() noexcept { value_.~Stored(); }

size_t Attribute::size() const {
  switch (kind()) {
    case Kind::None:
      return 0;
    case Kind::Ints:
      return getIf<Ints>()->size();
    case Kind::Floats:
      return getIf<Floats>()->size();
    case Kind::Complexes:
      return getIf<Complexes>()->size();
    case Kind::Strings:
      return getIf<Strings>()->size();
    default:
      return 1;
  }
}

bool Attribute::asBool() const {
  if (const auto* flag = getIf<bool>()) {
    return *flag;
  }
  if (!isNumber(kind())) {
    refuseAs(*this, "true or false");
  }
  return asFloat() != 0;
}

int64_t Attribute::asInt() const {
  if (const auto* number = getIf<int64_t>()) {
    return *number;
  }
  if (const auto* list = getIf<Ints>(); list != nullptr && list->size() == 1) {
    return list->front();
  }
  const double number = asFloat();
  if (number != std::trunc(number) || std::abs(number) >= 0x1p63) {
    refuseAs(*this, "an integer");
  }
  return static_cast<int64_t>(number);
}

double Attribute::asFloat() const {
  if (const auto* number = getIf<double>()) {
    return *number;
  }
  const Complex number = asComplex();
  if (number.imag != 0) {
    refuseAs(*this, "a real number");
  }
  return number.real;
}

Complex Attribute::asComplex() const {
  switch (kind()) {
    case Kind::Bool:
      return {*getIf<bool>() ? 1.0 : 0.0};
    case Kind::Int:
      return {static_cast<double>(*getIf<int64_t>())};
    case Kind::Float:
      return {*getIf<double>()};
    case Kind::Complex:
      return *getIf<Complex>();
    default:
      if (!isNumeric(kind()) || size() != 1) {
        refuseAs(*this, "a number");
      }
      return asComplexes().front();
  }
}

const std::string& Attribute::asString() const {
  if (kind() != Kind::String) {
    refuseAs(*this, "a string");
  }
  return *getIf<std::string>();
}

DType Attribute::asDType() const {
  if (const auto* dtype = getIf<DType>()) {
    return *dtype;
  }
  const auto dtype = kind() == Kind::String ? dtypeNamed(asString()) : dtypeOfLegacyCode(asInt());
  if (!dtype) {
    refuseAs(*this, "a dtype that tensors can have");
  }
  return *dtype;
}

Place Attribute::asPlace() const {
  if (const auto* place = getIf<Place>()) {
    return *place;
  }
  const auto found = std::ranges::find(kPlaceNames, asString());
  if (found == kPlaceNames.end()) {
    refuseAs(*this, "a place");
  }
  return static_cast<Place>(found - kPlaceNames.begin());
}

Ints Attribute::asInts() const { return kind() == Kind::Ints ? *getIf<Ints>() : convertAll(*this, &Attribute::asInt); }

Floats Attribute::asFloats() const {
  return kind() == Kind::Floats ? *getIf<Floats>() : convertAll(*this, &Attribute::asFloat);
}

Complexes Attribute::asComplexes() const { return convertAll(*this, &Attribute::asComplex); }

Strings Attribute::asStrings() const {
  if (const auto* list = getIf<Strings>()) {
    return *list;
  }
  return isList() && size() == 0 ? Strings{} : Strings{asString()};
}

bool Attribute::sameAs(const Attribute& other) const {
  if (size() != other.size()) {
    return false;
  }
  if (value_ == other.value_ || (isList() && other.isList() && size() == 0)) {
    return true;
  }
  if (kind() == Kind::DType || other.kind() == Kind::DType) {
    return asDType() == other.asDType();
  }
  if (kind() == Kind::Place || other.kind() == Kind::Place) {
    return asPlace() == other.asPlace();
  }
  if (!isNumeric(kind()) || !isNumeric(other.kind())) {
    return false;
  }
  if (isIntegral(kind()) && isIntegral(other.kind())) {
    return asInts() == other.asInts();
  }
  return std::ranges::equal(asComplexes(), other.asComplexes(), [](const Complex& a, const Complex& b) {
    return sameFloat32(a.real, b.real) && sameFloat32(a.imag, b.imag);
  });
}

std::string show(const Attribute& attribute) {
  switch (attribute.kind()) {
    case Attribute::Kind::None:
      return "none";
    case Attribute::Kind::Bool:
      return attribute.asBool() ? "true" : "false";
    case Attribute::Kind::Int:
      return std::to_string(attribute.asInt());
    case Attribute::Kind::Float:
      return showFloat(attribute.asFloat());
    case Attribute::Kind::Complex:
      return fmt::format("({}, {})", showFloat(attribute.asComplex().real), showFloat(attribute.asComplex().imag));
    case Attribute::Kind::String:
      return pirbridge::quoted(attribute.asString());
    case Attribute::Kind::DType:
      return std::string(nameOf(attribute.asDType()));
    case Attribute::Kind::Place:
      return std::string(kPlaceNames.at(static_cast<size_t>(attribute.asPlace())));
    case Attribute::Kind::Ints:
      return showList(*attribute.getIf<Ints>());
    case Attribute::Kind::Floats:
      return showList(*attribute.getIf<Floats>());
    case Attribute::Kind::Complexes:
      return showList(*attribute.getIf<Complexes>());
    case Attribute::Kind::Strings:
      return showList(*attribute.getIf<Strings>());
  }
  return {};
}

}  // namespace pirbridge
