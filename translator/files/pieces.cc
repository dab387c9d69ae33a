#include "translator/files/pieces.h"

#include <algorithm>
#include <functional>

#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/files/paths.h"

namespace pirbridge::files {
namespace {

constexpr uint64_t kChunkSize = uint64_t{1} << 18;

using Sink = std::function<void(std::string_view)>;

/// Keeps the last source open, since pieces that follow each other mostly share one.
class Sources {
 public:
  explicit Sources(std::string_view given) : given_(given), last_(Source::over(given)) {}

  const Source& of(const Piece& piece) {
    if (piece.path != last_.path()) {
      last_ = piece.path.empty() ? Source::over(given_) : Source::open(piece.path);
    }
    if (piece.offset + piece.size > last_.size()) {
      refuse("{} is shorter than when it was translated", last_.name());
    }
    return last_;
  }

 private:
  std::string_view given_;
  Source last_;
};

/// Turns the UTF-8 characters U+0000 to U+00FF into bytes, chunk by chunk.
class Narrowing {
 public:
  void apply(std::string& chunk) {
    // Tensor data is as good as random, so a branch on each byte would be mispredicted half the time.
    size_t size = 0;
    unsigned lead = lead_;
    bool damaged = false;
    for (const unsigned char byte : chunk) {
      const bool isLead = (byte & 0xFEU) == 0xC2;
      const bool isTrail = (byte & 0xC0U) == 0x80;
      damaged |= (isTrail != (lead != 0)) | ((byte >= 0xC0) & !isLead);
      chunk[size] = static_cast<char>(byte | ((lead & 1U) << 6));
      size += static_cast<size_t>(!isLead);
      lead = byte * static_cast<unsigned>(isLead);
    }
    chunk.resize(size);
    lead_ = lead;
    damaged_ = damaged_ || damaged;
    count_ += size;
  }

  bool gaveExactly(uint64_t count) const { return !damaged_ && lead_ == 0 && count_ == count; }

 private:
  /// The first byte of a character whose second is yet to come.
  unsigned lead_ = 0;
  bool damaged_ = false;
  uint64_t count_ = 0;
};

/// Gives a piece's bytes to the sink, chunk by chunk, leaving out the first `done` of a range.
void stream(const Piece& piece, uint64_t done, Sources& sources, const Sink& sink) {
  if (piece.kind == Piece::Kind::Literal) {
    sink(piece.bytes);
    return;
  }
  Narrowing narrowing;
  for (; done < piece.size; done += kChunkSize) {
    std::string chunk = sources.of(piece).read(piece.offset + done, std::min(kChunkSize, piece.size - done));
    if (piece.kind == Piece::Kind::Utf8Range) {
      narrowing.apply(chunk);
    }
    sink(chunk);
  }
  if (piece.kind == Piece::Kind::Utf8Range && !narrowing.gaveExactly(piece.decodedSize)) {
    refuse("the array at offset {} of {} is damaged", piece.offset, sources.of(piece).name());
  }
}

/// Says how far it got. Reading and writing the rest also reports a real failure.
uint64_t copyInKernel(const Source& source, const Piece& piece, const platform::Handle& file,
                      const std::function<void(uint64_t)>& advance) {
  constexpr uint64_t kBetweenReports = uint64_t{64} << 20;
  uint64_t done = 0;
  while (source.handle() && done < piece.size) {
    const uint64_t count =
        file.copyFrom(source.handle(), piece.offset + done, std::min(piece.size - done, kBetweenReports));
    if (count == 0) {
      break;
    }
    done += count;
    advance(count);
  }
  return done;
}

bool continues(const Piece& first, const Piece& second) {
  return first.kind == Piece::Kind::Range && second.kind == Piece::Kind::Range && first.path == second.path &&
         first.offset + first.size == second.offset;
}

}  // namespace

std::vector<Piece> piecesOf(std::span<const Weight> weights) {
  std::vector<Piece> pieces;
  for (const Weight& weight : weights) {
    for (const Piece& piece : weight.pieces) {
      if (!pieces.empty() && continues(pieces.back(), piece)) {
        pieces.back().size += piece.size;
      } else {
        pieces.push_back(piece);
      }
    }
  }
  return pieces;
}

Piece wholeFile(const std::string& path) {
  return {.kind = Piece::Kind::Range, .path = path, .size = Source::open(path).size()};
}

void writePieces(std::span<const Piece> pieces, const platform::Handle& file, const std::string& path,
                 std::string_view given, const Progress& progress) {
  Sources sources(given);
  uint64_t total = 0;
  for (const Piece& piece : pieces) {
    total += piece.bytes.size() + (piece.kind == Piece::Kind::Utf8Range ? piece.decodedSize : piece.size);
  }
  uint64_t written = 0;
  const auto advance = [&](uint64_t count) {
    written += count;
    if (progress) {
      progress(path, written, total);
    }
  };
  const Sink sink = [&](std::string_view bytes) {
    writeAll(file, bytes, path);
    advance(bytes.size());
  };
  for (const Piece& piece : pieces) {
    const uint64_t done = piece.kind == Piece::Kind::Range ? copyInKernel(sources.of(piece), piece, file, advance) : 0;
    stream(piece, done, sources, sink);
  }
}

std::string joinPieces(std::span<const Piece> pieces, std::string_view given) {
  Sources sources(given);
  std::string joined;
  for (const Piece& piece : pieces) {
    stream(piece, 0, sources, [&](std::string_view bytes) { joined += bytes; });
  }
  return joined;
}

bool fileHolds(const std::string& path, std::span<const Piece> pieces) {
  const Source file = Source::open(path);
  if (pieces.size() == 1 && pieces[0].kind == Piece::Kind::Range && isSameFile(pieces[0].path, path)) {
    return pieces[0].size == file.size();
  }
  Sources sources({});
  Cursor cursor(file);
  bool same = true;
  const Sink sink = [&](std::string_view bytes) {
    same = same && bytes.size() <= cursor.remaining() && cursor.take(bytes.size()) == bytes;
  };
  for (size_t index = 0; same && index < pieces.size(); ++index) {
    stream(pieces[index], 0, sources, sink);
  }
  return same && cursor.remaining() == 0;
}

}  // namespace pirbridge::files
