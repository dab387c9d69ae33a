#include "tests/runner/case_file.h"

#include <utility>

#include "tests/support/command.h"
#include "tests/support/cursor.h"

namespace pirbridge::test {
namespace {

enum class Part : uint8_t { Start, Source, Expected };

Part goldenPart(const std::string& line, const Case* current) {
  if (line.starts_with("== ") || current == nullptr) {
    return Part::Start;
  }
  return line.starts_with("-- exit") || !current->expected.empty() ? Part::Expected : Part::Source;
}

Part rejectedPart(const std::string& line, const Case* current) {
  if (current == nullptr) {
    return Part::Start;
  }
  if (line.compare(line.find_first_not_of(' '), 2, "->") == 0) {
    return Part::Expected;
  }
  return current->source.ends_with("\\\n") ? Part::Source : Part::Start;
}

using PartOf = Part (*)(const std::string& line, const Case* current);

void split(CaseFile& file, PartOf partOf) {
  int number = 0;
  for (const std::string& line : splitLines(readFile(sourcePath(file.path)))) {
    ++number;
    Case* current = file.cases.empty() ? nullptr : &file.cases.back();
    if (statementsOf(line, "", 0).empty()) {
      (current == nullptr ? file.preamble : current->gap) += line;
      continue;
    }
    const Part part = partOf(line, current);
    if (part == Part::Start) {
      const size_t start = line.starts_with("== ") ? 3 : 0;
      file.cases.push_back({line.substr(start, line.size() - start - 1), line, "", "", number});
      continue;
    }
    (current->expected.empty() ? current->source : current->expected) += std::exchange(current->gap, "");
    (part == Part::Source ? current->source : current->expected) += line;
  }
}

std::vector<CaseFile> readFiles(const std::string& folder, std::string_view extension, PartOf partOf) {
  std::vector<CaseFile> files;
  for (const std::string& path : filesIn(sourcePath(folder), extension)) {
    const std::string name = path.substr(path.rfind('/') + 1);
    CaseFile& file = files.emplace_back();
    file.path = folder + name;
    file.family = name.substr(0, name.size() - extension.size());
    split(file, partOf);
  }
  return files;
}

}  // namespace

void CaseFile::save() const {
  std::string text = preamble;
  for (const Case& each : cases) {
    text += each.source + each.expected + each.gap;
  }
  writeFile(sourcePath(path), text);
}

std::vector<CaseFile> readGoldenFiles() { return readFiles("tests/golden/", ".golden", goldenPart); }
std::vector<CaseFile> readRejectedFiles() { return readFiles("tests/infermeta/", ".rejected", rejectedPart); }

}  // namespace pirbridge::test
