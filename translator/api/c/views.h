#pragma once

// The C structs of each result. Each class owns what its struct points to, so it is neither copied nor moved.

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "pirbridge/c_api.h"
#include "pirbridge/translator.h"

namespace pirbridge::api {

/// Keeps the arrays that a C struct points to. They point on into C++ values, which must outlive it.
class CArrays {
 public:
  CArrays() = default;
  CArrays(const CArrays&) = delete;
  CArrays& operator=(const CArrays&) = delete;
  ~CArrays() = default;

  /// An array of what `view` gives for each element.
  template <typename Range, typename View>
  auto of(const Range& range, const View& view) {
    const auto items = std::make_shared<std::vector<decltype(view(*range.begin()))>>();
    items->reserve(range.size());
    for (const auto& element : range) {
      items->push_back(view(element));
    }
    arrays_.push_back(items);
    return items->data();
  }

  pirbridge_strings strings(const std::vector<std::string>& all);
  pirbridge_variables variables(const std::vector<VariableInfo>& all);
  const pirbridge_diagnostic* diagnostics(const std::vector<Diagnostic>& all);

 private:
  std::vector<std::shared_ptr<void>> arrays_;
  std::deque<std::string> lines_;
};

class CResult : public pirbridge_result {
 public:
  explicit CResult(Result result, Conversion conversion = {}, std::string opsText = {});

  const Result& result() const { return result_; }

 private:
  Result result_;
  Conversion conversion_;
  std::string text_;
  CArrays arrays_;
};

class CInspection : public pirbridge_inspection {
 public:
  explicit CInspection(Inspection inspection);

 private:
  Inspection inspection_;
  CArrays arrays_;
};

class CVerdict : public pirbridge_verdict {
 public:
  explicit CVerdict(Verdict verdict);

 private:
  Verdict verdict_;
  CArrays arrays_;
};

class CTree : public pirbridge_tree {
 public:
  CTree(TreeOutcome outcome, std::deque<CInspection> ownInspections, std::deque<CVerdict> ownVerdicts);

 private:
  TreeOutcome outcome_;
  std::deque<CInspection> inspections_;
  std::deque<CVerdict> verdicts_;
  CArrays arrays_;
};

}  // namespace pirbridge::api
