#include "translator/pir/report.h"

#include "compat/refusal.h"

namespace pirbridge::pir {

Report::Report(const Program& program) {
  int blockCount = 0;
  number(program.top, blockCount);
}

void Report::number(const Block& block, int& blockCount) {
  const int own = blockCount++;
  int index = 0;
  for (const Op* op : block.ops) {
    positions_.try_emplace(op, own, index++);
    for (const Block& region : op->regions) {
      number(region, blockCount);
    }
  }
}

void Report::add(Diagnostic::Severity severity, const Op& op, const std::string& message) {
  failed_ = failed_ || severity == Diagnostic::Severity::Error;
  const auto [earlier, isNew] = said_.try_emplace(fmt::format("{} {}", op.name(), message), diagnostics_.size());
  if (!isNew) {
    ++diagnostics_[earlier->second].count;
    return;
  }
  const auto [block, index] = positions_.try_emplace(&op, -1, -1).first->second;
  diagnostics_.push_back({severity, message, block, index, std::string(op.name())});
}

bool Report::attempt(const Op& op, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Refusal& refusal) {
    add(Diagnostic::Severity::Error, op, refusal.what());
  } catch (const std::out_of_range&) {
    add(Diagnostic::Severity::Error, op, "its operands or attributes do not have the lengths that it needs");
  }
  return false;
}

}  // namespace pirbridge::pir
