#include "tests/support/sample.h"

#include <bit>
#include <cmath>
#include <random>

#include "translator/legacy/writer.h"

namespace pirbridge::test {
namespace {

template <typename T>
void append(std::string& bytes, T value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void appendInteger(std::string& bytes, DType dtype, int64_t value) {
  static_assert(std::endian::native == std::endian::little);
  bytes.append(reinterpret_cast<const char*>(&value), byteSizeOf(dtype));
}

void appendReal(std::string& bytes, DType dtype, double value) {
  switch (dtype) {
    case DType::F16:
      return append(bytes, static_cast<_Float16>(value));
    case DType::BF16:
      return append(bytes, static_cast<uint16_t>(std::bit_cast<uint32_t>(static_cast<float>(value)) >> 16U));
    case DType::F32:
      return append(bytes, static_cast<float>(value));
    case DType::F64:
      return append(bytes, value);
    default:
      return appendInteger(bytes, dtype, static_cast<int64_t>(std::floor(value)));
  }
}

std::pair<double, double> defaultRange(DType dtype) {
  if (dtype == DType::Bool) {
    return {0, 2};
  }
  return isInteger(dtype) ? std::pair{0.0, 3.0} : std::pair{-1.0, 1.0};
}

std::string drawn(const Sample& sample) {
  std::seed_seq seed(sample.name.begin(), sample.name.end());
  std::mt19937 generator(seed);
  const auto [low, high] = sample.range.value_or(defaultRange(sample.dtype));
  std::string bytes;
  for (int64_t left = sample.elementCount() * (isComplex(sample.dtype) ? 2 : 1); left > 0; --left) {
    // The standard fixes the generator's numbers, but not those of its distributions.
    appendReal(bytes, realOf(sample.dtype), low + ((high - low) * std::ldexp(generator(), -32)));
  }
  return bytes;
}

std::string listed(const Sample& sample) {
  std::string bytes;
  if (isComplex(sample.dtype)) {
    for (const Complex& value : sample.elements.asComplexes()) {
      appendReal(bytes, realOf(sample.dtype), value.real);
      appendReal(bytes, realOf(sample.dtype), value.imag);
    }
  } else if (isFloating(sample.dtype)) {
    for (const double value : sample.elements.asFloats()) {
      appendReal(bytes, sample.dtype, value);
    }
  } else {
    for (const int64_t value : sample.elements.asInts()) {
      appendInteger(bytes, sample.dtype, value);
    }
  }
  return bytes;
}

}  // namespace

int64_t Sample::elementCount() const {
  int64_t count = 1;
  for (const int64_t dim : dims) {
    count *= dim;
  }
  return count;
}

std::string Sample::bytes() const { return elements.isNone() ? drawn(*this) : listed(*this); }

std::string Sample::record() const {
  std::string record;
  append<uint32_t>(record, 0);
  if (isRows) {
    const int64_t height = dims.at(0);
    append(record, height);
    for (int64_t row = 0; row < height; ++row) {
      append(record, row);
    }
    append(record, height);
  } else {
    append<uint64_t>(record, lod.size());
    for (const Ints& level : lod) {
      append<uint64_t>(record, level.size() * sizeof(uint64_t));
      for (const int64_t offset : level) {
        append(record, offset);
      }
    }
  }
  const std::string description = legacy::writeTensorDesc(dtype, dims);
  append<uint32_t>(record, 0);
  append(record, static_cast<int32_t>(description.size()));
  return record + description + bytes();
}

}  // namespace pirbridge::test
