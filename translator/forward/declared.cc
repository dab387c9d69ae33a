#include "translator/forward/declared.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "translator/forward/stale_declarations.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {

Type declaredTypeOf(const legacy::Var& var) {
  Type type = Type::dense(var.dtype, var.dims);
  for (int64_t& dim : type.dims) {
    dim = std::max(dim, kUnknown);
  }
  switch (var.kind) {
    case legacy::VarKind::Dense:
      return type;
    case legacy::VarKind::SelectedRows:
      type.kind = Type::Kind::Rows;
      return type;
    case legacy::VarKind::TensorArray:
      type.kind = Type::Kind::Array;
      return type;
    default:
      return {};
  }
}

bool hasNoScalar(const legacy::Program& program, const legacy::Var& var) {
  if (program.writerVersion() >= legacy::versionNumber(2, 5)) {
    return false;
  }
  // Later releases also leave the stamp out, or write that of 2.4.
  const bool mayBeLater =
      program.version == 0 ? !program.opVersions.empty() : program.version >= legacy::versionNumber(2, 4);
  return !(mayBeLater && var.typed && var.dims.empty());
}

bool contradicts(const legacy::Program& program, const legacy::Var& var, const Type& inferred) {
  if (!var.typed || var.kind != legacy::VarKind::Dense || inferred.kind != Type::Kind::Dense) {
    return false;
  }
  const bool declaresNoDims = var.dims.empty() && hasNoScalar(program, var);
  const auto agree = [](int64_t declared, int64_t dim) { return declared == 0 || mayEqual(declared, dim); };
  return var.dtype != inferred.dtype || !(declaresNoDims || std::ranges::equal(var.dims, inferred.dims, agree));
}

Diagnostic Contradiction::diagnostic(Diagnostic::Severity severity) const {
  return {.severity = severity,
          .message = fmt::format("{}{} but computed as {}", kDeclaredAs, show(declaredTypeOf(*var)), show(computed)),
          .block = writer->block,
          .op = writer->index,
          .opType = std::string(writer->type),
          .variable = std::string(var->name)};
}

std::vector<Diagnostic> notesOn(std::span<const Contradiction> contradictions) {
  constexpr size_t kMostListed = 1000;
  if (contradictions.empty()) {
    return {};
  }
  std::vector<Diagnostic> notes = {{.severity = Diagnostic::Severity::Note}};
  std::unordered_set<const legacy::Var*> vars;
  for (const Contradiction& contradiction : contradictions) {
    if (vars.insert(contradiction.var).second && vars.size() <= kMostListed) {
      notes.push_back(contradiction.diagnostic(Diagnostic::Severity::Note));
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

std::string_view firstOutputOf(const legacy::Op& op) {
  for (const std::string_view slot : {"Out", "Output", "Y"}) {
    if (const auto vars = op.output(slot); !vars.empty() && vars[0] != nullptr) {
      return vars[0]->name;
    }
  }
  std::string_view first;
  forEachVar(op.outputs, [&](const legacy::Var& var) { first = first.empty() ? var.name : first; });
  return first;
}

}  // namespace pirbridge
