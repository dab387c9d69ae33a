#include "translator/api/name_map.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "pirbridge/pirbridge.h"
#include "translator/files/file.h"
#include "translator/pir/training.h"

namespace pirbridge {
namespace {

constexpr int kNameMapVersion = 1;

std::string withDialect(std::string_view name) {
  return (name.find('.') == std::string_view::npos ? "pd_op." : "") + std::string(name);
}

}  // namespace

void api::describeProgram(const pir::Program& program, Result& result) {
  result.target = nameOf(program.release);
  for (const pir::Op* op : program.top.ops) {
    if (op->name() == "data" && pir::isInput(*op)) {
      result.inputs.push_back(op->attr("name").asString());
    } else if (op->name() == "fetch") {
      result.outputs.push_back(op->attr("name").asString());
    }
  }
}

std::vector<NamedResult> api::locateNames(const Finished& finished, const std::vector<int64_t>& fileIds) {
  const std::vector<pir::Op*>& ops = finished.program.top.ops;
  std::vector<int> positions(finished.program.valueCount(), -1);
  for (size_t position = 0; position < ops.size(); ++position) {
    for (const pir::Value* value : ops[position]->results) {
      positions.at(value->id) = static_cast<int>(position);
    }
  }
  std::vector<NamedResult> names;
  names.reserve(finished.variables.size());
  for (const auto& [name, value] : finished.variables) {
    if (value != nullptr && positions.at(value->id) >= 0) {
      names.push_back({name, positions[value->id], withDialect(value->op->name()), static_cast<int>(value->index),
                       fileIds.at(value->id), show(value->type)});
    }
  }
  std::sort(names.begin(), names.end(),
            [](const NamedResult& first, const NamedResult& second) { return first.name < second.name; });
  return names;
}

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
