#include "translator/files/record.h"

#include <protozero/pbf_writer.hpp>

#include "compat/checked_arithmetic.h"
#include "compat/refusal.h"
#include "translator/files/foreign.h"
#include "translator/legacy/reader.h"

namespace pirbridge::files {
namespace {

/// Far above any real one: a descriptor is a dtype and a few dims.
constexpr uint64_t kMaxDescriptorSize = 1024;
constexpr uint64_t kMaxLodLevels = 64;

void readVersion(Cursor& cursor) {
  const uint64_t position = cursor.position();
  if (cursor.number(4) != 0) {
    const std::string what = position == 0 ? explainMisnamed(cursor.source().head(kTellingBytes)) : "";
    refuseIf(!what.empty(), "it holds no weights: it is {}", what);
    refuse("no tensor record starts at offset {}", position);
  }
}

void skipLod(Cursor& cursor) {
  const uint64_t levels = cursor.number(8);
  refuseIf(levels > kMaxLodLevels, "it claims {} LoD levels at offset {}; the limit is {}", levels,
           cursor.position() - 8, kMaxLodLevels);
  for (uint64_t level = 0; level < levels; ++level) {
    cursor.skip(cursor.number(8));
  }
}

void skipRows(Cursor& cursor) {
  const uint64_t rows = cursor.number(8);
  refuseIf(rows > cursor.remaining() / sizeof(int64_t), "it claims {} rows at offset {}, more than the file can hold",
           rows, cursor.position() - 8);
  // The height follows the rows.
  cursor.skip((rows + 1) * sizeof(int64_t));
}

Type readDescriptor(Cursor& cursor, Type::Kind kind) {
  const uint64_t position = cursor.position();
  const uint64_t size = cursor.number(4);
  refuseIf(size > kMaxDescriptorSize, "it claims a descriptor of {} bytes at offset {}", size, position);
  const std::string_view bytes = cursor.take(size);
  try {
    refuseIf(size == 0, "it has zeros in place of a tensor's description");
    legacy::TensorDesc descriptor = legacy::readTensorDesc(bytes);
    Type type = {kind, descriptor.dtype, std::move(descriptor.dims)};
    dataSizeOf(type);
    return type;
  } catch (const Refusal& refusal) {
    refuse("{}, at offset {}", refusal.what(), position);
  }
}

}  // namespace

uint64_t dataSizeOf(const Type& type) {
  refuseIf(type.dtype == DType::Undefined, "its dtype is not one that Paddle 3 stores");
  refuseIf(type.rank() > kMaxRank, "it has {} dims; Paddle allows {}", type.rank(), kMaxRank);
  int64_t size = byteSizeOf(type.dtype);
  for (const int64_t dim : type.dims) {
    const std::optional<int64_t> larger = checkedProduct(size, dim);
    if (dim < 0 || !larger) {
      refuse("no tensor has the dims {}", showDims(type.dims));
    }
    size = *larger;
  }
  return size;
}

Record readRecord(Cursor& cursor, Type::Kind kind) {
  const uint64_t start = cursor.position();
  readVersion(cursor);
  if (kind == Type::Kind::Rows) {
    skipRows(cursor);
  } else {
    skipLod(cursor);
  }
  readVersion(cursor);
  Record record = {readDescriptor(cursor, kind), {}};
  cursor.skip(dataSizeOf(record.type));
  record.pieces.push_back(
      {.kind = Piece::Kind::Range, .path = cursor.source().path(), .offset = start, .size = cursor.position() - start});
  return record;
}

std::string recordHeader(const Type& type) {
  std::string descriptor;
  protozero::pbf_writer writer(descriptor);
  writer.add_enum(1, legacyCodeOf(type.dtype));
  for (const int64_t dim : type.dims) {
    writer.add_int64(2, dim);
  }
  // A version, the count of LoD levels and another version, all zero.
  std::string header(sizeof(uint32_t) + sizeof(uint64_t) + sizeof(uint32_t), '\0');
  const auto size = static_cast<uint32_t>(descriptor.size());
  header.append(reinterpret_cast<const char*>(&size), sizeof(size));
  return header + descriptor;
}

Record placeholderRecord() {
  const Type type = Type::dense(DType::F32, {1});
  return {type, {{.bytes = recordHeader(type) + std::string(sizeof(float), '\0')}}};
}

}  // namespace pirbridge::files
