#pragma once

// Files, and the built `pirbridge` command.

#include <string>
#include <string_view>

#include "compat/attribute.h"

namespace pirbridge::test {

/// A path below the project's root.
std::string sourcePath(std::string_view relative);
/// The files of a folder whose names end so, sorted.
Strings filesIn(const std::string& folder, std::string_view extension);
/// At any depth, sorted.
Strings filesBelow(const std::string& folder);
bool fileExists(const std::string& path);
std::string readFile(const std::string& path);
/// Makes missing folders.
void writeFile(const std::string& path, std::string_view bytes);

/// Removed, with all that it holds, when it goes out of scope.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::string& path() const { return path_; }
  std::string operator/(std::string_view name) const { return path_ + "/" + std::string(name); }

 private:
  std::string path_;
};

struct Outcome {
  int exitCode = 0;
  std::string out;
  std::string err;
};

/// Runs the `pirbridge` that lies beside the tests, in a folder. Throws if it crashes. The variable
/// PIRBRIDGE_EMULATOR may hold the words of a command that runs it.
Outcome runPirbridge(const std::string& folder, const Strings& arguments);

}  // namespace pirbridge::test
