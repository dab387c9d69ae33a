#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "translator/files/paths.h"
#include "translator/output/output.h"

namespace pirbridge::output {

/// Decides whether the file that is at an output's path may go: empty if so, else why not.
using Objection = std::function<std::string(const std::string& path)>;

/// The Objection to a file that pirbridge has not written.
std::string notOurs(const std::string& path);

/// What a conversion will write and remove. This is the one rule for what may be replaced:
///
/// 1. A special file is written to.
/// 2. An input never changes.
/// 3. A file to which there is no objection is replaced.
/// 4. A file that has the right bytes already is left alone.
/// 5. Any other is replaced only by force.
///
/// Each file that stands in the way is an error among the diagnostics.
class Plan {
 public:
  using IsInput = std::function<bool(const files::FileId&)>;

  Plan(IsInput isInput, bool force, std::vector<Diagnostic>& diagnostics);

  void write(File file, const Objection& objection);
  void remove(const std::string& path, const Objection& objection);
  /// An error that force overrides.
  void object(const std::string& reason);
  void say(Diagnostic::Severity severity, std::string message);

  bool isInput(const std::string& path) const;
  /// Whether write() has had that path.
  bool covers(const std::string& path) const;

  const std::vector<File>& written() const { return written_; }
  const std::vector<std::string>& removed() const { return removed_; }

 private:
  void objectToInput(const std::string& path);

  IsInput isInput_;
  bool force_;
  std::vector<Diagnostic>& diagnostics_;
  std::set<std::string> covered_;
  std::vector<File> written_;
  std::vector<std::string> removed_;
};

/// The spelling that all paths to one name share, even through folders that are yet to be made. A link is not followed,
/// since it is the link that would be replaced.
std::string entryOf(const std::string& path);

}  // namespace pirbridge::output
