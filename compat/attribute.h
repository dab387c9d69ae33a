#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "compat/checked_vector.h"
#include "compat/dtype.h"
#include "compat/quoted.h"

namespace pirbridge {

struct Complex {
  double real = 0;
  double imag = 0;
  bool operator==(const Complex&) const = default;
};

using Ints = CheckedVector<int64_t>;
using Floats = CheckedVector<double>;
using Strings = std::vector<std::string>;
using Complexes = CheckedVector<Complex>;

/// Numbered as PIR files number them.
enum class Place : uint8_t { Undefined = 0, Cpu = 1, Gpu = 2, Pinned = 3, Xpu = 4 };

/// An attribute's value in either format. Widths (i32 or i64, f32 or f64) belong to signatures, not to values.
class Attribute {
 public:
  enum class Kind : uint8_t { None, Bool, Int, Float, Complex, String, DType, Place, Ints, Floats, Complexes, Strings };

  Attribute() : value_() {}
  Attribute(bool value) : value_(value) {}
  Attribute(int value) : value_(int64_t{value}) {}
  Attribute(int64_t value) : value_(value) {}
  Attribute(double value) : value_(value) {}
  Attribute(Complex value);
  Attribute(const char* value);
  Attribute(std::string_view value);
  Attribute(std::string value);
  Attribute(DType value) : value_(value) {}
  Attribute(Place value) : value_(value) {}
  Attribute(Ints values);
  Attribute(Floats values);
  Attribute(Complexes values);
  Attribute(Strings values);
  Attribute(const Attribute& other);
  Attribute(Attribute&& other) noexcept;
  Attribute& operator=(const Attribute& other);
  Attribute& operator=(Attribute&& other) noexcept;
  ~Attribute() {
    if (holdsMemory()) {
      destroy();
    }
  }

  Kind kind() const { return static_cast<Kind>(value_.index()); }
  bool isNone() const { return kind() == Kind::None; }
  bool isList() const { return kind() >= Kind::Ints; }
  /// The length of a list; 1 for a single value, 0 for none.
  size_t size() const;

  // Each converts where nothing is lost (1 to true, 2.0 to 2, 3 to [3], the legacy code 5 to f32) and otherwise
  // refuses.
  bool asBool() const;
  int64_t asInt() const;
  double asFloat() const;
  Complex asComplex() const;
  const std::string& asString() const;
  DType asDType() const;
  Place asPlace() const;
  Ints asInts() const;
  Floats asFloats() const;
  Complexes asComplexes() const;
  Strings asStrings() const;

  /// The stored list or value without a copy; null for any other kind.
  template <typename T>
  const T* getIf() const {
    return std::get_if<T>(&value_);
  }

  /// Equal in meaning: numbers compare by value, and floats as float32, which is how legacy files store them.
  bool sameAs(const Attribute& other) const;

 private:
  using Stored = std::variant<std::monostate, bool, int64_t, double, Complex, std::string, DType, Place, Ints, Floats,
                              Complexes, Strings>;

  bool holdsMemory() const { return isList() || kind() == Kind::String; }
  void destroy() noexcept;

  // In a union, so that a number ends without the indirect call that a variant of this many types would make.
  union {
    Stored value_;  // NOLINT(readability-identifier-naming)
  };
};

/// As program text and messages write it: `true`, `1.5`, `"NCHW"`, `[1, 2]`, `f32`.
std::string show(const Attribute& attribute);

}  // namespace pirbridge
