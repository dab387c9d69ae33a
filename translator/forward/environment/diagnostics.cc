#include "translator/forward/environment/diagnostics.h"

#include <fmt/core.h>

#include <map>
#include <tuple>
#include <unordered_set>

#include "translator/forward/environment/declared.h"
#include "translator/forward/environment/stale_declarations.h"

namespace pirbridge {
namespace {

using Severity = Diagnostic::Severity;

Diagnostic diagnosticOn(Severity severity, const legacy::Op* op, std::string message, std::string_view variable) {
  Diagnostic diagnostic{.severity = severity, .message = std::move(message), .variable = std::string(variable)};
  if (op != nullptr) {
    diagnostic.block = op->block;
    diagnostic.op = op->index;
    diagnostic.opType = op->type;
  }
  return diagnostic;
}

std::string describeContradiction(const legacy::Var& var, const Type& computed) {
  return fmt::format("{}{} but computed as {}", kDeclaredAs, show(declaredTypeOf(var)), show(computed));
}

}  // namespace

void Diagnostics::report(Severity severity, const legacy::Op* op, std::string message, std::string_view variable) {
  errorCount_ += severity == Severity::Error ? 1 : 0;
  reported_.push_back(diagnosticOn(severity, op, std::move(message), variable));
}

void Diagnostics::reportContradiction(const legacy::Var& var, const legacy::Op& writer, const Type& computed) {
  if (strict_) {
    report(Severity::Error, &writer, describeContradiction(var, computed), var.name);
  } else {
    contradictions_.push_back({&var, &writer, computed});
  }
}

void Diagnostics::discardSince(Mark mark) {
  contradictions_.resize(mark.contradictions);
  while (reported_.size() > mark.reported) {
    errorCount_ -= reported_.back().severity == Severity::Error ? 1 : 0;
    reported_.pop_back();
  }
}

std::vector<Diagnostic> Diagnostics::grouped() const {
  std::vector<Diagnostic> groups;
  std::map<std::tuple<Severity, std::string_view, std::string_view, std::string_view>, size_t> positions;
  for (const Diagnostic& each : reported_) {
    const auto [found, isNew] =
        positions.try_emplace({each.severity, each.opType, each.message, each.variable}, groups.size());
    if (isNew) {
      groups.push_back(each);
    } else {
      ++groups[found->second].count;
    }
  }
  return groups;
}

std::vector<Diagnostic> Diagnostics::notesOnDeclarations() const {
  constexpr size_t kMostListed = 1000;
  if (contradictions_.empty()) {
    return {};
  }
  std::vector<Diagnostic> notes = {{.severity = Severity::Note}};
  std::unordered_set<const legacy::Var*> vars;
  for (const auto& [var, writer, computed] : contradictions_) {
    if (vars.insert(var).second && vars.size() <= kMostListed) {
      notes.push_back(diagnosticOn(Severity::Note, writer, describeContradiction(*var, computed), var->name));
    }
  }
  const bool isOne = vars.size() == 1;
  const std::string_view them = isOne ? "it" : "them";
  notes.front().message =
      fmt::format("{} {}, which is harmless: the computed types are used; --verbose lists {}, and --strict refuses {}",
                  vars.size(), isOne ? "variable has a stale declaration" : "variables have stale declarations",
                  vars.size() > kMostListed ? fmt::format("the first {}", kMostListed) : std::string(them), them);
  return notes;
}

}  // namespace pirbridge
