#include "cli/verify_process.h"

#include <fmt/core.h>

#include <fstream>
#include <sstream>

#include "cli/text.h"
#include "translator/platform/names.h"
#include "translator/platform/process.h"
#include "verify_scripts.h"

namespace pirbridge::cli {
namespace {

constexpr std::string_view kNameAnotherPython = "name a Python that has Paddle 3 with --new-python";

/// Gives the file's path.
std::string putFile(const std::string& folder, std::string_view name, std::string_view text) {
  std::string path = fmt::format("{}/{}", folder, name);
  if (!(std::ofstream(platform::systemPathOf(path), std::ios::binary) << text).flush()) {
    throw CannotRun("cannot write " + inQuotes(path));
  }
  return path;
}

/// Empty if there is no such file.
std::string textIn(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(platform::systemPathOf(path), std::ios::binary).rdbuf();
  return text.str();
}

std::string lastLineOf(std::string text) {
  text.erase(text.find_last_not_of("\r\n ") + 1);
  return text.substr(text.rfind('\n') + 1);
}

}  // namespace

std::string runVerifyScripts(const std::string& python, const std::string& folder, const std::string& settingsJson) {
  for (const VerifyScript& script : kVerifyScripts) {
    putFile(folder, script.name, script.text);
  }
  const std::string log = putFile(folder, "python.log", "");
  const std::string reportPath = folder + "/report.json";
  const std::string settings = putFile(folder, "settings.json", settingsJson);
  const platform::Ending ending =
      platform::runProgram({python, "-B", folder + "/verify.py", settings, reportPath}, log, log);
  if (!ending.failure.empty()) {
    throw CannotRun(fmt::format("cannot start {}: {}; {}", inQuotes(python), ending.failure, kNameAnotherPython));
  }
  std::string report = textIn(reportPath);
  if (report.empty()) {
    const std::string line = lastLineOf(textIn(log));
    throw CannotRun(fmt::format("{} cannot run the comparison, and says {}; {}", inQuotes(python),
                                line.empty() ? "nothing" : inQuotes(line), kNameAnotherPython));
  }
  return report;
}

}  // namespace pirbridge::cli
