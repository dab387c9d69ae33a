#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "pirbridge/options.h"
#include "translator/trees/archive.h"
#include "translator/trees/scratch_folder.h"

namespace pirbridge::trees {

/// A model that a tree holds.
struct Member {
  /// What files::findModel() opens.
  std::string path;
  /// The model's path as the user knows it: "zoo/a.tar/inference".
  std::string name;
  /// The folder below the output's that mirrors its own.
  std::string place = {};
  /// False if it has the wanted format already.
  bool isSource = true;
  bool isPacked = false;
  /// Why it cannot be opened; it then stands for a whole archive or folder.
  std::string fault = {};
};

using Visit = std::function<void(const Member&)>;

/// The MODEL argument, with the folders and archives below it.
class Tree {
 public:
  Tree(std::string given, AfterKill afterKill);

  const std::string& given() const { return given_; }
  /// Where outputs go unless the user says: for an archive the folder that is named like it, else the folder itself.
  std::string home() const;

  /// Makes sources of the models that have the wanted format already, except for those in the folder `output`.
  void takeBothFormats(const std::string& output) { outputOfBoth_ = output; }

  /// The one model that the argument stands for; in an archive, at whatever depth. It stays unpacked for later calls.
  Member only(Format to);
  /// Visits every model, whatever its format. Archives are unpacked one at a time, for the visits to their models.
  void forEach(Format to, const Visit& visit);
  /// Visits the models that are not of the format `to`, and gives the others' names. If there are only those, it visits
  /// them instead. Those in the folder `output` do not count, and a tree without a model is refused.
  std::vector<std::string> forEachSource(Format to, const std::string& output, const Visit& visit);
  /// The paths of the sources outside archives.
  std::vector<std::string> looseSources(Format to) const;
  /// The paths of the models of either format, and of the archives, below a folder. No archive is opened.
  std::vector<std::string> choices() const;

  /// What there is to say of the tree, apart from its models.
  const std::vector<Diagnostic>& remarks() const { return remarks_; }
  /// With each archive's name in place of the folder that it is unpacked in.
  std::string nameOf(const std::string& path) const;
  std::string shown(std::string message) const;
  std::vector<Diagnostic> shown(std::vector<Diagnostic> diagnostics) const;

 private:
  struct Unpacked {
    std::string folder;
    std::string name;
  };
  struct Contents;

  /// Whether the path lies in an output folder that is not the tree itself, or above it.
  bool isOutput(const std::string& path, const std::string& output) const;
  void list(const std::string& folder, const std::string& place, Format to, Contents& contents) const;
  Contents contentsOf(const std::string& folder, Format to) const;
  void takeWarnings(const Contents& contents);
  void visitAll(Contents contents, const std::string& place, Format to, const Visit& visit);
  void visitArchive(const std::string& archive, const std::string& place, Format to, const Visit& visit);
  /// Unpacks an archive, and gives its folder.
  std::string open(const std::string& archive);
  void closeDownTo(size_t depth);
  /// `depth` counts the archives that this one lies in.
  Member onlyInArchive(const std::string& archive, size_t depth, Format to);

  std::string given_;
  AfterKill afterKill_;
  std::optional<std::string> outputOfBoth_;
  std::optional<ScratchFolder> scratch_;
  /// Each lies in the one before it.
  std::vector<Unpacked> unpacked_;
  /// The allowance of the outermost archive that is unpacked.
  std::optional<Allowance> allowance_;
  std::vector<Diagnostic> remarks_;
};

}  // namespace pirbridge::trees
