#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace pirbridge {

/// Called again and again while a file is written, the last time with `done` equal to `total` bytes.
using Progress = std::function<void(const std::string& path, uint64_t done, uint64_t total)>;

}  // namespace pirbridge
