#include "tests/runner/coverage.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "compat/table.h"
#include "tests/runner/golden.h"
#include "translator/builtin_table.h"
#include "translator/pir/json_reader.h"

namespace pirbridge::test {
namespace {

using OpNames = std::set<std::string, std::less<>>;

/// What a case that converts starts from, and where it goes.
struct Conversion {
  TextModel model;
  /// Legacy ops or PIR ops, as the model has them.
  OpNames ops;
  bool givesLegacy = false;
};

OpNames opsOf(const TextModel& model) {
  OpNames ops;
  if (model.isPir()) {
    const pir::Program program = pir::readJson(model.json, builtinTable());
    pir::walk(program.top, [&](const pir::Op& op) { ops.emplace(op.name()); });
  }
  for (const legacy::Block& block : model.program.blocks) {
    for (const legacy::Op& op : block.ops) {
      ops.emplace(op.type);
    }
  }
  return ops;
}

std::vector<Conversion> conversionsIn(const std::vector<CaseFile>& files, bool fromPir) {
  std::vector<Conversion> conversions;
  for (const CaseFile& file : files) {
    for (const Case& golden : file.cases) {
      TextModel model = modelOf(file, golden);
      if (golden.expected.starts_with("-- exit 0") && model.isPir() == fromPir) {
        OpNames ops = opsOf(model);
        const bool givesLegacy = golden.expected.find("\n-- writer") != std::string::npos;
        conversions.push_back({std::move(model), std::move(ops), givesLegacy});
      }
    }
  }
  return conversions;
}

bool isOnlyRefused(const compat::LegacyOp& op) {
  return std::ranges::none_of(op.rules, [](const compat::Rule& rule) { return rule.refusal.empty(); });
}

}  // namespace

Strings opsWithoutCase(const std::vector<CaseFile>& files) {
  OpNames seen;
  for (Conversion& conversion : conversionsIn(files, false)) {
    seen.merge(conversion.ops);
  }
  Strings missing;
  for (const auto& op : builtinTable().contents().legacyOps.elements) {
    if (!seen.contains(op->name.view()) && !isOnlyRefused(*op)) {
      missing.push_back(fmt::format("{}:{}: {}", op->file.view(), op->line, op->name.view()));
    }
  }
  std::ranges::sort(missing);
  return missing;
}

Strings reverseRewritesWithoutCase(const std::vector<CaseFile>& files) {
  const compat::Table table = builtinTable();
  const auto& names = table.contents().reverseNames;
  OpNames missing;
  for (const auto& op : table.contents().pirOps.elements) {
    if (op->reverse) {
      missing.emplace(names[op->reverse.index].view());
    }
  }
  for (const Conversion& conversion : conversionsIn(files, true)) {
    for (const std::string& op : conversion.ops) {
      if (const compat::Function& rewrite = table.pirOp(op)->reverse; rewrite && conversion.givesLegacy) {
        missing.erase(std::string(names[rewrite.index].view()));
      }
    }
  }
  return {missing.begin(), missing.end()};
}

}  // namespace pirbridge::test
