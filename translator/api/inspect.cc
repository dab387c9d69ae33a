#include "translator/api/calls.h"
#include "translator/api/summary.h"
#include "translator/api/survey.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"

namespace pirbridge::api {
namespace {

class Inspector {
 public:
  Inspector(const trees::Tree& tree, const Request& request)
      : tree_(tree), settings_(request.options), withIr_(request.ir) {}

  Inspection examine(const trees::Member& member) const {
    const std::string path = files::findModel(member.path, settings_.options.to).methods.front().programPath;
    Inspection inspection = summarize(files::readProgramBytes(path), settings_.table, withIr_);
    inspection.program = tree_.nameOf(path);
    return inspection;
  }

 private:
  const trees::Tree& tree_;
  jobs::Settings settings_;
  bool withIr_;
};

}  // namespace

TreeOutcome inspectEach(const Request& request, const std::string& path, const Visitor<Inspection>& visit) {
  return survey<Inspector>(request, path, Reach::BothFormats, visit);
}

Inspection inspectOne(const Request& request, const std::string& model) {
  return surveyOne(request, model, inspectEach);
}

}  // namespace pirbridge::api
