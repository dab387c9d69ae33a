#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "pirbridge/options.h"
#include "tools/cli/scratch_folder.h"

namespace pirbridge::cli {

/// The MODEL argument. An archive is unpacked for as long as this lives.
class GivenModel {
 public:
  explicit GivenModel(std::string given);

  /// What the library is to open. For an archive: its one model, at whatever depth.
  std::string one(Format to) const;
  /// Every model at or below it, for `--recursive`.
  std::vector<std::string> all(Format to) const;
  /// The folder that all() lies in.
  const std::string& root() const { return scratch_ ? scratch_->path() : given_; }
  /// For an archive, the folder beside it that has its name; else empty, for "beside the model".
  std::string defaultOutput() const;

  /// With the archive's path in place of the folder that it was unpacked to.
  std::string shown(std::string text) const;
  std::vector<Diagnostic> shown(std::vector<Diagnostic> diagnostics) const;

 private:
  std::string given_;
  std::optional<ScratchFolder> scratch_;
};

}  // namespace pirbridge::cli
