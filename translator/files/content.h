#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pirbridge/options.h"

namespace pirbridge::files {

inline constexpr std::string_view kCheckpointAlone =
    "a checkpoint, which holds weights and no program; if no .pdmodel was saved with it, load it into the network's "
    "Python code and export that with paddle.jit.save";

/// What a file's first bytes say that it is.
enum class Content { Empty, LegacyProgram, PirProgram, Records, Pickle, Unknown };

Content contentOf(std::string_view bytes);
/// Unknown for a file that cannot be read.
Content contentOfFile(const std::string& path);

/// None for anything but a program.
std::optional<Format> formatOf(Content content);
/// ".pdmodel" or ".json".
std::string_view extensionOf(Format format);

/// The format to read a program's bytes as. Refuses what is plainly no program, saying what it is.
Format requireProgram(std::string_view bytes);

/// Refuses a file beyond its format's limit without reading it.
std::string readProgramBytes(const std::string& path);

}  // namespace pirbridge::files
