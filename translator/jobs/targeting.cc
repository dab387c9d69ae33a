#include "translator/jobs/targeting.h"

#include <fmt/format.h>

#include <algorithm>

#include "compat/refusal.h"
#include "translator/builtin_table.h"

namespace pirbridge::jobs {
namespace {

void checkOptionsForRuntime(const AllOptions& options, const compat::Destination& runtime) {
  const auto refuseWith = [&](bool isGiven, std::string_view flag, std::string_view why) {
    refuseIf(isGiven, "--for {} does not go with {}, since {} {}", options.destination, flag, runtime.title.view(),
             why);
  };
  refuseWith(options.to == Format::Legacy && !runtime.readsLegacy, "--to legacy", "is reached from PIR");
  refuseWith(options.forOnnx && runtime.readsLegacy, "--for-onnx", "reads the legacy format");
  refuseWith(!options.target.empty(), "--target", "gets the format that it reads best");
  refuseWith(options.nameMap, "--name-map", "gives only a model's outputs");
}

}  // namespace

void forTargets(Job& job, const std::function<void(const Targets&)>& translate) {
  const compat::Table& table = job.settings.table;
  try {
    translate(Targets::of(table, job.settings.target));
  } catch (const NotPortable& why) {
    translate(Targets::of(table, table.newestRelease()));
    if (job.result.ok()) {
      job.result.diagnostics.push_back(
          {Diagnostic::Severity::Note,
           fmt::format("this is for Paddle {} only, because {}; --target chooses another release",
                       nameOf(table.newestRelease()), why.what())});
    }
  }
}

std::vector<std::string> destinationNames() { return {"onednn", "no-onednn", "openvino", "lite", "onnx"}; }

const compat::Destination* runtimeOf(const AllOptions& options, const compat::Table& table) {
  const compat::Destination* destination = table.destination(options.destination);
  return destination != nullptr && destination->isRuntime() ? destination : nullptr;
}

Format formatOf(const AllOptions& options) {
  const compat::Destination* runtime = runtimeOf(options, builtinTable());
  return runtime != nullptr && runtime->readsLegacy ? Format::Legacy : options.to;
}

void checkDestination(const AllOptions& options) {
  if (options.destination.empty()) {
    return;
  }
  const std::vector<std::string> names = destinationNames();
  refuseIf(std::ranges::count(names, options.destination) == 0, "the destination {} is not one of {}",
           pirbridge::quoted(options.destination), fmt::join(names, ", "));
  if (const compat::Destination* runtime = runtimeOf(options, builtinTable())) {
    checkOptionsForRuntime(options, *runtime);
    return;
  }
  refuseIf(options.forOnnx || options.to == Format::Legacy,
           "--for {} is for the predictor of Paddle 3, so it does not go with {}", options.destination,
           options.forOnnx ? "--for-onnx" : "--to legacy");
}

std::string_view destinationOf(const AllOptions& options, bool isInferenceModel) {
  if (options.destination == "onnx") {
    refuseIf(!isInferenceModel, "only an inference model goes to ONNX; --inference --fetch NAME cuts one out");
    return "onnx";
  }
  if (options.forOnnx) {
    return "onnx_forms";
  }
  if (!isInferenceModel) {
    return "";
  }
  return options.destination == "no-onednn" ? "predictor" : "onednn";
}

}  // namespace pirbridge::jobs
