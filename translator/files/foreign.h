#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pirbridge::files {

/// So many of a file's first bytes are enough for the functions here.
inline constexpr size_t kTellingBytes = 4096;

/// What a file is that people take for a Paddle model or its weights, and what to do about it. Empty if its first
/// bytes do not tell.
std::string_view explainForeign(std::string_view head);

/// Whether no byte is much more frequent than the others, as some are in programs and in weights. That holds of
/// compressed files too, so explainForeign() comes first.
bool looksEncrypted(std::string_view head);

/// What a file is that was named as a program or as weights and is none: what explainForeign() knows, an image, text,
/// and last of all encrypted. Empty if its first bytes do not tell.
std::string explainMisnamed(std::string_view head);

/// Refuses a file that explainForeign() knows.
void refuseIfForeign(const std::string& path);

}  // namespace pirbridge::files
