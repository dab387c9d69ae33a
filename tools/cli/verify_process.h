#pragma once

#include <stdexcept>
#include <string>

namespace pirbridge::cli {

class CannotRun : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs the scripts of tools/verify/ in `folder`, and gives the JSON of their report. If there is none, it throws
/// CannotRun with the last line that Python printed.
std::string runVerifyScripts(const std::string& python, const std::string& folder, const std::string& settingsJson);

}  // namespace pirbridge::cli
