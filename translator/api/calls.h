#pragma once

// The public calls, each on a request. The C++ functions, the Translator and the C API all end here. None throws.

#include <optional>
#include <string>
#include <string_view>

#include "pirbridge/translator.h"
#include "translator/api/request.h"

namespace pirbridge::api {

/// `weights` is the bytes of a combined weights file.
Result translateBytes(const Request& request, std::string_view program, std::optional<std::string_view> weights);
Result translateModelAt(const Request& request, const std::string& model);

Conversion convertAll(const Request& request, const std::string& path);
Inspection inspectOne(const Request& request, const std::string& model);
Verdict checkOne(const Request& request, const std::string& model);

TreeOutcome convertEach(const Request& request, const std::string& path, const Visitor<ConvertedModel>& visit);
TreeOutcome inspectEach(const Request& request, const std::string& path, const Visitor<Inspection>& visit);
TreeOutcome checkEach(const Request& request, const std::string& path, const Visitor<Verdict>& visit);
TreeOutcome stageEach(const Request& request, const std::string& path, const Visitor<StagedModel>& visit);

OpsText describeOps(const Request& request, const std::string& name);
OpsText opsPage(const Request& request);

}  // namespace pirbridge::api
