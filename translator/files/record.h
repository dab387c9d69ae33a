#pragma once

// Paddle's tensor stream format, which is the same for both program formats.

#include <cstdint>
#include <string>
#include <vector>

#include "pirbridge/result.h"
#include "translator/files/file.h"
#include "translator/pir/type.h"

namespace pirbridge::files {

/// A stored tensor: its type, and where the bytes of its record are.
struct Record {
  /// None if there is no record.
  Type type;
  std::vector<Piece> pieces;
};

/// Reads the header of the Dense or Rows record at the cursor, and skips its data.
Record readRecord(Cursor& cursor, Type::Kind kind);

/// What precedes the elements in the record of a dense tensor without LoD.
std::string recordHeader(const Type& type);

/// The record of ForwardResult::placeholder: one float32 zero.
Record placeholderRecord();

/// Refuses a negative dim, and a size that overflows.
uint64_t dataSizeOf(const Type& type);

}  // namespace pirbridge::files
