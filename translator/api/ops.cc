#include <algorithm>

#include "compat/describe.h"
#include "compat/refusal.h"
#include "translator/api/calls.h"
#include "translator/api/wording.h"
#include "translator/legacy/lookup.h"

namespace pirbridge::api {
namespace {

/// By its legacy name, or else every op that becomes the PIR op of that name.
std::string describeNamed(const compat::Table& table, const std::string& name) {
  if (const compat::LegacyOp* op = table.legacyOp(name)) {
    return compat::describeOp(table, *op);
  }
  std::string text;
  std::vector<std::string_view> names;
  for (const auto& op : table.contents().legacyOps.elements) {
    names.push_back(op->name);
    if (std::ranges::any_of(op->rules, [&](const compat::Rule& rule) { return rule.to && rule.to->name == name; })) {
      text += (text.empty() ? "" : "\n") + compat::describeOp(table, *op);
    }
  }
  if (text.empty()) {
    refuse("no rule translates the op {}{}", pirbridge::quoted(name), legacy::suggestions(name, names));
  }
  return text;
}

OpsText textOnTable(const Request& request, const std::function<std::string(const compat::Table&)>& describe) {
  OpsText ops;
  jobs::guarded(ops.diagnostics, [&] {
    refuseIfFaulty(request);
    ops.text = describe(jobs::Settings(request.options).table);
  });
  present(ops.diagnostics, request);
  return ops;
}

}  // namespace

OpsText describeOps(const Request& request, const std::string& name) {
  return textOnTable(request, [&](const compat::Table& table) {
    const std::string text = name.empty() ? compat::listOps(table) : describeNamed(table, name);
    return request.flagsInMessages ? text : withOptionNames(text, request.naming);
  });
}

OpsText opsPage(const Request& request) { return textOnTable(request, compat::opsPage); }

}  // namespace pirbridge::api
