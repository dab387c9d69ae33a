#include "translator/api/summary.h"

#include <fmt/core.h>

#include <algorithm>

#include "translator/files/content.h"
#include "translator/forward/environment/declared.h"
#include "translator/infermeta/dims.h"
#include "translator/jobs/likely_fetches.h"
#include "translator/legacy/dating.h"
#include "translator/legacy/lookup.h"
#include "translator/legacy/reader.h"
#include "translator/legacy/text.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/text.h"
#include "translator/pir/training.h"

namespace pirbridge::api {
namespace {

VariableInfo infoOf(std::string name, const Type& type) {
  return {std::move(name), std::string(longNameOf(type.dtype)), {type.dims.begin(), type.dims.end()}, show(type)};
}

std::vector<VariableInfo> infosOf(const std::vector<jobs::NamedType>& all) {
  std::vector<VariableInfo> infos;
  infos.reserve(all.size());
  for (const jobs::NamedType& each : all) {
    infos.push_back(infoOf(each.name, each.type));
  }
  return infos;
}

std::vector<VariableInfo> declared(const std::vector<const legacy::Var*>& vars) {
  std::vector<VariableInfo> infos;
  infos.reserve(vars.size());
  for (const legacy::Var* var : vars) {
    infos.emplace_back(infoOf(std::string(var->name), declaredTypeOf(*var))).lodLevel = var->lodLevel;
  }
  return infos;
}

void addParameter(Inspection& summary, std::string name, const Type& type) {
  Ints dims = type.dims;
  std::ranges::replace(dims, kUnknown, 1);
  summary.parameterBytes = addDims(summary.parameterBytes, multiplyDims(product(dims), byteSizeOf(type.dtype)));
  summary.parameters.push_back(infoOf(std::move(name), type));
}

/// The inputs of a program without feed ops: what a reader gives, and what it reads before it writes it.
std::vector<const legacy::Var*> freeVariables(const legacy::Program& program) {
  std::vector<bool> seen(program.vars.size());
  std::vector<const legacy::Var*> free = legacy::batchVars(program);
  for (const legacy::Op& op : program.blocks[0].ops) {
    forEachVar(op.inputs, [&](const legacy::Var& var) {
      const bool isGradient = var.name.find("@GRAD") != std::string_view::npos;
      if (!seen[var.id] && !var.persistable && var.typed && var.kind == legacy::VarKind::Dense && !isGradient) {
        free.push_back(&var);
      }
      seen[var.id] = true;
    });
    forEachVar(op.outputs, [&](const legacy::Var& var) { seen[var.id] = true; });
  }
  legacy::sortInputs(program, free);
  return free;
}

void addWriter(Inspection& summary, const legacy::Program& program, const legacy::Dating& dating) {
  const legacy::ReleaseSpan& writer = dating.writer;
  const bool isAsStamped = writer == legacy::ReleaseSpan::only(legacy::seriesOf(program.version));
  const std::string likely = legacy::showSeries(writer.likely);
  if (isAsStamped) {
    summary.writer = fmt::format("{}.{}", likely, program.version - writer.likely);
  } else {
    summary.writer = writer.isDecided() ? likely : likely.substr(0, likely.find('.')) + ".x";
  }
  for (const std::string& finding : dating.evidence) {
    summary.diagnostics.push_back({Diagnostic::Severity::Note, "on the writer: " + finding});
  }
  if (!writer.isDecided()) {
    summary.diagnostics.push_back(
        {Diagnostic::Severity::Note,
         fmt::format("on the writer: it is one of {}, and a conversion assumes {} unless --writer names another",
                     show(writer), likely)});
  }
}

Inspection summarizeLegacy(const legacy::Program& program, const legacy::Dating& dating, bool withIr) {
  const std::vector<const legacy::Var*> feeds = program.feeds();
  Inspection summary;
  addWriter(summary, program, dating);
  summary.inputs = declared(feeds.empty() ? freeVariables(program) : feeds);
  summary.outputs = declared(program.fetches());
  summary.ir = withIr ? legacy::toText(program) : "";
  for (const legacy::Var* var : program.savedVars()) {
    addParameter(summary, std::string(var->name), declaredTypeOf(*var));
  }
  for (const legacy::Block& block : program.blocks) {
    for (const legacy::Op& op : block.ops) {
      ++summary.ops[std::string(op.type)];
    }
  }
  return summary;
}

Inspection summarizePir(const pir::Program& program, const std::vector<int64_t>& fileIds, bool withIr) {
  Inspection summary;
  summary.format = Format::Pir;
  summary.writer = nameOf(program.release);
  summary.ir = withIr ? pir::toText(program, &fileIds) : "";
  pir::walk(program.top, [&](const pir::Op& op) {
    if (pir::isSource(op) && !pir::isInput(op)) {
      addParameter(summary, pir::nameIn(op), op.results.at(0)->type);
      return;
    }
    ++summary.ops[std::string(op.name())];
    if (pir::isInput(op) || op.name() == "fetch") {
      (op.name() == "fetch" ? summary.outputs : summary.inputs)
          .push_back(infoOf(pir::nameIn(op), op.results.at(0)->type));
    }
  });
  std::ranges::sort(summary.parameters, {}, &VariableInfo::name);
  return summary;
}

Inspection withLikely(Inspection summary, const jobs::LikelyFetches& likely) {
  summary.likelyLosses = infosOf(likely.losses);
  summary.likelyOutputs = infosOf(likely.outputs);
  return summary;
}

}  // namespace

Inspection summarize(std::string_view bytes, const compat::Table& table, bool withIr) {
  if (files::requireProgram(bytes) == Format::Legacy) {
    legacy::Program program = legacy::readProgram(bytes);
    const legacy::Dating dating = legacy::dateWriter(program, table);
    program.writer = dating.writer;
    return withLikely(summarizeLegacy(program, dating, withIr), jobs::likelyFetches(program, table));
  }
  std::vector<int64_t> fileIds;
  const pir::Program program = pir::readJson(bytes, table, &fileIds);
  return withLikely(summarizePir(program, fileIds, withIr), jobs::likelyFetches(program, fileIds));
}

}  // namespace pirbridge::api
