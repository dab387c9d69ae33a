#include "translator/output/seal.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>

#include "translator/files/file.h"
#include "translator/files/paths.h"
#include "translator/pir/json_limits.h"

namespace pirbridge::output {
namespace {

/// With the version of the seal's form.
constexpr std::string_view kSealWord = "pirbridge 1 ";
constexpr size_t kSealSize = kSealWord.size() + 3 + 1 + 16;

struct Wrapping {
  std::string_view before;
  std::string_view after;
};

constexpr Wrapping kInJson = {R"(,"written_by":")", R"("})"};
/// Field 1000, with 32 bytes.
constexpr Wrapping kInProtobuf = {"\xc2\x3e\x20", ""};
static_assert(kSealSize == 0x20);
constexpr std::string_view kYamlOpening = "# Written by ";

/// Each step can be undone, so a change within one word always changes the sum. Four lanes keep it at a few percent of
/// a translation's time.
uint64_t checksumOf(std::string_view bytes) {
  constexpr uint64_t kOdd = 0x9e3779b97f4a7c15;
  const auto mix = [](uint64_t sum, uint64_t word) { return std::rotl((sum ^ word) * kOdd, 29); };
  std::array<uint64_t, 4> lanes = {bytes.size(), 1, 2, 3};
  for (; bytes.size() >= sizeof(lanes); bytes.remove_prefix(sizeof(lanes))) {
    std::array<uint64_t, 4> words = {};
    std::memcpy(words.data(), bytes.data(), sizeof(words));
    lanes = {mix(lanes[0], words[0]), mix(lanes[1], words[1]), mix(lanes[2], words[2]), mix(lanes[3], words[3])};
  }
  uint64_t sum = mix(mix(mix(mix(0, lanes[0]), lanes[1]), lanes[2]), lanes[3]);
  for (const unsigned char byte : bytes) {
    sum = mix(sum, byte);
  }
  return sum;
}

std::string sealFor(std::string_view bytes, size_t suffixSize) {
  return fmt::format("{}{:03} {:016x}", kSealWord, std::min<size_t>(suffixSize, 999), checksumOf(bytes));
}

const Wrapping& wrappingOf(Format format) { return format == Format::Pir ? kInJson : kInProtobuf; }

}  // namespace

void sealProgram(std::string& program, Format format, size_t suffixSize) {
  if (format == Format::Pir) {
    program.pop_back();
  }
  program += wrappingOf(format).before;
  program += sealFor(program, suffixSize);
  program += wrappingOf(format).after;
}

std::string withoutSeal(std::string_view program, Format format) {
  const Wrapping& wrapping = wrappingOf(format);
  program.remove_suffix(wrapping.before.size() + kSealSize + wrapping.after.size());
  return std::string(program) + (format == Format::Pir ? "}" : "");
}

std::optional<size_t> readSeal(const std::string& path) {
  if (!files::isFile(path)) {
    return {};
  }
  const files::Source file = files::Source::open(path);
  for (const Wrapping& wrapping : {kInJson, kInProtobuf}) {
    const size_t tailSize = kSealSize + wrapping.after.size();
    if (file.size() < tailSize || file.size() > pir::JsonLimits().bytes) {
      continue;
    }
    const std::string tail = file.read(file.size() - tailSize, tailSize);
    size_t suffixSize = 0;
    std::from_chars(&tail[kSealWord.size()], &tail[kSealSize], suffixSize);
    if (tail.starts_with(kSealWord) && tail.ends_with(wrapping.after) &&
        tail.starts_with(sealFor(file.read(0, file.size() - tailSize), suffixSize))) {
      return suffixSize;
    }
  }
  return {};
}

std::string sealedYaml(std::string_view yaml) { return fmt::format("{}{}\n{}", kYamlOpening, sealFor(yaml, 0), yaml); }

bool isSealedYaml(std::string_view yaml) { return sealedYaml(yaml.substr(yaml.find('\n') + 1)) == yaml; }

}  // namespace pirbridge::output
