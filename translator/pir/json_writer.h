#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "translator/pir/program.h"

namespace pirbridge::pir {

/// The program in the format of its release. If `fileIds` is given, it gets each value's id in the file, by Value::id,
/// and 0 for a value that is not in the program. Refuses a program that readJson() would refuse for its size.
std::string writeJson(const Program& program, std::vector<int64_t>* fileIds = nullptr);

}  // namespace pirbridge::pir
