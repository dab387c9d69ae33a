#include "tests/fuzz/support/dice.h"

#include <array>
#include <cmath>

namespace pirbridge::fuzz {

int64_t Dice::near(int64_t value) {
  constexpr auto kEdges = std::to_array<int64_t>({9, 10, 64, 1000, 65536, 1 << 20, 1 << 30, INT32_MAX, INT32_MIN,
                                                  int64_t{1} << 32, int64_t{1} << 39, INT64_MAX, INT64_MIN});
  if (oneIn(4)) {
    return pick(kEdges);
  }
  const int64_t small = static_cast<int64_t>(below(9)) - 3;
  return oneIn(3) ? (value % INT32_MAX) + small : small;
}

double Dice::near(double value) {
  constexpr auto kEdges = std::to_array<double>({0, 1, -1, 0.5, 2, 1e-30, 1e9, 1e18, -1e30, 1e300, INFINITY, NAN});
  return oneIn(4) ? value * 3 : pick(kEdges);
}

std::string Dice::near(const std::string& text) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"",     "NCHW",     "NHWC",   "NCDHW",     "NDHWC",     "NCL",     "NLC",     "SAME",    "VALID",
       "max",  "avg",      "sum",    "mean",      "none",      "SUM",     "MAX",     "LAST",    "relu",
       "tanh", "nearest",  "linear", "bilinear",  "trilinear", "reflect", "channel", "element", "LSTM",
       "GRU",  "i...,i->", "1e99",   "a\"\n\x1b", "\xff",      "../a"});
  if (text.empty() || oneIn(2)) {
    return std::string(pick(kWords));
  }
  return std::string(text).replace(below(text.size()), below(2), below(2), pick(text));
}

Attribute Dice::near(const Attribute& value) {
  switch (value.kind()) {
    case Attribute::Kind::Bool:
      return !value.asBool();
    case Attribute::Kind::Int:
      return near(value.asInt());
    case Attribute::Kind::Float:
      return near(value.asFloat());
    case Attribute::Kind::String:
      return near(value.asString());
    case Attribute::Kind::DType:
      return dtype();
    case Attribute::Kind::Ints:
      return nearList(value.asInts());
    case Attribute::Kind::Floats:
      return nearList(value.asFloats());
    case Attribute::Kind::Strings:
      return nearList(value.asStrings());
    default:
      return value;
  }
}

DType Dice::dtype() { return static_cast<DType>(1 + below(static_cast<size_t>(DType::C128))); }

}  // namespace pirbridge::fuzz
