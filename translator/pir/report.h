#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "translator/pir/program.h"

namespace pirbridge::pir {

/// Collects the diagnostics about a PIR program, each at the origin of its op.
class Report {
 public:
  /// Ops of one type that have the same to say share a diagnostic.
  void add(Diagnostic::Severity severity, const Op& op, const std::string& message);
  /// Runs `action`, and gives false after reporting what it refused.
  bool attempt(const Op& op, const std::function<void()>& action);

  bool failed() const { return failed_; }
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  /// From an op's name and a message to their place among the diagnostics.
  std::unordered_map<std::string, size_t> said_;
  std::vector<Diagnostic> diagnostics_;
  bool failed_ = false;
};

}  // namespace pirbridge::pir
