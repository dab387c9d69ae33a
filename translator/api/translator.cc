#include "pirbridge/translator.h"

#include "translator/api/calls.h"
#include "translator/platform/special_file.h"

namespace pirbridge {

Translator::Translator() : request_(std::make_unique<api::Request>()) {}

Translator::Translator(const Options& options) : Translator() { request_->options = {options}; }

Translator::Translator(const Translator& other) : request_(std::make_unique<api::Request>(*other.request_)) {}

Translator& Translator::operator=(const Translator& other) {
  if (this != &other) {
    *request_ = *other.request_;
  }
  return *this;
}

Translator::~Translator() = default;

Translator& Translator::set(std::string_view name, std::string_view value) {
  api::setText(*request_, name, value);
  return *this;
}

Translator& Translator::add(std::string_view name, std::string_view value) {
  api::addToList(*request_, name, value);
  return *this;
}

Translator& Translator::enable(std::string_view name, bool on) {
  api::setSwitch(*request_, name, on);
  return *this;
}

Translator& Translator::onProgress(Progress progress) {
  request_->destination.progress = std::move(progress);
  return *this;
}

Result Translator::translate(std::string_view program) const {
  return api::translateBytes(*request_, program, std::nullopt);
}

Result Translator::translateWithWeights(std::string_view program, std::string_view weights) const {
  return api::translateBytes(*request_, program, weights);
}

Result Translator::translateModel(const std::string& model) const { return api::translateModelAt(*request_, model); }

Conversion Translator::convert(const std::string& model) const { return api::convertAll(*request_, model); }

Inspection Translator::inspect(const std::string& model) const { return api::inspectOne(*request_, model); }

Verdict Translator::check(const std::string& model) const { return api::checkOne(*request_, model); }

TreeOutcome Translator::inspectEach(const std::string& path, const Visitor<Inspection>& visit) const {
  return api::inspectEach(*request_, path, visit);
}

TreeOutcome Translator::checkEach(const std::string& path, const Visitor<Verdict>& visit) const {
  return api::checkEach(*request_, path, visit);
}

TreeOutcome Translator::convertEach(const std::string& path, const Visitor<ConvertedModel>& visit) const {
  return api::convertEach(*request_, path, visit);
}

TreeOutcome Translator::stageEach(const std::string& path, const Visitor<StagedModel>& visit) const {
  return api::stageEach(*request_, path, visit);
}

OpsText Translator::describeOps(const std::string& name) const { return api::describeOps(*request_, name); }

OpsText Translator::opsPage() const { return api::opsPage(*request_); }

bool Translator::writesTo(int descriptor) const {
  return platform::descriptorAt(request_->destination.output) == descriptor ||
         platform::descriptorAt(request_->destination.nameMap) == descriptor;
}

bool ModelOutcome::ok() const { return !jobs::hasError(diagnostics); }

bool TreeOutcome::ok() const { return !jobs::hasError(diagnostics); }

bool OpsText::ok() const { return !jobs::hasError(diagnostics); }

}  // namespace pirbridge
