#include "translator/jobs/pir_result.h"

#include <algorithm>

#include "translator/pir/json_writer.h"
#include "translator/pir/training.h"

namespace pirbridge::jobs {
namespace {

std::string withDialect(std::string_view name) {
  return (name.find('.') == std::string_view::npos ? "pd_op." : "") + std::string(name);
}

void describeProgram(const pir::Program& program, Result& result) {
  result.target = nameOf(program.release);
  for (const pir::Op* op : program.top.ops) {
    if (op->name() == "data" && pir::isInput(*op)) {
      result.inputs.push_back(op->attr("name").asString());
    } else if (op->name() == "fetch") {
      result.outputs.push_back(op->attr("name").asString());
    }
  }
}

/// `fileIds` is what pir::writeJson() gave.
std::vector<NamedResult> locateNames(const Finished& finished, const std::vector<int64_t>& fileIds) {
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

}  // namespace

void writePir(const Finished& finished, Result& result) {
  describeProgram(finished.program, result);
  if (finished.variables.empty()) {
    result.program = pir::writeJson(finished.program);
    return;
  }
  std::vector<int64_t> fileIds;
  result.program = pir::writeJson(finished.program, &fileIds);
  result.names = locateNames(finished, fileIds);
}

}  // namespace pirbridge::jobs
