#include "translator/output/plan.h"

#include "compat/quoted.h"
#include "compat/refusal.h"
#include "translator/files/pieces.h"
#include "translator/platform/names.h"
#include "translator/platform/special_file.h"

namespace pirbridge::output {

std::string notOurs(const std::string& path) {
  return fmt::format("{} would be lost: pirbridge did not write it, or it has changed since", pirbridge::quoted(path));
}

std::string entryOf(const std::string& path) {
  const std::string folder = files::canonical(files::join(files::folderOf(path), "."));
  return platform::comparable(files::join(folder, files::fileNameOf(path)));
}

Plan::Plan(IsInput isInput, bool force, std::vector<Diagnostic>& diagnostics)
    : isInput_(std::move(isInput)), force_(force), diagnostics_(diagnostics) {}

bool Plan::isInput(const std::string& path) const {
  const std::optional<files::FileId> id = files::idOf(path);
  return id && isInput_(*id);
}

bool Plan::covers(const std::string& path) const { return covered_.contains(entryOf(path)); }

void Plan::say(Diagnostic::Severity severity, std::string message) {
  diagnostics_.push_back({severity, std::move(message)});
}

void Plan::object(const std::string& reason) {
  if (!force_ && !reason.empty()) {
    say(Diagnostic::Severity::Error, reason + "; choose another place with -o, or give --force");
  }
}

void Plan::objectToInput(const std::string& path) {
  say(Diagnostic::Severity::Error,
      fmt::format("the output would change the input file {}; choose another place with -o", pirbridge::quoted(path)));
}

void Plan::write(File file, const Objection& objection) {
  const std::string& path = file.path;
  refuseIf(files::isFolder(path), "cannot write {}: it is a folder", pirbridge::quoted(path));
  refuseIf(!covered_.insert(entryOf(path)).second, "two outputs would both be {}", pirbridge::quoted(path));
  const auto isRightAlready = [&] { return files::isFile(path) && files::fileHolds(path, file.pieces); };
  if (isInput(path)) {
    if (!isRightAlready()) {
      objectToInput(path);
    }
    return;
  }
  if (const std::string reason = files::isTaken(path) && !platform::isSpecial(path) ? objection(path) : "";
      !reason.empty()) {
    if (isRightAlready()) {
      return;
    }
    object(reason);
  }
  written_.push_back(std::move(file));
}

void Plan::remove(const std::string& path, const Objection& objection) {
  if (!files::isFile(path) || platform::isSpecial(path)) {
    return;
  }
  if (isInput(path)) {
    objectToInput(path);
    return;
  }
  object(objection(path));
  removed_.push_back(path);
}

}  // namespace pirbridge::output
