#include "translator/pir/type.h"

#include <fmt/core.h>

namespace pirbridge {

Type Type::dense(DType dtype, Ints dims) { return {Kind::Dense, dtype, std::move(dims)}; }
Type Type::list(std::vector<Type> elements) { return {Kind::List, DType::Undefined, {}, std::move(elements)}; }
Type Type::withDims(Ints otherDims) const { return {kind, dtype, std::move(otherDims)}; }
Type Type::withDType(DType otherDType) const { return {kind, otherDType, dims}; }

bool Type::operator==(const Type& other) const {
  return kind == other.kind && dtype == other.dtype && dims == other.dims && elements == other.elements;
}

std::string showDims(const Ints& dims) {
  std::string text = "[";
  for (const int64_t dim : dims) {
    text += text.size() > 1 ? "," : "";
    text += dim == kUnknown ? "?" : std::to_string(dim);
  }
  return text + "]";
}

std::string show(const Type& type) {
  switch (type.kind) {
    case Type::Kind::None:
      return "none";
    case Type::Kind::Dense:
      return fmt::format("{}{}", nameOf(type.dtype), showDims(type.dims));
    case Type::Kind::Rows:
      return fmt::format("rows<{}{}>", nameOf(type.dtype), showDims(type.dims));
    case Type::Kind::Array:
      return fmt::format("array<{}{}>", nameOf(type.dtype), showDims(type.dims));
    case Type::Kind::Stack:
      return "stack";
    case Type::Kind::Inlet:
      return "inlet";
    case Type::Kind::Outlet:
      return "outlet";
    case Type::Kind::List:
      break;
  }
  std::string text = "(";
  for (const Type& element : type.elements) {
    text += text.size() > 1 ? ", " : "";
    text += show(element);
  }
  return text + ")";
}

}  // namespace pirbridge
