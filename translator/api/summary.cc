#include "translator/api/summary.h"

#include <fmt/core.h>

#include <algorithm>

#include "translator/files/content.h"
#include "translator/forward/environment/declared.h"
#include "translator/jobs/likely_fetches.h"
#include "translator/legacy/reader.h"
#include "translator/legacy/text.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/text.h"
#include "translator/pir/training.h"

namespace pirbridge::api {
namespace {

std::vector<jobs::NamedType> declared(const std::vector<const legacy::Var*>& vars) {
  std::vector<jobs::NamedType> named;
  named.reserve(vars.size());
  for (const legacy::Var* var : vars) {
    named.push_back({std::string(var->name), declaredTypeOf(*var)});
  }
  return named;
}

/// The inputs of a program without feed ops: what it reads before it writes it.
std::vector<const legacy::Var*> freeVariables(const legacy::Program& program) {
  std::vector<bool> seen(program.vars.size());
  std::vector<const legacy::Var*> free;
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
  std::ranges::sort(free, {}, &legacy::Var::name);
  return free;
}

Summary summarizeLegacy(const legacy::Program& program, bool withText) {
  const int64_t version = program.writerVersion();
  const int64_t major = version / 1'000'000;
  const std::vector<const legacy::Var*> feeds = program.feeds();
  Summary summary = {
      .writer = program.version == 0 ? fmt::format("{}.x", major)
                                     : fmt::format("{}.{}.{}", major, version / 1'000 % 1'000, version % 1'000),
      .inputs = declared(feeds.empty() ? freeVariables(program) : feeds),
      .outputs = declared(program.fetches()),
      .parameters = declared(program.savedVars()),
      .text = withText ? legacy::toText(program) : "",
  };
  for (const legacy::Block& block : program.blocks) {
    for (const legacy::Op& op : block.ops) {
      ++summary.opCounts[std::string(op.type)];
    }
  }
  return summary;
}

Summary summarizePir(const pir::Program& program, const std::vector<int64_t>& fileIds, bool withText) {
  Summary summary = {
      .format = Format::Pir,
      .writer = std::string(nameOf(program.release)),
      .text = withText ? pir::toText(program, &fileIds) : "",
  };
  pir::walk(program.top, [&](const pir::Op& op) {
    if (pir::isSource(op) && !pir::isInput(op)) {
      summary.parameters.push_back({pir::nameIn(op), op.results.at(0)->type});
      return;
    }
    ++summary.opCounts[std::string(op.name())];
    if (pir::isInput(op) || op.name() == "fetch") {
      (op.name() == "fetch" ? summary.outputs : summary.inputs).push_back({pir::nameIn(op), op.results.at(0)->type});
    }
  });
  std::ranges::sort(summary.parameters, {}, &jobs::NamedType::name);
  return summary;
}

Summary withLikely(Summary summary, jobs::LikelyFetches likely) {
  summary.likelyLosses = std::move(likely.losses);
  summary.likelyOutputs = std::move(likely.outputs);
  return summary;
}

}  // namespace

Summary summarize(std::string_view bytes, const compat::Table& table, bool withText) {
  if (files::requireProgram(bytes) == Format::Legacy) {
    const legacy::Program program = legacy::readProgram(bytes);
    return withLikely(summarizeLegacy(program, withText), jobs::likelyFetches(program, table));
  }
  std::vector<int64_t> fileIds;
  const pir::Program program = pir::readJson(bytes, table, &fileIds);
  return withLikely(summarizePir(program, fileIds, withText), jobs::likelyFetches(program, fileIds));
}

}  // namespace pirbridge::api
