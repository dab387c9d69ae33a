#include "translator/files/content.h"

#include <algorithm>
#include <array>

#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/files/foreign.h"
#include "translator/legacy/reader.h"
#include "translator/pir/json_limits.h"

namespace pirbridge::files {
namespace {

using namespace std::string_view_literals;

constexpr size_t kHeadSize = 256;
/// The most bytes that opensBlock() needs.
constexpr size_t kBlockOpening = 9;

/// A ProgramDesc opens with its first block: a tag, a length, then index 0 and the tag of the parent's index.
bool opensBlock(std::string_view head) {
  if (!head.starts_with('\x0a')) {
    return false;
  }
  size_t last = 1;
  while (last < head.size() && (head[last] & 0x80) != 0) {
    ++last;
  }
  return last < head.size() && head.substr(last + 1).starts_with("\x08\x00\x10"sv);
}

bool opensObject(std::string_view head) {
  // Editors put a byte order mark first, and JSON readers ignore it.
  const size_t start = head.find_first_not_of(" \t\r\n", head.starts_with("\xef\xbb\xbf") ? 3 : 0);
  return start != std::string_view::npos && head[start] == '{';
}

/// The format whose words the bytes hold, wherever in them.
std::optional<Format> formatByWords(std::string_view bytes) {
  // Feed and fetch as an op's type, the attribute that every op of Python's has, and the type of a tensor.
  constexpr std::array<std::pair<std::string_view, Format>, 4> kWords = {{
      {"\032\004feed", Format::Legacy},
      {"\032\005fetch", Format::Legacy},
      {"\007op_role\020", Format::Legacy},
      {R"("0.t_dtensor")", Format::Pir},
  }};
  const auto found =
      std::ranges::find_if(kWords, [&](const auto& word) { return bytes.find(word.first) != bytes.npos; });
  return found == kWords.end() ? std::nullopt : std::optional(found->second);
}

bool readsAsLegacy(std::string_view bytes) {
  try {
    legacy::readProgram(bytes);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

/// For bytes that do not begin as any program does.
[[noreturn]] void refuseAsProgram(std::string_view bytes) {
  constexpr size_t kShown = 8;
  const Content content = contentOf(bytes);
  const std::string_view foreign = explainForeign(bytes);
  refuseIf(!foreign.empty(), "this is {}", foreign);
  refuseIf(content == Content::Empty, "the program file is empty; export or download it again");
  refuseIf(content == Content::Pickle, "this is {}", kCheckpointAlone);
  refuseIf(bytes.starts_with('\r') && opensBlock(bytes.substr(1)),
           "the program is damaged from byte 0: it was copied as text, which changed its line ends; copy it again "
           "as a binary file");
  const size_t zeros = std::min(bytes.find_first_not_of('\0'), bytes.size());
  refuseIf(zeros == bytes.size(), "the program file holds nothing but zeros from byte 0; copy or download it again");
  if (const std::optional<Format> format = formatByWords(bytes)) {
    refuse("this is a {} program that is damaged at byte 0: {}; copy or download it again",
           format == Format::Pir ? "PIR" : "legacy",
           content == Content::Records ? fmt::format("its first {} bytes are zeros", zeros)
                                       : "it begins " + pirbridge::quoted(bytes.substr(0, kShown)));
  }
  refuseIf(content == Content::Records, "this is a weights file; give the program that goes with it");
  const std::string what = explainMisnamed(bytes);
  refuseIf(!what.empty(), "this is no Paddle program: it is {}", what);
  refuseIf(bytes.starts_with('\x0a'),
           "this is no Paddle program, or is damaged from byte 0: it begins like another protobuf message, such as a "
           "TensorFlow or Caffe model");
  refuse("this is no Paddle program, nor any other kind of file that pirbridge knows; at byte 0 it has {}",
         pirbridge::quoted(bytes.substr(0, kShown)));
}

}  // namespace

Content contentOf(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, kHeadSize);
  if (head.empty()) {
    return Content::Empty;
  }
  if (opensBlock(head)) {
    return Content::LegacyProgram;
  }
  if (opensObject(head) && (head.find("\"base_code\"") != head.npos || head.find("\"regions\"") != head.npos)) {
    return Content::PirProgram;
  }
  if (head.starts_with("\0\0\0\0"sv)) {
    return Content::Records;
  }
  if (head.size() > 1 && head[0] == '\x80' && head[1] >= 2 && head[1] <= 5) {
    return Content::Pickle;
  }
  return Content::Unknown;
}

Content contentOfFile(const std::string& path) {
  try {
    return contentOf(Source::open(path).head(kHeadSize));
  } catch (const Refusal&) {
    return Content::Unknown;
  }
}

std::optional<Format> formatOf(Content content) {
  if (content == Content::LegacyProgram) {
    return Format::Legacy;
  }
  return content == Content::PirProgram ? std::optional(Format::Pir) : std::nullopt;
}

std::string_view extensionOf(Format format) { return format == Format::Pir ? ".json" : ".pdmodel"; }

Format requireProgram(std::string_view bytes) {
  if (const std::optional<Format> format = formatOf(contentOf(bytes))) {
    return *format;
  }
  // Fields may come in any order in both formats, so the readers have the last word.
  if (opensObject(bytes) && !looksEncrypted(bytes) && explainForeign(bytes).empty()) {
    return Format::Pir;
  }
  // The tags of a ProgramDesc's fields.
  const bool mayBeLegacy = !bytes.empty() && "\x0a\x12\x1a\x22\x2a"sv.find(bytes[0]) != std::string_view::npos;
  if (mayBeLegacy && (bytes.size() < kBlockOpening || formatByWords(bytes) == Format::Legacy || readsAsLegacy(bytes))) {
    return Format::Legacy;
  }
  refuseAsProgram(bytes);
}

std::string readProgramBytes(const std::string& path) {
  const Source source = Source::open(path);
  if (source.size() > legacy::kLargestProgram) {
    const std::string head = source.head(kTellingBytes);
    const size_t limit = requireProgram(head) == Format::Pir ? pir::JsonLimits().bytes : legacy::kLargestProgram;
    refuseIf(source.size() > limit, "{} has {} bytes; the limit for such a program is {}", source.name(), source.size(),
             limit);
  }
  return source.read(0, source.size());
}

}  // namespace pirbridge::files
