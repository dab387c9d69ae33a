#include "translator/api/calls.h"
#include "translator/api/wording.h"
#include "translator/files/discovery.h"
#include "translator/jobs/targeting.h"

namespace pirbridge::api {
namespace {

Result resultOf(const Request& request, const std::function<jobs::Job(const jobs::Settings&)>& translate) {
  Result result;
  jobs::guarded(result.diagnostics, [&] {
    refuseIfFaulty(request);
    const jobs::Settings settings(request.options);
    jobs::Job job = translate(settings);
    jobs::write(job);
    result = std::move(job.result);
  });
  present(result.diagnostics, request);
  return result;
}

}  // namespace

Result translateBytes(const Request& request, std::string_view program, std::optional<std::string_view> weights) {
  return resultOf(request, [&](const jobs::Settings& settings) {
    jobs::Job job = {.settings = settings, .program = program};
    job.weights = weights ? files::WeightsPlace{.bytes = weights} : files::WeightsPlace{request.options.weights};
    jobs::translate(job);
    return job;
  });
}

Result translateModelAt(const Request& request, const std::string& model) {
  return resultOf(request, [&](const jobs::Settings& settings) {
    return jobs::translateFile(settings,
                               files::findModel(model, jobs::formatOf(request.options)).methods.front().programPath);
  });
}

}  // namespace pirbridge::api
