#include "tools/cli/verify_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/files/paths.h"
#include "verify_scripts.h"

namespace pirbridge::cli {
namespace {

constexpr uint64_t kLargestScriptOutput = uint64_t{256} << 20U;
constexpr std::string_view kNameAnotherPython = "name a Python that has Paddle 3 with --new-python";

/// Waits for the process, all of whose output goes to the file `log`.
void runLogged(Strings command, const std::string& log) {
  std::vector<char*> words;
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
  refuseIf(failure != 0, "cannot start {}: {}; {}", pirbridge::quoted(command[0]), std::strerror(failure),
           kNameAnotherPython);
  waitpid(child, nullptr, 0);
}

std::string lastLineOf(std::string text) {
  text.erase(text.find_last_not_of("\r\n ") + 1);
  return text.substr(text.rfind('\n') + 1);
}

}  // namespace

std::string runVerifyScripts(const std::string& python, const trees::ScratchFolder& scratch,
                             const std::string& settingsJson) {
  for (const VerifyScript& script : kVerifyScripts) {
    scratch.put(script.name, script.text);
  }
  const std::string log = scratch.put("python.log", "");
  const std::string report = files::join(scratch.path(), "report.json");
  runLogged(
      {python, "-B", files::join(scratch.path(), "verify.py"), scratch.put("settings.json", settingsJson), report},
      log);
  if (!files::isFile(report)) {
    const std::string line = lastLineOf(files::readFile(log, kLargestScriptOutput));
    refuse("{} cannot run the comparison, and says {}; {}", pirbridge::quoted(python),
           line.empty() ? "nothing" : std::string(pirbridge::quoted(line)), kNameAnotherPython);
  }
  return files::readFile(report, kLargestScriptOutput);
}

}  // namespace pirbridge::cli
