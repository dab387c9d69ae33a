#include "translator/pir/report.h"

#include "compat/refusal.h"

namespace pirbridge::pir {

void Report::add(Diagnostic::Severity severity, const Op& op, const std::string& message) {
  failed_ = failed_ || severity == Diagnostic::Severity::Error;
  const std::string_view type = op.origin.type.empty() ? op.name() : op.origin.type;
  const auto [earlier, isNew] = said_.try_emplace(fmt::format("{} {}", type, message), diagnostics_.size());
  if (!isNew) {
    ++diagnostics_[earlier->second].count;
    return;
  }
  diagnostics_.push_back({severity, message, op.origin.block, op.origin.index, std::string(type)});
}

bool Report::attempt(const Op& op, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Refusal& refusal) {
    add(Diagnostic::Severity::Error, op, refusal.what());
  }
  return false;
}

}  // namespace pirbridge::pir
