#include <algorithm>
#include <array>

#include "compat/refusal.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/files/paths.h"
#include "translator/files/weights.h"

namespace pirbridge::files {
namespace {

constexpr std::array<std::string_view, 4> kCombinedNames = {"__params__", "params", "param", "__param__"};

/// A dangling link counts, and is refused when it is read: passing over it could find the weights of another epoch.
bool isMeant(const std::string& path) { return isFile(path) || !explainDangling(path).empty(); }

bool holdsVariables(const std::string& folder, std::span<const SavedVar> saved) {
  return std::any_of(saved.begin(), saved.end(),
                     [&](const SavedVar& var) { return isMeant(placeBelow(folder, var.name)); });
}

/// What was saved under the prefix of a `P.pdmodel` or `P.json`.
std::string findByPrefix(const std::string& prefix, bool exported) {
  std::string combined = withExtension(prefix, ".pdiparams");
  std::string checkpoint = withExtension(prefix, ".pdparams");
  if (!isMeant(checkpoint)) {
    return isMeant(combined) ? combined : "";
  }
  // Beside a training program, a converted pair is an earlier output, and the checkpoint may be newer than it.
  const bool superseded = !exported && isFile(prefix + ".json");
  return isMeant(combined) && !superseded ? combined : checkpoint;
}

/// The layouts of Paddle 1.x, in which a folder holds one model.
std::string findInFolder(const std::string& folder, std::span<const SavedVar> saved) {
  for (const std::string_view name : kCombinedNames) {
    std::string path = join(folder, name);
    const bool isVariable =
        std::any_of(saved.begin(), saved.end(), [&](const SavedVar& var) { return var.name == name; });
    if (!isVariable && (isMeant(path) || (isFolder(path) && holdsVariables(path, saved)))) {
      return path;
    }
  }
  if (!holdsVariables(folder, saved)) {
    return "";
  }
  return folder.empty() ? "." : folder;
}

bool fits(const std::string& path, std::span<const SavedVar> saved) {
  try {
    return contentOfFile(path) == Content::Records && readWeights({path}, saved).diagnostics.empty();
  } catch (const Refusal&) {
    return false;
  }
}

/// A combined file of any name, known by its records.
std::string findByContent(const std::string& folder, std::span<const SavedVar> saved) {
  std::string found;
  const Listing listing = listingOf(folder);
  for (const std::string& name : listing.files) {
    const std::string path = join(folder, name);
    const std::string prefix = withoutExtension(path);
    const bool hasOwnProgram = isFile(withExtension(prefix, ".pdmodel")) || isFile(withExtension(prefix, ".json"));
    if (hasOwnProgram || isSameFile(path, found) || !fits(path, saved)) {
      continue;
    }
    if (!found.empty()) {
      refuse("both {} and {} fit the program; choose with --weights", pirbridge::quoted(found),
             pirbridge::quoted(path));
    }
    found = path;
  }
  if (!found.empty() && !listing.danglingLinks.empty()) {
    refuse("{} fits the program, but {}; name the weights with --weights", pirbridge::quoted(found),
           explainDangling(join(folder, listing.danglingLinks.front())));
  }
  return found;
}

}  // namespace

std::string findWeights(const std::string& programPath, std::span<const SavedVar> saved, bool exported) {
  const std::string prefix = prefixOf(programPath);
  const std::string folder = folderOf(programPath);
  const bool isJson = hasExtension(programPath, ".json");
  const bool prefixStyle = (isJson || hasExtension(programPath, ".pdmodel")) && withoutExtension(programPath) == prefix;
  // The usual spelling beside it is then an earlier output.
  if (programPath.ends_with(".PDMODEL") && isMeant(prefix + ".PDIPARAMS")) {
    return prefix + ".PDIPARAMS";
  }
  std::string path = prefixStyle ? findByPrefix(prefix, exported || (isJson && !isFile(prefix + ".pdmodel"))) : "";
  if (!path.empty() || saved.empty()) {
    return path;
  }
  path = findInFolder(folder, saved);
  if (path.empty()) {
    path = findByContent(folder, saved);
  }
  // Last, because beside a `__model__` a `model.pdiparams` is most often an earlier output.
  if (path.empty() && !isFile(prefix + ".pdmodel")) {
    path = findByPrefix(prefix, exported);
  }
  return path;
}

}  // namespace pirbridge::files
