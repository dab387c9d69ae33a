#include "compat/loader/arena.h"

#include <cstring>

#include "compat/refusal.h"

namespace pirbridge::compat {
namespace {

// Many times the built-in table. Pages that are never touched cost nothing.
constexpr size_t kCapacity = size_t{32} << 20U;
constexpr size_t kAlignment = 8;

}  // namespace

Arena::Arena() : memory_(static_cast<char*>(std::calloc(kCapacity, 1)), std::free) {
  if (!memory_) {
    throw std::bad_alloc();
  }
}

void* Arena::allocate(size_t size) {
  refuseIf(size > kCapacity - used_, "the rules take more than {} MB", kCapacity >> 20U);
  char* start = memory_.get() + used_;
  used_ += (size + kAlignment - 1) / kAlignment * kAlignment;
  return start;
}

void* Arena::allocateRecords(std::span<const bool> isUsed, size_t count) {
  records_.push_back({used_, count, isUsed});
  return allocate(isUsed.size() * count);
}

std::string Arena::bytes() const {
  std::string bytes(memory_.get(), used_);
  for (const auto& [start, count, isUsed] : records_) {
    for (size_t at = 0; at < count * isUsed.size(); ++at) {
      if (!isUsed[at % isUsed.size()]) {
        bytes[start + at] = 0;
      }
    }
  }
  return bytes;
}

Text Arena::text(std::string_view text) {
  if (text.empty()) {
    return {};
  }
  if (const auto known = texts_.find(text); known != texts_.end()) {
    return known->second;
  }
  const Text stored(static_cast<char*>(std::memcpy(allocate(text.size()), text.data(), text.size())), text.size());
  texts_.emplace(stored.view(), stored);
  return stored;
}

List<Text> Arena::texts(const Strings& texts) {
  std::vector<Text> stored;
  stored.reserve(texts.size());
  for (const std::string& each : texts) {
    stored.push_back(text(each));
  }
  return list(stored);
}

Literal Arena::literal(const Attribute& value) {
  Literal literal;
  literal.kind = value.kind();
  switch (value.kind()) {
    case Attribute::Kind::Bool:
    case Attribute::Kind::Int:
    case Attribute::Kind::Ints:
      literal.ints = list(value.asInts());
      break;
    case Attribute::Kind::Float:
    case Attribute::Kind::Floats:
      literal.floats = list(value.asFloats());
      break;
    case Attribute::Kind::String:
    case Attribute::Kind::Strings:
      literal.strings = texts(value.asStrings());
      break;
    default:
      break;
  }
  return literal;
}

}  // namespace pirbridge::compat
