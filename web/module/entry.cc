// The module's one function. Questions and answers are JSON, as web/protocol.ts declares them.

#include <optional>

#include "compat/quoted.h"
#include "compat/refusal.h"
#include "pirbridge/translator.h"
#include "web/module/open_model.h"
#include "web/module/zip_writer.h"

namespace pirbridge::web {
namespace {

/// The last model stays open, so that an archive is unpacked once.
OpenModel& modelAt(const std::string& path) {
  static std::optional<OpenModel> last;
  return last && last->path() == path ? *last : last.emplace(path);
}

Json answerTo(const Json& question) {
  const std::string call = question.at("call");
  if (call == "about") {
    return {{"version", version()}, {"releases", optionChoices("target")}};
  }
  const std::string path = question.at("path");
  if (call == "choices") {
    return {{"paths", trees::Tree(path, trees::AfterKill::Stays).choices()}};
  }
  if (call == "inspect") {
    return modelAt(path).inspect();
  }
  if (call == "check") {
    return modelAt(path).check(question.at("flags"));
  }
  if (call == "convert") {
    return modelAt(path).convert(question.at("flags"));
  }
  refuseIf(call != "zip", "there is no call {}", pirbridge::quoted(call));
  writeZip(path, question.at("archive"));
  return Json::object();
}

}  // namespace
}  // namespace pirbridge::web

/// The answer is valid until the next call.
extern "C" const char* pirbridge_answer(const char* question) {
  using namespace pirbridge;
  static std::string answer;
  try {
    answer = cli::jsonLine(web::answerTo(cli::Json::parse(question)));
  } catch (const std::exception& failure) {
    answer = cli::jsonLine(web::answerOnFailure(messageFor(failure)));
  }
  return answer.c_str();
}
