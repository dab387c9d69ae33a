#include "translator/files/content.h"

#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/files/foreign.h"

namespace pirbridge::files {
namespace {

using namespace std::string_view_literals;

constexpr size_t kHeadSize = 256;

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
  // Editors put a byte order mark first, and JSON readers pass over it.
  const size_t start = head.find_first_not_of(" \t\r\n", head.starts_with("\xef\xbb\xbf") ? 3 : 0);
  return start != std::string_view::npos && head[start] == '{';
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
  const Content content = contentOf(bytes);
  const std::string_view foreign = explainForeign(bytes);
  refuseIf(!foreign.empty(), "this is {}", foreign);
  refuseIf(content == Content::Empty, "the program file is empty; export or download it again");
  refuseIf(content == Content::Records, "this is a weights file; give the program that goes with it");
  refuseIf(content == Content::Pickle, "this is {}", kCheckpointAlone);
  // The tags of a ProgramDesc's fields.
  const bool mayBeLegacy = "\x0a\x12\x1a\x22\x2a"sv.find(bytes[0]) != std::string_view::npos;
  refuseIf(!mayBeLegacy && !opensObject(bytes),
           "this is no Paddle program; if it is an encrypted one, decrypt it first with the tool and key that made it");
  // Fields may come in any order in both formats, so the readers have the last word.
  return formatOf(content).value_or(opensObject(bytes) ? Format::Pir : Format::Legacy);
}

}  // namespace pirbridge::files
