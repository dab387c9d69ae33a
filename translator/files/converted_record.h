#pragma once

#include <string_view>

#include "translator/files/record.h"

namespace pirbridge::files {

/// The record of a dense tensor of real numbers, in memory, with its floats as float32 or its integers as int32.
/// `given` is the source of ranges without a path.
Record convertedRecord(const Record& record, DType dtype, std::string_view given);

}  // namespace pirbridge::files
