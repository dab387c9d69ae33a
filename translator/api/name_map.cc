#include "translator/api/name_map.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "pirbridge/pirbridge.h"
#include "translator/files/file.h"

namespace pirbridge {
namespace {

constexpr int kNameMapVersion = 1;

}  // namespace

bool api::isNameMap(const std::string& path) {
  constexpr uint64_t kTellingBytes = 64;
  // The keys are sorted.
  const files::Source file = files::Source::open(path);
  const uint64_t tailSize = std::min(kTellingBytes, file.size());
  return file.head(kTellingBytes).starts_with("{\n \"inputs\": [") &&
         file.read(file.size() - tailSize, tailSize).find("\",\n \"version\": ") != std::string::npos;
}

std::string nameMapJson(const Result& result) {
  nlohmann::json names = nlohmann::json::object();
  for (const NamedResult& named : result.names) {
    names[named.name] = {
        {"op", named.op}, {"op_name", named.opName}, {"result", named.result}, {"id", named.id}, {"type", named.type}};
  }
  const nlohmann::json map = {{"version", kNameMapVersion},
                              {"target", result.target},
                              {"inputs", result.inputs},
                              {"outputs", result.outputs},
                              {"names", std::move(names)}};
  return map.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace pirbridge
