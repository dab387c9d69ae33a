#include "translator/files/foreign.h"

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/file.h"

namespace pirbridge::files {
namespace {

using namespace std::string_view_literals;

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

}  // namespace

std::string_view explainForeign(std::string_view head) {
  if (head.starts_with("version https://git-lfs")) {
    return "a Git LFS pointer, not the file that it stands for; run `git lfs pull`, or download the file itself";
  }
  if (head.starts_with("<!DOCTYPE") || head.starts_with("<!doctype") || head.starts_with("<html")) {
    return "a web page, as a failed download leaves; download the file again";
  }
  if (head.starts_with("PK\x03\x04")) {
    return "a zip archive or a PyTorch checkpoint; if it is an archive of a Paddle model, unpack it first";
  }
  if (isOnnx(head)) {
    return "an ONNX model, not a Paddle one; X2Paddle converts those, and onnxruntime runs them";
  }
  if (isLite(head)) {
    return "a Paddle-Lite model, which only Paddle-Lite runs; convert the Paddle model that it was made from";
  }
  return {};
}

void refuseIfForeign(const std::string& path) {
  constexpr size_t kTellingBytes = 32;
  const std::string_view what = explainForeign(Source::open(path).head(kTellingBytes));
  refuseIf(!what.empty(), "{} is {}", pirbridge::quoted(path), what);
}

}  // namespace pirbridge::files
