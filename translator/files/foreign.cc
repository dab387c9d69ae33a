#include "translator/files/foreign.h"

#include <algorithm>
#include <array>
#include <span>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/file.h"

namespace pirbridge::files {
namespace {

using namespace std::string_view_literals;

/// Bytes that a kind of file has at a fixed place.
struct Magic {
  std::string_view bytes;
  std::string_view what;
  size_t offset = 0;
};

constexpr std::string_view kWebPage = "a web page, as a failed download leaves; download the file again";

constexpr std::array<Magic, 20> kModelLikes = {{
    {"version https://git-lfs",
     "a Git LFS pointer, not the file that it stands for; run `git lfs pull`, or download the file itself"},
    {"<!DOCTYPE", kWebPage},
    {"<!doctype", kWebPage},
    {"<html", kWebPage},
    {"PK\x03\x04",
     "a zip archive, as PyTorch's, Keras's and NumPy's files are too; if it holds a Paddle model, give its path as the "
     "model"},
    {"ustar", "a tar archive; give its path as the model, or unpack it", 257},
    {"\x1f\x8b\x08", "compressed with gzip; if it is a tar archive, give its path as the model, or else unpack it"},
    {"\xfd\x37zXZ", "compressed with xz; if it is a tar archive, give its path as the model, or else unpack it"},
    {"1AY&SY", "compressed with bzip2; if it is a tar archive, give its path as the model, or else unpack it", 4},
    {"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it first"},
    {"7z\xbc\xaf", "a 7z archive; unpack it first"},
    {"Rar!\x1a", "a RAR archive; unpack it first"},
    {"\x80\x02\x8a\x0a\x6c\xfc\x9c\x46", "a PyTorch checkpoint, not a file of Paddle's"},
    {"\x08\x01\x12", "a TensorFlow SavedModel, not a Paddle model"},
    {"TFL3", "a TensorFlow Lite model, not a Paddle one", 4},
    {"\x89HDF", "an HDF5 file, as Keras writes, not a file of Paddle's"},
    {"GGUF", "a GGUF model, not a Paddle one"},
    {"\0\0\0\0{\""sv, "a safetensors file, which holds weights that pirbridge does not read, and no program", 4},
    {"7767517", "an ncnn model, not a Paddle one"},
    {"blocks {", "a program printed as text; give the binary file that Paddle saved"},
}};

/// These lie beside models too, so they do not explain why a folder holds none.
constexpr std::array<Magic, 8> kBystanders = {{
    {"\x89PNG", "a PNG image"},
    {"\xff\xd8\xff", "a JPEG image"},
    {"GIF8", "a GIF image"},
    {"WEBPVP8", "a WebP image", 8},
    {"\0\0\0\0\x36\0\0\0"sv, "a BMP image", 6},
    {"%PDF-", "a PDF document"},
    {"\x93NUMPY", "a NumPy array"},
    {"\177ELF", "an executable or a library"},
}};

std::string_view lookUp(std::span<const Magic> table, std::string_view head) {
  const auto found = std::ranges::find_if(table, [&](const Magic& magic) {
    return head.size() > magic.offset && head.substr(magic.offset).starts_with(magic.bytes);
  });
  return found == table.end() ? std::string_view() : found->what;
}

bool holds(std::string_view head, std::string_view part) { return head.find(part) != std::string_view::npos; }

/// A ModelProto opens with its IR version, then a producer, a domain, a version, a note or the graph.
bool isOnnx(std::string_view head) {
  return head.size() > 2 && head[0] == '\x08' && head[1] > 0 && head[1] < 32 &&
         "\x12\x1a\x22\x28\x32\x3a\x42"sv.find(head[2]) != std::string_view::npos;
}

/// A 16-bit format number, then the optimiser's version as text.
bool isLite(std::string_view head) {
  return head.size() > 6 && (head.starts_with("\x01\x00"sv) || head.starts_with("\x02\x00"sv)) &&
         head.substr(2, 4).find_first_not_of("v0123456789abcdef.-r") == std::string_view::npos;
}

/// In any encoding that keeps ASCII as it is.
bool isText(std::string_view head) {
  return std::ranges::any_of(head, [](unsigned char byte) { return byte < 0x80; }) &&
         std::ranges::all_of(head, [](unsigned char byte) { return byte >= ' ' || (byte >= '\t' && byte <= '\r'); });
}

bool isUtf16(std::string_view head) { return head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff"); }

std::string explainText(std::string_view text) {
  constexpr size_t kShown = 30;
  text.remove_prefix(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  if (text.empty()) {
    return "blank text";
  }
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  std::string_view kind = "text";
  if (line.starts_with('{') || line.starts_with('[')) {
    kind = "text, perhaps JSON";
  } else if (line.starts_with('<')) {
    kind = "text, perhaps XML";
  } else if (line.starts_with("---") || holds(text, ": ") || line.ends_with(':')) {
    kind = "text, perhaps YAML";
  }
  return fmt::format("{}, that begins {}", kind, pirbridge::quoted(line.substr(0, kShown)));
}

}  // namespace

std::string_view explainForeign(std::string_view head) {
  head = head.substr(0, kTellingBytes);
  // So begins a tensor's record, whose elements may spell anything.
  if (head.starts_with("\0\0\0\0"sv)) {
    return {};
  }
  if (const std::string_view what = lookUp(kModelLikes, head); !what.empty()) {
    return what;
  }
  if (holds(head, "b\0a\0s\0e\0_\0c\0o\0d\0e"sv)) {
    return "a PIR program in UTF-16, as PowerShell's > writes; save it as UTF-8";
  }
  // The keys of its dict come in any order.
  if (head.starts_with("\x80\x02}") && (holds(head, "program_desc_str") || holds(head, "fetch_var_names"))) {
    return "a pickled program from before Paddle 1.0, which no later release reads; rebuild the network in a later "
           "Paddle, and export it from there";
  }
  if (isOnnx(head)) {
    return "an ONNX model, not a Paddle one; X2Paddle converts those, and onnxruntime runs them";
  }
  if (isLite(head)) {
    return "a Paddle-Lite model, which only Paddle-Lite runs; convert the Paddle model that it was made from";
  }
  return {};
}

bool looksEncrypted(std::string_view head) {
  constexpr size_t kFewestBytes = 32;
  head = head.substr(0, kTellingBytes);
  std::array<size_t, 256> counts = {};
  for (const unsigned char byte : head) {
    ++counts[byte];
  }
  return head.size() >= kFewestBytes && std::ranges::max(counts) <= 6 + (head.size() / 100);
}

std::string explainMisnamed(std::string_view head) {
  head = head.substr(0, kTellingBytes);
  for (const std::string_view what : {explainForeign(head), lookUp(kBystanders, head)}) {
    if (!what.empty()) {
      return std::string(what);
    }
  }
  if (isText(head)) {
    return explainText(head);
  }
  if (looksEncrypted(head)) {
    return "probably encrypted, since its bytes look random; decrypt it first with the tool and key that made it";
  }
  return isUtf16(head) ? "text in UTF-16" : "";
}

void refuseIfForeign(const std::string& path) {
  const std::string_view what = explainForeign(Source::open(path).head(kTellingBytes));
  refuseIf(!what.empty(), "{} is {}", pirbridge::quoted(path), what);
}

}  // namespace pirbridge::files
