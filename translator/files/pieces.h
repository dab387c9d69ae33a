#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/progress.h"
#include "pirbridge/result.h"
#include "translator/platform/handle.h"

namespace pirbridge::files {

/// The pieces of a combined weights file, with adjacent ranges merged so that each is one copy.
std::vector<Piece> piecesOf(std::span<const Weight> weights);

Piece wholeFile(const std::string& path);

/// Streams the pieces to an open file, which messages call `path`. `given` is the source of ranges without a path.
void writePieces(std::span<const Piece> pieces, const platform::Handle& file, const std::string& path,
                 std::string_view given = {}, const Progress& progress = {});

/// What writePieces() would write.
std::string joinPieces(std::span<const Piece> pieces, std::string_view given);

/// Whether the file at `path` already is what the pieces would write.
bool fileHolds(const std::string& path, std::span<const Piece> pieces);

}  // namespace pirbridge::files
