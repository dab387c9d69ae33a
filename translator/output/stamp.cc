#include "translator/output/stamp.h"

#include <cstdint>

namespace pirbridge::output {
namespace {

/// In steps of 100 ns, which NTFS keeps too. Never 0, which is what a coarse clock gives every file.
int64_t nanosecondsFor(uint64_t size, uint64_t second) {
  constexpr uint64_t kOdd = 0x9e3779b97f4a7c15;
  constexpr uint64_t kSteps = 10'000'000;
  const uint64_t mixed = (((size * kOdd) ^ second) * kOdd) >> 32U;
  return static_cast<int64_t>((mixed % (kSteps - 1)) + 1) * 100;
}

}  // namespace

void stamp(const platform::Handle& file) {
  const std::optional<platform::FileStatus> status = file.status();
  if (!status) {
    return;
  }
  platform::FileTime time = status->modified;
  // `make` warns of a time in the future.
  time.second -= nanosecondsFor(status->size, time.second) > time.nanosecond ? 1 : 0;
  time.nanosecond = nanosecondsFor(status->size, time.second);
  file.setModified(time);
}

bool isStamped(const std::string& path) {
  const std::optional<platform::FileStatus> status = platform::statusOf(path);
  return status && status->modified.nanosecond == nanosecondsFor(status->size, status->modified.second);
}

}  // namespace pirbridge::output
