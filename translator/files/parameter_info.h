#pragma once

// `.pdiparams.info`, the only file that remembers which parameters of a jit-saved model were frozen.

#include <map>
#include <string>

namespace pirbridge::files {

struct ParameterInfo {
  bool stopGradient = true;
  /// False for a buffer too.
  bool trainable = false;
};

/// The info file of a program; empty if it has none. Further methods share that of their prefix.
std::string findParameterInfo(const std::string& programPath, const std::string& weightsPath);

/// By variable name.
std::map<std::string, ParameterInfo, std::less<>> readParameterInfo(const std::string& path);

}  // namespace pirbridge::files
