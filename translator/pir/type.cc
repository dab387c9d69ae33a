#include "translator/pir/type.h"

#include <fmt/core.h>

#include <algorithm>

namespace pirbridge {
namespace {

constexpr auto isPossibleDim = [](int64_t dim) { return dim >= kUnknown && dim <= kMaxDim; };

}  // namespace

Type Type::dense(DType dtype, Ints dims) { return {Kind::Dense, dtype, std::move(dims)}; }
Type Type::list(std::vector<Type> elements) { return {Kind::List, DType::Undefined, {}, std::move(elements)}; }
Type Type::withDims(Ints otherDims) const { return {kind, dtype, std::move(otherDims)}; }
Type Type::withDType(DType otherDType) const { return {kind, otherDType, dims}; }

bool Type::operator==(const Type& other) const {
  return kind == other.kind && dtype == other.dtype && dims == other.dims && elements == other.elements;
}

bool isPossible(const Type& type) {
  return type.rank() <= kMaxRank && std::ranges::all_of(type.dims, isPossibleDim) &&
         (type.elements.empty() ||
          (type.elements.size() <= kMaxListLength && std::ranges::all_of(type.elements, isPossible)));
}

std::string faultOf(const Type& type) {
  if (type.rank() > kMaxRank) {
    return fmt::format("a tensor cannot have rank {}", type.rank());
  }
  if (!std::ranges::all_of(type.dims, isPossibleDim)) {
    return fmt::format("a tensor cannot have the dims {}", showDims(type.dims));
  }
  if (type.elements.size() > kMaxListLength) {
    return fmt::format("a list cannot have {} tensors; the limit is {}", type.elements.size(), kMaxListLength);
  }
  for (const Type& element : type.elements) {
    if (std::string fault = faultOf(element); !fault.empty()) {
      return fault;
    }
  }
  return {};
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
