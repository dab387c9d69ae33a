#include "translator/infermeta/content.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace pirbridge {
namespace {

bool isSmall(const Type& type) {
  const auto isShort = [](int64_t dim) { return isKnown(dim) && dim <= kLongestContent; };
  return type.kind == Type::Kind::Dense && std::ranges::all_of(type.dims, isShort) &&
         product(type.dims) <= kLongestContent;
}

std::optional<int64_t> exactInteger(double number) {
  const bool isExact = number == std::trunc(number) && std::abs(number) < 0x1p63;
  return isExact ? std::optional(static_cast<int64_t>(number)) : std::nullopt;
}

std::optional<int64_t> stored(std::optional<int64_t> number, DType dtype) {
  if (!number || dtype == DType::I64) {
    return number;
  }
  if (dtype == DType::Bool) {
    return *number != 0 ? 1 : 0;
  }
  const int64_t bound = int64_t{1} << ((byteSizeOf(dtype) * 8) - 1);
  return *number >= (dtype == DType::U8 ? 0 : -bound) && *number < bound ? number : std::nullopt;
}

std::span<pir::Value* const> combinedIn(const pir::Value& list) {
  const pir::Op* combine = pir::makerNamed(&list, "builtin.combine");
  return combine == nullptr ? std::span<pir::Value* const>() : std::span<pir::Value* const>(combine->operands);
}

}  // namespace

bool holdsFewInts(const Type& type) { return (isInteger(type.dtype) || type.dtype == DType::Bool) && isSmall(type); }

std::vector<const pir::Value*> valuesIn(const pir::Value& list) {
  const std::span<pir::Value* const> values = combinedIn(list);
  return {values.begin(), values.end()};
}

std::optional<PartialInts> intsIn(const pir::Value& value) {
  if (value.type.kind == Type::Kind::List) {
    const std::span<pir::Value* const> values = combinedIn(value);
    PartialInts all(values.empty() ? value.type.elements.size() : 0);
    for (const pir::Value* each : values) {
      // Paddle takes one element from each, so one of unknown size counts as one.
      const PartialInts some = each == nullptr ? PartialInts(1) : intsIn(*each).value_or(PartialInts(1));
      all.insert(all.end(), some.begin(), some.end());
    }
    return all;
  }
  if (!value.content.ints.empty()) {
    return value.content.ints;
  }
  if (!isSmall(value.type)) {
    return std::nullopt;
  }
  PartialInts ints(product(value.type.dims));
  if (value.content.floats.size() == ints.size()) {
    std::ranges::transform(value.content.floats, ints.begin(), exactInteger);
  }
  return ints;
}

std::optional<Floats> floatsIn(const pir::Value& value) {
  if (!value.content.floats.empty()) {
    return value.content.floats;
  }
  const std::optional<PartialInts> ints = intsIn(value);
  if (!ints || std::ranges::count(*ints, std::optional<int64_t>()) > 0) {
    return std::nullopt;
  }
  Floats floats;
  floats.reserve(ints->size());
  for (const std::optional<int64_t>& element : *ints) {
    floats.push_back(static_cast<double>(*element));
  }
  return floats;
}

bool restsOnDims(const pir::Value& value) {
  const auto rests = [](const pir::Value* each) { return each != nullptr && each->content.fromDims; };
  return value.content.fromDims ||
         (value.type.kind == Type::Kind::List && std::ranges::any_of(combinedIn(value), rests));
}

pir::Content contentOf(const Type& type, const Attribute& values) {
  pir::Content content;
  const bool isComplexValue = values.kind() == Attribute::Kind::Complex || values.kind() == Attribute::Kind::Complexes;
  if (!isSmall(type) || isComplexValue || values.size() == 0) {
    return content;
  }
  const size_t count = product(type.dims);
  if (values.size() != count && values.isList()) {
    return content;
  }
  if (type.dtype == DType::F32 || type.dtype == DType::F64) {
    content.floats = values.asFloats();
    for (double& element : content.floats) {
      element = type.dtype == DType::F32 ? static_cast<float>(element) : element;
    }
    content.floats.resize(count, double{content.floats.front()});
  } else if (holdsFewInts(type)) {
    if (values.kind() == Attribute::Kind::Float || values.kind() == Attribute::Kind::Floats) {
      std::ranges::transform(values.asFloats(), std::back_inserter(content.ints), exactInteger);
    } else {
      const Ints ints = values.asInts();
      content.ints.assign(ints.begin(), ints.end());
    }
    for (std::optional<int64_t>& element : content.ints) {
      element = stored(element, type.dtype);
    }
    content.ints.resize(count, std::optional(content.ints.front()));
  }
  return content;
}

}  // namespace pirbridge
