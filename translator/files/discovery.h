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

/// What to give findModel() for each model in a folder that is not of the format `to`: the folder itself, or each
/// program if they are unrelated.
std::vector<std::string> modelsIn(const std::string& folder, Format to);

/// A program's path without its extension; `__model__` gives `model`.
std::string prefixOf(const std::string& programPath);

}  // namespace pirbridge::files
