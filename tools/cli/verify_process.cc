#include "cli/verify_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <sstream>

#include "cli/text.h"
#include "verify_scripts.h"

namespace pirbridge::cli {
namespace {

constexpr std::string_view kNameAnotherPython = "name a Python that has Paddle 3 with --new-python";

/// Waits for the process, all of whose output goes to the file `log`.
void runLogged(std::vector<std::string> command, const std::string& log) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) {
    words.push_back(word.data());
  }
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw CannotRun(
        fmt::format("cannot start {}: {}; {}", inQuotes(command[0]), std::strerror(failure), kNameAnotherPython));
  }
  waitpid(child, nullptr, 0);
}

/// Gives the file's path.
std::string putFile(const std::string& folder, std::string_view name, std::string_view text) {
  std::string path = fmt::format("{}/{}", folder, name);
  if (!(std::ofstream(path) << text).flush()) {
    throw CannotRun("cannot write " + inQuotes(path));
  }
  return path;
}

/// Empty if there is no such file.
std::string textIn(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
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
  runLogged({python, "-B", folder + "/verify.py", putFile(folder, "settings.json", settingsJson), reportPath}, log);
  std::string report = textIn(reportPath);
  if (report.empty()) {
    const std::string line = lastLineOf(textIn(log));
    throw CannotRun(fmt::format("{} cannot run the comparison, and says {}; {}", inQuotes(python),
                                line.empty() ? "nothing" : inQuotes(line), kNameAnotherPython));
  }
  return report;
}

}  // namespace pirbridge::cli
