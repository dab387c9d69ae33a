#pragma once

#include <string>
#include <vector>

#include "pirbridge/options.h"

namespace pirbridge::files {

struct Method {
  std::string programPath;
  /// What its output adds to the prefix: "" for the main program, ".pack" for a further method.
  std::string suffix;
};

struct Model {
  /// Its own prefix, with the folder.
  std::string prefix;
  /// Never empty. The main program, if there is one, comes first.
  std::vector<Method> methods;
};

/// Finds the programs that a file, a prefix or a folder stands for. Where both formats are present, the source is the
/// one that `to` is not. Refuses if there is none, and lists the candidates if there are several.
Model findModel(const std::string& path, Format to);

inline Format sourceFor(Format to) { return to == Format::Pir ? Format::Legacy : Format::Pir; }

/// What to give findModel() for each model in a folder: the folder itself, or each program if they are unrelated.
struct Models {
  std::vector<std::string> sources;
  /// Those that have the format `to` already, and no source beside them.
  std::vector<std::string> others;
};
Models modelsIn(const std::string& folder, Format to);

bool isNamedAsArchive(const std::string& name);
/// The path without `.tar.gz`, `.zip` and the like.
std::string archiveStemOf(const std::string& path);

/// A program's path without its extension; `__model__` gives `model`.
std::string prefixOf(const std::string& programPath);

}  // namespace pirbridge::files
