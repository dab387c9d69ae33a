#include "tests/support/command.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "translator/platform/names.h"
#include "translator/platform/process.h"
#include "translator/platform/scratch.h"

namespace pirbridge::test {

namespace fs = std::filesystem;

using platform::pathOf;
using platform::systemPathOf;
using platform::textOf;

std::string sourcePath(std::string_view relative) {
  // The variable serves tests that were built on another machine.
  static const char* const kMoved = std::getenv("PIRBRIDGE_SOURCE_DIR");
  static const std::string kRoot = textOf(systemPathOf(kMoved == nullptr ? PIRBRIDGE_SOURCE_DIR : kMoved));
  return fmt::format("{}/{}", kRoot, relative);
}

Strings filesIn(const std::string& folder, std::string_view extension) {
  Strings paths;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(systemPathOf(folder), missing)) {
    if (std::string path = textOf(entry.path()); path.ends_with(extension)) {
      paths.push_back(std::move(path));
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

Strings filesBelow(const std::string& folder) {
  Strings paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(systemPathOf(folder))) {
    if (entry.is_regular_file()) {
      paths.push_back(textOf(entry.path()));
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

bool fileExists(const std::string& path) { return fs::is_regular_file(systemPathOf(path)); }

std::string readFile(const std::string& path) {
  const std::ifstream file(systemPathOf(path), std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path);
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

void writeFile(const std::string& path, std::string_view bytes) {
  fs::create_directories(systemPathOf(path).parent_path());
  if (!(std::ofstream(systemPathOf(path), std::ios::binary) << bytes << std::flush)) {
    throw std::runtime_error("cannot write " + path);
  }
}

TempFolder::TempFolder() : path_(platform::makeTemporaryFolder()) {}

TempFolder::~TempFolder() { platform::removeTree(path_); }

Outcome runPirbridge(const std::string& folder, const Strings& arguments) {
  static const fs::path kTests = pathOf(platform::ownProgram());
  const char* const emulator = std::getenv("PIRBRIDGE_EMULATOR");
  std::istringstream emulatorWords(emulator == nullptr ? "" : emulator);
  Strings words(std::istream_iterator<std::string>(emulatorWords), {});
  words.push_back(textOf((kTests.parent_path() / "pirbridge").replace_extension(kTests.extension())));
  words.insert(words.end(), arguments.begin(), arguments.end());

  const TempFolder streams;
  const fs::path earlier = fs::current_path();
  fs::current_path(pathOf(folder));
  const platform::Ending ending = platform::runProgram(words, streams / "out", streams / "err");
  fs::current_path(earlier);
  if (!ending.failure.empty()) {
    throw std::runtime_error(fmt::format("cannot run {}: {}", words.front(), ending.failure));
  }
  if (ending.exitCode < 0) {
    throw std::runtime_error(fmt::format("pirbridge crashed with {}\n{}", ending.exitCode, readFile(streams / "err")));
  }
  return {ending.exitCode, readFile(streams / "out"), readFile(streams / "err")};
}

}  // namespace pirbridge::test
