#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "translator/legacy/program.h"
#include "translator/pir/type.h"

namespace pirbridge {

/// Collects what the translation of a legacy program has to tell its user.
class Diagnostics {
 public:
  /// A position to go back to after a trial lowering, as of a loop body whose types have not settled.
  struct Mark {
    size_t reported;
    size_t contradictions;
  };

  /// With `strict`, a stale declaration is an error, not a note.
  explicit Diagnostics(bool strict) : strict_(strict) {}

  /// `op` is null for what concerns the whole program.
  void report(Diagnostic::Severity severity, const legacy::Op* op, std::string message, std::string_view variable = {});
  /// Reports that `writer` computes another type than the variable's declared one.
  void reportContradiction(const legacy::Var& var, const legacy::Op& writer, const Type& computed);

  size_t errorCount() const { return errorCount_; }
  bool failed() const { return errorCount_ > 0; }

  Mark mark() const { return {reported_.size(), contradictions_.size()}; }
  void discardSince(Mark mark);

  /// What was reported, with one diagnostic for all the ops of a type that have the same message.
  std::vector<Diagnostic> grouped() const;
  /// A note that counts the variables with stale declarations, then one for each, which isDetail() tells apart.
  std::vector<Diagnostic> notesOnDeclarations() const;

 private:
  struct Contradiction {
    const legacy::Var* var;
    const legacy::Op* writer;
    Type computed;
  };

  bool strict_;
  size_t errorCount_ = 0;
  std::vector<Diagnostic> reported_;
  std::vector<Contradiction> contradictions_;
};

}  // namespace pirbridge
