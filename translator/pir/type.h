#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "compat/attribute.h"
#include "compat/dtype.h"

namespace pirbridge {

/// A dimension that is known only at run time.
inline constexpr int64_t kUnknown = -1;
/// Paddle's own limit.
inline constexpr int kMaxRank = 9;
/// Far above any real one, and low enough that sums of dims cannot overflow.
inline constexpr int64_t kMaxDim = int64_t{1} << 40U;
/// Of a list of tensors.
inline constexpr int64_t kMaxListLength = 65'536;

struct Type {
  /// None is the type of an absent result. The last three carry values from a forward region to its gradient.
  enum class Kind : uint8_t { None, Dense, Rows, Array, List, Stack, Inlet, Outlet };

  Kind kind = Kind::None;
  DType dtype = DType::Undefined;
  /// For an Array, those of its elements.
  Ints dims = {};
  /// For a List.
  std::vector<Type> elements = {};

  static Type dense(DType dtype, Ints dims);
  static Type list(std::vector<Type> elements);

  bool isNone() const { return kind == Kind::None; }
  int rank() const { return static_cast<int>(dims.size()); }
  Type withDims(Ints otherDims) const;
  Type withDType(DType otherDType) const;

  bool operator==(const Type& other) const;
};

/// Whether a value can have this type.
bool isPossible(const Type& type);
/// Why no value can have this type; empty if one can.
std::string faultOf(const Type& type);

/// `f32[?,3]`, `rows<f32[10,4]>`, `array<f32[2]>`, `(f32[2], f32[3])`, `none`.
std::string show(const Type& type);
/// `[?,3]`.
std::string showDims(const Ints& dims);

/// A type, dims or an attribute in a message. It only views them, so that a message which is never shown costs nothing.
template <typename T>
struct Shown {
  const T& value;
};

template <typename T>
Shown<T> shown(const T& value) {
  return {value};
}

}  // namespace pirbridge

template <typename T>
struct fmt::formatter<pirbridge::Shown<T>> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static auto format(pirbridge::Shown<T> shown, format_context& context) {
    if constexpr (std::is_same_v<T, pirbridge::Ints>) {
      return fmt::format_to(context.out(), "{}", pirbridge::showDims(shown.value));
    } else {
      return fmt::format_to(context.out(), "{}", pirbridge::show(shown.value));
    }
  }
};
