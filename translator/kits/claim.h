#pragma once

#include <optional>
#include <string>

#include "translator/kits/subject.h"

namespace pirbridge::kits {

/// What the YAML of an older kit's export says that its model is.
struct Claim {
  /// Empty for a kind of model that has no role.
  std::string role;
  /// "infer_cfg.yml says that the model is a detector (SSD)".
  std::string sentence;
};

/// From model.yml, infer_cfg.yml or deploy.yaml. A file that cannot be read gets a warning, and claims nothing.
std::optional<Claim> claimBeside(const Subject& subject);

}  // namespace pirbridge::kits
