#pragma once

#include <string>

#include "translator/pir/program.h"

namespace pirbridge::pir {

/// The program for people to read, one op a line: `%3: f32[?,4] = matmul(%1, %2) transpose_x=false ...`.
/// `_` is an absent operand or result. Left out are a place that is no device, and a `shape` or `dtype` that repeats
/// the type of the only result. Values are numbered as they come, or by the `fileIds` that readJson() gave.
std::string toText(const Program& program, const std::vector<int64_t>* fileIds = nullptr);

}  // namespace pirbridge::pir
