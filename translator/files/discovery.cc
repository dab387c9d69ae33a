#include "translator/files/discovery.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/content.h"
#include "translator/files/file.h"
#include "translator/files/foreign.h"
#include "translator/files/paths.h"
#include "translator/platform/names.h"

namespace pirbridge::files {
namespace {

constexpr std::string_view kDirectoryStyleName = "__model__";
constexpr std::array<std::string_view, 5> kProgramExtensions = {".pdmodel", ".json", ".desc", ".bin", ".pb"};
constexpr std::array<std::string_view, 8> kArchiveExtensions = {".tar.gz", ".tar.xz", ".tar.bz2", ".tar",
                                                                ".tgz",    ".txz",    ".tbz2",    ".zip"};

/// Names that only a program has. Such a file counts even if it is damaged, so that its reader can say how.
bool isNamedAsProgram(const std::string& name) {
  // macOS leaves `._NAME` beside each file of an archive.
  return name == kDirectoryStyleName || (hasExtension(name, ".pdmodel") && !name.starts_with("._"));
}

/// A dangling link with a program's name is among them, so that reading it says what is wrong.
Strings candidatesIn(const std::string& folder) {
  Listing listing = listingOf(folder);
  std::ranges::copy_if(listing.danglingLinks, std::back_inserter(listing.files), isNamedAsProgram);
  return std::move(listing.files);
}

/// The paths of the programs of one format among `names`. Conventional names win, which also spares opening each file
/// of a model that has one per variable.
std::vector<std::string> programsAmong(const std::string& folder, const Strings& names, Format format) {
  std::vector<std::string> paths;
  for (const bool conventional : {true, false}) {
    for (const std::string& name : names) {
      if ((isNamedAsProgram(name) || hasExtension(name, ".json")) == conventional &&
          formatOf(contentOfFile(join(folder, name))) == format) {
        paths.push_back(join(folder, name));
      }
    }
    if (!paths.empty()) {
      break;
    }
  }
  return paths;
}

std::vector<std::string> sourcesAmong(const std::string& folder, const Strings& names, Format to) {
  std::vector<std::string> paths = programsAmong(folder, names, sourceFor(to));
  if (paths.empty()) {
    paths = programsAmong(folder, names, to);
  }
  const bool noneIsWhole = paths.empty();
  for (const std::string& name : names) {
    const std::string path = join(folder, name);
    if (isNamedAsProgram(name) && (noneIsWhole || to == Format::Pir) && !formatOf(contentOfFile(path))) {
      paths.push_back(path);
    }
  }
  return paths;
}

[[noreturn]] void refuseCandidates(const std::string& path, const Strings& programs) {
  std::string list;
  for (const std::string& program : programs) {
    list += (list.empty() ? "" : ", ") + pirbridge::quoted(program);
  }
  refuse("{} holds {} programs; name one of them: {}", pirbridge::quoted(path), programs.size(), list);
}

/// Groups programs as the methods of `prefix`: P.pdmodel, P.pack.pdmodel and so on.
Model modelOf(const std::string& path, const std::string& prefix, const Strings& programs) {
  Model model = {prefix, {}};
  const std::string stem = fileNameOf(prefix);
  for (const std::string& program : programs) {
    const std::string own = fileNameOf(prefixOf(program));
    if (!platform::comparable(own + ".").starts_with(platform::comparable(stem + "."))) {
      refuseCandidates(path, programs);
    }
    model.methods.push_back({program, own.substr(stem.size())});
  }
  std::sort(model.methods.begin(), model.methods.end(),
            [](const Method& first, const Method& second) { return first.suffix < second.suffix; });
  const auto sameSuffix = [](const Method& first, const Method& second) { return first.suffix == second.suffix; };
  if (std::adjacent_find(model.methods.begin(), model.methods.end(), sameSuffix) != model.methods.end()) {
    refuseCandidates(path, programs);
  }
  return model;
}

/// Says what the folder holds instead, if that is something that people take for a model.
[[noreturn]] void refuseWithoutProgram(const std::string& folder) {
  const Listing listing = listingOf(folder);
  for (const std::string& name : listing.files) {
    const std::string path = join(folder, name);
    refuseIf(hasExtension(name, ".pdparams"), "{} is {}", pirbridge::quoted(path), kCheckpointAlone);
    refuseIf(name == "data.pkl", "{} holds a PyTorch checkpoint, not a Paddle model", pirbridge::quoted(folder));
    refuseIf(isNamedAsArchive(name), "{} holds no program, but the archive {}; name that, or give --recursive",
             pirbridge::quoted(folder), pirbridge::quoted(name));
    // NumPy's archives are zip files too, and lie beside models as sample data.
    if (!name.ends_with(".npz")) {
      refuseIfForeign(path);
    }
  }
  for (const std::string& name : listing.danglingLinks) {
    refuseIfDangling(join(folder, name));
  }
  for (const std::string& name : listing.files) {
    const std::string path = join(folder, name);
    if (name.find(".enc") != std::string::npos && contentOfFile(path) == Content::Unknown) {
      const std::string head = Source::open(path).head(kTellingBytes);
      refuseIf(looksEncrypted(head), "{} is {}", pirbridge::quoted(path), explainMisnamed(head));
    }
  }
  refuse("{} holds no program: no .pdmodel, __model__ or PIR .json file; --recursive looks into its folders too",
         pirbridge::quoted(folder));
}

Model findInFolder(const std::string& folder, Format to) {
  const Strings programs = sourcesAmong(folder, candidatesIn(folder), to);
  if (programs.empty()) {
    refuseWithoutProgram(folder);
  }
  std::string shortest = prefixOf(programs.front());
  for (const std::string& program : programs) {
    const std::string prefix = prefixOf(program);
    if (prefix.size() < shortest.size()) {
      shortest = prefix;
    }
  }
  return modelOf(folder, shortest, programs);
}

Model findByPrefix(const std::string& prefix, Format to) {
  const std::string folder = folderOf(prefix);
  const std::string start = platform::comparable(fileNameOf(prefix) + ".");
  Strings names = folder.empty() || isFolder(folder) ? candidatesIn(folder) : Strings();
  std::erase_if(names, [&](const std::string& name) {
    return !platform::comparable(name).starts_with(start) ||
           !(hasExtension(name, ".pdmodel") || hasExtension(name, ".json"));
  });
  const Strings programs = sourcesAmong(folder, names, to);
  if (programs.empty()) {
    refuseIfDangling(prefix);
    refuseIf(isFile(prefix + ".pdparams"), "{} is {}", pirbridge::quoted(prefix + ".pdparams"), kCheckpointAlone);
    refuse("there is no model at {}: it is not a file, a folder, or the prefix of a .pdmodel or .json file",
           pirbridge::quoted(prefix));
  }
  return modelOf(prefix, prefix, programs);
}

/// The folder, if it stands for exactly these programs, as the methods of one model.
Strings grouped(const std::string& folder, Strings programs, Format to) {
  try {
    const std::vector<Method> methods = programs.empty() ? std::vector<Method>() : findModel(folder, to).methods;
    const bool isOne = !methods.empty() && std::ranges::is_permutation(methods, programs, {}, &Method::programPath);
    return isOne ? Strings{folder} : programs;
  } catch (const Refusal&) {
    return programs;
  }
}

}  // namespace

std::string prefixOf(const std::string& programPath) {
  const auto ends = [&](std::string_view extension) { return hasExtension(programPath, extension); };
  const std::string prefix =
      std::ranges::any_of(kProgramExtensions, ends) ? withoutExtension(programPath) : programPath;
  return fileNameOf(prefix) == kDirectoryStyleName ? join(folderOf(prefix), "model") : prefix;
}

std::string archiveStemOf(const std::string& path) {
  for (const std::string_view extension : kArchiveExtensions) {
    if (hasExtension(path, extension)) {
      return path.substr(0, path.size() - extension.size());
    }
  }
  return path;
}

bool isNamedAsArchive(const std::string& name) { return !name.starts_with('.') && archiveStemOf(name) != name; }

Models modelsIn(const std::string& folder, Format to) {
  Strings names = candidatesIn(folder);
  Strings sources = sourcesAmong(folder, names, to);
  std::erase_if(sources, [&](const std::string& path) { return formatOf(contentOfFile(path)) == to; });
  std::set<std::string> prefixes;
  std::ranges::transform(sources, std::inserter(prefixes, prefixes.end()), prefixOf);
  // What has the prefix of a source is its translation.
  std::erase_if(names, [&](const std::string& name) {
    return !hasExtension(name, extensionOf(to)) && name != kDirectoryStyleName;
  });
  Strings others = programsAmong(folder, names, to);
  std::erase_if(others, [&](const std::string& path) { return prefixes.contains(prefixOf(path)); });
  return {grouped(folder, std::move(sources), to), grouped(folder, std::move(others), sourceFor(to))};
}

Model findModel(const std::string& path, Format to) {
  refuseIf(path.empty(), "the model's path is empty");
  if (isFile(path)) {
    return {prefixOf(path), {{path, ""}}};
  }
  // jit.save("out/model") is often run beside a folder out/model/ that holds something else.
  const bool isPrefix = isFile(withExtension(path, extensionOf(sourceFor(to))));
  return isFolder(path) && !isPrefix ? findInFolder(path, to) : findByPrefix(path, to);
}

}  // namespace pirbridge::files
