#include "translator/api/calls.h"
#include "translator/api/converter.h"
#include "translator/api/survey.h"

namespace pirbridge::api {
namespace {

template <typename Item>
void appendAll(std::vector<Item>& all, const std::vector<Item>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

class Writer {
 public:
  Writer(const trees::Tree& tree, const Request& request) : converter_(tree, request) {}

  ConvertedModel examine(const trees::Member& member) {
    Converted converted = converter_.convert(member);
    return {{.diagnostics = std::move(converted.diagnostics)},
            std::move(converted.programs),
            std::move(converted.weights),
            std::move(converted.target),
            converted.lacksWeights};
  }

 private:
  Converter converter_;
};

}  // namespace

TreeOutcome convertEach(const Request& request, const std::string& path, const Visitor<ConvertedModel>& visit) {
  return survey<Writer>(request, path, Reach::Sources, visit);
}

Conversion convertAll(const Request& request, const std::string& path) {
  Conversion all;
  const TreeOutcome walk = convertEach(request, path, [&](const ConvertedModel& one) {
    appendAll(all.programs, one.programs);
    appendAll(all.weights, one.weights);
    for (Diagnostic diagnostic : one.diagnostics) {
      diagnostic.message += request.manner.recursive ? fmt::format(" (in {})", pirbridge::quoted(one.model)) : "";
      all.diagnostics.push_back(std::move(diagnostic));
    }
  });
  appendAll(all.diagnostics, walk.diagnostics);
  return all;
}

}  // namespace pirbridge::api
