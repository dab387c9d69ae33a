#include "translator/output/side_files.h"

#include <algorithm>
#include <array>

#include "compat/attribute.h"
#include "translator/files/content.h"
#include "translator/files/pieces.h"

namespace pirbridge::output {
namespace {

constexpr std::array<std::string_view, 4> kKitNames = {"infer_cfg.yml", "inference.yml", "deploy.yaml", "model.yml"};
constexpr std::array<std::string_view, 8> kExtensions = {".yml", ".yaml", ".json",  ".txt",
                                                         ".md",  ".dic",  ".vocab", ".list"};

bool isSideFile(const std::string& path) {
  const auto ends = [&](std::string_view extension) { return files::hasExtension(path, extension); };
  // A program or a variable's weights may have such a name too.
  return std::ranges::any_of(kExtensions, ends) && files::isFile(path) &&
         files::contentOfFile(path) == files::Content::Unknown;
}

}  // namespace

Strings sideFilesIn(const std::string& folder, bool isOwnFolder) {
  Strings paths;
  for (const std::string& name : isOwnFolder ? files::filesIn(folder) : Strings(kKitNames.begin(), kKitNames.end())) {
    if (std::string path = files::join(folder, name); !name.starts_with('.') && isSideFile(path)) {
      paths.push_back(std::move(path));
    }
  }
  return paths;
}

void addSideFiles(const Strings& sources, const std::string& to, Plan& plan) {
  for (const std::string& source : sources) {
    File copy = {files::join(to, files::fileNameOf(source)), {files::wholeFile(source)}};
    if (plan.covers(copy.path)) {
      continue;
    }
    if (!files::isTaken(copy.path)) {
      plan.write(std::move(copy), notOurs);
    } else if (!files::isFile(copy.path) || !files::fileHolds(copy.path, copy.pieces)) {
      plan.say(Diagnostic::Severity::Note, fmt::format("{} stays as it is, and differs from the model's own {}",
                                                       pirbridge::quoted(copy.path), pirbridge::quoted(source)));
    }
  }
}

}  // namespace pirbridge::output
