#pragma once

#include <string>
#include <vector>

namespace pirbridge::test {

/// What a person wrote, and what was generated from it.
struct Case {
  std::string title;
  std::string source;
  std::string expected;
  /// The blank lines and comments between it and the next case.
  std::string gap;
  /// Where `source` begins.
  int line = 0;
};

/// A `.golden` or `.rejected` file.
struct CaseFile {
  /// Below the project's root.
  std::string path;
  std::string family;
  std::string preamble;
  std::vector<Case> cases;
  bool changed = false;

  void save() const;
};

std::vector<CaseFile> readGoldenFiles();
std::vector<CaseFile> readRejectedFiles();

}  // namespace pirbridge::test
