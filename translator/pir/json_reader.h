#pragma once

#include <cstddef>
#include <string_view>

#include "translator/pir/program.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::pir {

inline constexpr size_t kMaxJsonBytes = size_t{256} << 20U;
/// Of arrays and objects. A region costs six levels.
inline constexpr int kMaxJsonDepth = 400;
/// An op takes about 60.
inline constexpr size_t kMaxJsonValues = 8'000'000;

/// Reads PIR of formats 1 to 4, and refuses a damaged file or one beyond the limits above with the cause. Each op has
/// its signature's operands, attributes and results, and each operand is in scope; types are as the file declares them.
/// The program points into `table`. `fileIds` gets each value's id in the text, by Value::id.
Program readJson(std::string_view text, const compat::Table& table, std::vector<int64_t>* fileIds = nullptr);

}  // namespace pirbridge::pir
