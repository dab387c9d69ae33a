#include "compat/refusal.h"
#include "pirbridge/pirbridge.h"
#include "translator/files/discovery.h"
#include "translator/files/pieces.h"
#include "translator/jobs/job.h"

namespace pirbridge {
namespace {

Result translateBytes(std::string_view program, const files::WeightsPlace& weights, const Options& options) {
  Result result;
  jobs::guarded(result.diagnostics, [&] {
    const jobs::Settings settings({options});
    jobs::Job job = {.settings = settings, .program = program, .weights = weights};
    jobs::translate(job);
    jobs::write(job);
    result = std::move(job.result);
  });
  return result;
}

}  // namespace

Result translate(std::string_view program, const Options& options) {
  return translateBytes(program, {.path = options.weights}, options);
}

Result translateWithWeights(std::string_view program, std::string_view weights, const Options& options) {
  return translateBytes(program, {.bytes = weights}, options);
}

Result translateModel(const std::string& model, const Options& options) {
  Result result;
  jobs::guarded(result.diagnostics, [&] {
    const jobs::Settings settings({options});
    result = jobs::runOnFile(settings, files::findModel(model, options.to).methods.front().programPath).result;
  });
  return result;
}

std::vector<Diagnostic> writeWeights(const Result& result, int descriptor, std::string_view given) {
  std::vector<Diagnostic> diagnostics;
  jobs::guarded(diagnostics, [&] {
    refuseIf(!result.hasWeights(), "the translation has no weights to write");
    files::writePieces(files::piecesOf(result.weights), descriptor, fmt::format("/dev/fd/{}", descriptor), given);
  });
  return diagnostics;
}

const char* version() { return PIRBRIDGE_VERSION; }

}  // namespace pirbridge
