#pragma once

// The limits of a legacy program. The reader and the writer both keep to them, so what is written can be read again.
// docs/limits.md states them.

#include <cstddef>

namespace pirbridge::legacy {

inline constexpr size_t kLargestProgram = size_t{512} << 20U;
inline constexpr size_t kMostOps = 2'000'000;
inline constexpr size_t kMostVars = 4'000'000;
/// Of variables, in the slots of all ops together.
inline constexpr size_t kMostMentions = 16'000'000;
inline constexpr size_t kMostBlocks = 1'000'000;
inline constexpr int kDeepestBlock = 100;
inline constexpr size_t kMostOpVersions = 4096;
// Of one op.
inline constexpr size_t kMostSlots = 64;
inline constexpr size_t kMostAttrs = 4096;

}  // namespace pirbridge::legacy
