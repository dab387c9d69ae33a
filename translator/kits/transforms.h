#pragma once

// The image steps that PaddleX 1 and 2 and PaddleSeg have in common.

#include <string>

#include "translator/kits/side_config.h"

namespace pirbridge::kits {

/// Of pixels that were divided by 255.
struct Normalization {
  Floats mean;
  Floats deviation;

  /// "mean: [...], std: [...]".
  std::string yaml() const;
};

Normalization imageNetNormalization();
/// To the range from -1 to 1.
Normalization centredNormalization();
/// A Normalize step. It maps min_val to 0 and max_val to 1, where the kit maps 0 and 255.
Normalization readNormalization(const Section& step, Normalization defaults);

/// The kit's name for the step's `interp`.
std::string interpolationOf(const Section& step, std::string_view otherwise = "LINEAR");

}  // namespace pirbridge::kits
