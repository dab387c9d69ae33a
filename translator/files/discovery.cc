#include "translator/files/discovery.h"

#include <algorithm>
#include <array>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/content.h"
#include "translator/files/foreign.h"
#include "translator/files/paths.h"

namespace pirbridge::files {
namespace {

constexpr std::string_view kDirectoryStyleName = "__model__";
constexpr std::array<std::string_view, 5> kProgramExtensions = {".pdmodel", ".json", ".desc", ".bin", ".pb"};

Format sourceFor(Format to) { return to == Format::Pir ? Format::Legacy : Format::Pir; }

/// Names that only a program has. Such a file counts even if it is damaged, so that its reader can say how.
bool isNamedAsProgram(const std::string& name) {
  // macOS leaves `._NAME` beside each file of an archive.
  return name == kDirectoryStyleName || (name.ends_with(".pdmodel") && !name.starts_with("._"));
}

/// The paths of the programs of one format among `names`. Conventional names win, which also spares opening each file
/// of a model that has one per variable.
std::vector<std::string> programsAmong(const std::string& folder, const Strings& names, Format format) {
  std::vector<std::string> paths;
  for (const bool conventional : {true, false}) {
    for (const std::string& name : names) {
      if ((isNamedAsProgram(name) || name.ends_with(".json")) == conventional &&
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
    if (own != stem && !own.starts_with(stem + ".")) {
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
  for (const std::string& name : filesIn(folder)) {
    const std::string path = join(folder, name);
    // NumPy's archives are zip files too, and lie beside models as sample data.
    if (!name.ends_with(".npz")) {
      refuseIfForeign(path);
    }
    refuseIf(name.ends_with(".pdparams"), "{} is {}", pirbridge::quoted(path), kCheckpointAlone);
    refuseIf(name.find(".enc") != std::string::npos,
             "{} is encrypted; decrypt it first with the tool and key that made it", pirbridge::quoted(path));
  }
  refuse("{} holds no program: no .pdmodel, __model__ or PIR .json file; --recursive looks into its folders too",
         pirbridge::quoted(folder));
}

Model findInFolder(const std::string& folder, Format to) {
  const Strings programs = sourcesAmong(folder, filesIn(folder), to);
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
  const std::string start = fileNameOf(prefix) + ".";
  Strings names = folder.empty() || isFolder(folder) ? filesIn(folder) : Strings();
  std::erase_if(names, [&](const std::string& name) {
    return !name.starts_with(start) || !(name.ends_with(".pdmodel") || name.ends_with(".json"));
  });
  const Strings programs = sourcesAmong(folder, names, to);
  if (programs.empty()) {
    refuseIf(isFile(prefix + ".pdparams"), "{} is {}", pirbridge::quoted(prefix + ".pdparams"), kCheckpointAlone);
    refuse("there is no model at {}: it is not a file, a folder, or the prefix of a .pdmodel or .json file",
           pirbridge::quoted(prefix));
  }
  return modelOf(prefix, prefix, programs);
}

}  // namespace

std::string prefixOf(const std::string& programPath) {
  const bool hasExtension = std::any_of(kProgramExtensions.begin(), kProgramExtensions.end(),
                                        [&](std::string_view extension) { return programPath.ends_with(extension); });
  const std::string prefix = hasExtension ? withoutExtension(programPath) : programPath;
  return fileNameOf(prefix) == kDirectoryStyleName ? join(folderOf(prefix), "model") : prefix;
}

Strings modelsIn(const std::string& folder, Format to) {
  Strings programs = sourcesAmong(folder, filesIn(folder), to);
  std::erase_if(programs, [&](const std::string& path) { return formatOf(contentOfFile(path)) == to; });
  try {
    if (!programs.empty() &&
        folderOf(findModel(folder, to).methods.front().programPath) == folderOf(programs.front())) {
      return {folder};
    }
  } catch (const Refusal&) {
    return programs;
  }
  return programs;
}

Model findModel(const std::string& path, Format to) {
  refuseIf(path.empty(), "the model's path is empty");
  if (isFile(path)) {
    return {prefixOf(path), {{path, ""}}};
  }
  // jit.save("out/model") is often run beside a folder out/model/ that holds something else.
  const bool isPrefix = isFile(path + std::string(extensionOf(sourceFor(to))));
  return isFolder(path) && !isPrefix ? findInFolder(path, to) : findByPrefix(path, to);
}

}  // namespace pirbridge::files
