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

bool holdsVariables(const std::string& folder, std::span<const SavedVar> saved) {
  return std::any_of(saved.begin(), saved.end(),
                     [&](const SavedVar& var) { return staysInside(var.name) && isFile(join(folder, var.name)); });
}

/// What was saved under the prefix of a `P.pdmodel` or `P.json`.
std::string findByPrefix(const std::string& prefix, bool exported) {
  std::string combined = prefix + ".pdiparams";
  std::string checkpoint = prefix + ".pdparams";
  if (!isFile(checkpoint)) {
    return isFile(combined) ? combined : "";
  }
  // Beside a training program, a converted pair is an earlier output, and the checkpoint may be newer than it.
  const bool superseded = !exported && isFile(prefix + ".json");
  return isFile(combined) && !superseded ? combined : checkpoint;
}

/// The layouts of Paddle 1.x, in which a folder holds one model.
std::string findInFolder(const std::string& folder, std::span<const SavedVar> saved) {
  for (const std::string_view name : kCombinedNames) {
    std::string path = join(folder, name);
    const bool isVariable =
        std::any_of(saved.begin(), saved.end(), [&](const SavedVar& var) { return var.name == name; });
    if (!isVariable && (isFile(path) || (isFolder(path) && holdsVariables(path, saved)))) {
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
  for (const std::string& name : filesIn(folder)) {
    const std::string path = join(folder, name);
    const std::string prefix = withoutExtension(path);
    const bool hasOwnProgram = isFile(prefix + ".pdmodel") || isFile(prefix + ".json");
    if (hasOwnProgram || !fits(path, saved)) {
      continue;
    }
    if (!found.empty()) {
      refuse("both {} and {} fit the program; choose with --weights", pirbridge::quoted(found),
             pirbridge::quoted(path));
    }
    found = path;
  }
  return found;
}

}  // namespace

std::string findWeights(const std::string& programPath, std::span<const SavedVar> saved, bool exported) {
  const std::string prefix = prefixOf(programPath);
  const std::string folder = folderOf(programPath);
  const bool prefixStyle = programPath == prefix + ".pdmodel" || programPath == prefix + ".json";
  std::string path = prefixStyle ? findByPrefix(prefix, programPath.ends_with(".json") || exported) : "";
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
