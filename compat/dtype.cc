#include "compat/dtype.h"

#include <array>

namespace pirbridge {
namespace {

struct Facts {
  DType dtype;
  std::string_view name;
  std::string_view longName;
  int legacyCode;
  int bytes;
};

constexpr std::array<Facts, 13> kFacts = {{
    {DType::Undefined, "undefined", "Undefined(ALL_DTYPE)", -1, 0},
    {DType::Bool, "bool", "bool", 0, 1},
    {DType::I8, "i8", "int8", 21, 1},
    {DType::U8, "u8", "uint8", 20, 1},
    {DType::I16, "i16", "int16", 1, 2},
    {DType::I32, "i32", "int32", 2, 4},
    {DType::I64, "i64", "int64", 3, 8},
    {DType::F16, "f16", "float16", 4, 2},
    {DType::BF16, "bf16", "bfloat16", 22, 2},
    {DType::F32, "f32", "float32", 5, 4},
    {DType::F64, "f64", "float64", 6, 8},
    {DType::C64, "c64", "complex64", 23, 8},
    {DType::C128, "c128", "complex128", 24, 16},
}};

const Facts& factsOf(DType dtype) { return kFacts[static_cast<size_t>(dtype)]; }

}  // namespace

std::string_view nameOf(DType dtype) { return factsOf(dtype).name; }
std::string_view longNameOf(DType dtype) { return factsOf(dtype).longName; }
int legacyCodeOf(DType dtype) { return factsOf(dtype).legacyCode; }
int byteSizeOf(DType dtype) { return factsOf(dtype).bytes; }

std::optional<DType> dtypeNamed(std::string_view name) {
  for (const Facts& facts : kFacts) {
    if (facts.name == name || facts.longName == name) {
      return facts.dtype;
    }
  }
  return std::nullopt;
}

std::optional<DType> dtypeOfLegacyCode(int64_t code) {
  for (const Facts& facts : kFacts) {
    if (facts.legacyCode == code) {
      return facts.dtype;
    }
  }
  return std::nullopt;
}

bool isInteger(DType dtype) { return dtype >= DType::I8 && dtype <= DType::I64; }
bool isFloating(DType dtype) { return dtype >= DType::F16 && dtype <= DType::F64; }
bool isComplex(DType dtype) { return dtype >= DType::C64; }

DType realOf(DType dtype) {
  if (!isComplex(dtype)) {
    return dtype;
  }
  return dtype == DType::C64 ? DType::F32 : DType::F64;
}

DType complexOf(DType dtype) { return realOf(dtype) == DType::F64 ? DType::C128 : DType::C64; }

}  // namespace pirbridge
