#include "translator/files/converted_record.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <string>
#include <utility>

#include "compat/refusal.h"
#include "translator/files/pieces.h"

namespace pirbridge::files {
namespace {

float fromFloat16(uint16_t bits) {
  constexpr unsigned kFractionBits = 10;
  constexpr unsigned kLeadingOne = 1U << kFractionBits;
  constexpr int kLargestExponent = 31;
  constexpr int kExponentOfLastBit = -25;
  const int exponent = static_cast<int>(bits >> kFractionBits) % (kLargestExponent + 1);
  const unsigned fraction = bits % kLeadingOne;
  float size = fraction == 0 ? INFINITY : NAN;
  if (exponent < kLargestExponent) {
    const unsigned digits = exponent == 0 ? 2 * fraction : kLeadingOne + fraction;
    size = std::ldexp(static_cast<float>(digits), exponent + kExponentOfLastBit);
  }
  return std::bit_cast<int16_t>(bits) < 0 ? -size : size;
}

float fromBFloat16(uint16_t bits) { return std::bit_cast<float>(uint32_t{bits} << 16U); }

template <typename From, typename Convert>
std::string convertEach(std::string_view data, const Convert& convert) {
  std::string converted;
  converted.reserve(data.size() / sizeof(From) * sizeof(convert(From())));
  for (size_t offset = 0; offset < data.size(); offset += sizeof(From)) {
    From element;
    std::memcpy(&element, data.data() + offset, sizeof(From));
    const auto result = convert(element);
    converted.append(reinterpret_cast<const char*>(&result), sizeof(result));
  }
  return converted;
}

std::string convertedData(std::string_view data, DType dtype) {
  const auto toInt32 = [](auto element) { return int32_t{element}; };
  switch (dtype) {
    case DType::F16:
      return convertEach<uint16_t>(data, fromFloat16);
    case DType::BF16:
      return convertEach<uint16_t>(data, fromBFloat16);
    case DType::F64:
      return convertEach<double>(data, [](double element) { return static_cast<float>(element); });
    case DType::Bool:
    case DType::U8:
      return convertEach<uint8_t>(data, toInt32);
    case DType::I8:
      return convertEach<int8_t>(data, toInt32);
    case DType::I16:
      return convertEach<int16_t>(data, toInt32);
    default:
      refuse("a parameter of {} cannot be stored in another dtype", nameOf(dtype));
  }
}

}  // namespace

Record convertedRecord(const Record& record, DType dtype, std::string_view given) {
  Record converted = {record.type.withDType(dtype), {}};
  if (!record.pieces.empty()) {
    const std::string bytes = joinPieces(record.pieces, given);
    const std::string_view data = std::string_view(bytes).substr(bytes.size() - dataSizeOf(record.type));
    converted.pieces = {{.bytes = recordHeader(converted.type) + convertedData(data, record.type.dtype)}};
  }
  return converted;
}

}  // namespace pirbridge::files
