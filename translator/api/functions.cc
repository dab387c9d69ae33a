// The functions of pirbridge.h, which take their options as structs.

#include "compat/refusal.h"
#include "translator/api/calls.h"
#include "translator/files/pieces.h"

namespace pirbridge {
namespace {

api::Request requestOfStructs(const Options& options, const Destination& destination = {}, const Manner& manner = {}) {
  return {{options}, destination, manner, api::Naming::CppFields};
}

}  // namespace

Result translate(std::string_view program, const Options& options) {
  return api::translateBytes(requestOfStructs(options), program, std::nullopt);
}

Result translateWithWeights(std::string_view program, std::string_view weights, const Options& options) {
  return api::translateBytes(requestOfStructs(options), program, weights);
}

Result translateModel(const std::string& model, const Options& options) {
  return api::translateModelAt(requestOfStructs(options), model);
}

Conversion convert(const std::string& model, const Destination& destination, const Options& options) {
  return convert(model, destination, options, Manner());
}

Conversion convert(const std::string& model, const Destination& destination, const Options& options,
                   const Manner& manner) {
  return api::convertAll(requestOfStructs(options, destination, manner), model);
}

std::vector<Diagnostic> writeWeights(const Result& result, int descriptor, std::string_view given) {
  std::vector<Diagnostic> diagnostics;
  jobs::guarded(diagnostics, [&] {
    refuseIf(!result.hasWeights(), "the translation has no weights to write");
    files::writePieces(files::piecesOf(result.weights), platform::Handle::borrow(descriptor),
                       fmt::format("/dev/fd/{}", descriptor), given);
  });
  return diagnostics;
}

const char* version() { return PIRBRIDGE_VERSION; }

}  // namespace pirbridge
