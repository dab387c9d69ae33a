#include "translator/files/side_files.h"

#include <algorithm>
#include <array>

#include "translator/files/content.h"
#include "translator/files/paths.h"

namespace pirbridge::files {
namespace {

constexpr std::array<std::string_view, 4> kKitNames = {"infer_cfg.yml", "inference.yml", "deploy.yaml", "model.yml"};
constexpr std::array<std::string_view, 8> kExtensions = {".yml", ".yaml", ".json",  ".txt",
                                                         ".md",  ".dic",  ".vocab", ".list"};

bool isSideFile(const std::string& path) {
  const auto ends = [&](std::string_view extension) { return path.ends_with(extension); };
  // A program or a variable's weights may have such a name too.
  return std::ranges::any_of(kExtensions, ends) && contentOfFile(path) == Content::Unknown;
}

}  // namespace

void stageSideFiles(const std::string& from, const std::string& to, bool isOwnFolder, Output& output) {
  for (const std::string& name :
       isOwnFolder ? filesIn(from) : std::vector<std::string>(kKitNames.begin(), kKitNames.end())) {
    const std::string source = join(from, name);
    const std::string destination = join(to, name);
    if (!name.starts_with('.') && isFile(source) && isSideFile(source) && !isFile(destination) &&
        !output.holds(destination)) {
      const Piece whole = {.kind = Piece::Kind::Range, .path = source, .size = Source::open(source).size()};
      output.write(destination, std::span(&whole, 1));
    }
  }
}

}  // namespace pirbridge::files
