#include "translator/output/stamp.h"

#include <sys/stat.h>

#include <array>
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

void stamp(int descriptor) {
  struct stat status = {};
  if (::fstat(descriptor, &status) != 0) {
    return;
  }
  timespec time = status.st_mtim;
  // `make` warns of a time in the future.
  time.tv_sec -= nanosecondsFor(status.st_size, time.tv_sec) > time.tv_nsec ? 1 : 0;
  time.tv_nsec = nanosecondsFor(status.st_size, time.tv_sec);
  const std::array<timespec, 2> times = {timespec{0, UTIME_OMIT}, time};
  ::futimens(descriptor, times.data());
}

bool isStamped(const std::string& path) {
  struct stat status = {};
  return ::stat(path.c_str(), &status) == 0 &&
         status.st_mtim.tv_nsec == nanosecondsFor(status.st_size, status.st_mtim.tv_sec);
}

}  // namespace pirbridge::output
