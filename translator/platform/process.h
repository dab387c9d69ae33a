#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pirbridge::platform {

uint64_t ownProcessId();

/// The path of the running program's file.
std::string ownProgram();

/// The arguments of main(). On Windows those have lost what the code page cannot spell, so they are read anew.
std::vector<std::string> ownArguments(int count, const char* const* arguments);

/// The name under which Python 3 is usually on the PATH.
std::string usualPython();

struct Ending {
  /// Why the program did not start. Empty if it did.
  std::string failure;
  /// Negative if it crashed or was killed.
  int exitCode = 0;
};

/// Runs a program, which may be on the PATH, and waits for it. What it prints goes to two files, which may be one.
Ending runProgram(const std::vector<std::string>& words, const std::string& output, const std::string& errors);

}  // namespace pirbridge::platform
