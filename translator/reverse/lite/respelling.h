#pragma once

#include <deque>
#include <initializer_list>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "translator/reverse/legacy_builder.h"

namespace pirbridge::lite {

/// Copies a legacy program op by op, and lets respellOp() and shieldFromFusions() change each op on the way.
class Respelling {
 public:
  Respelling(const legacy::Program& source, legacy::Program& result, const compat::Table& table);

  void run();

  LegacyBuilder& builder() { return builder_; }
  /// Appends an op that has its final form.
  void emit(LegacyCall call);
  /// The same for an op whose result is its slot `Out`.
  Variable emit(LegacyCall call, const Type& result);
  /// A copy, which none of Lite's fusions looks through.
  Variable copy(Variable x);

  /// The op that last wrote the variable, if it has one of these types; else null.
  const LegacyCall* makerOf(Variable var, std::initializer_list<std::string_view> types) const;
  /// Whether it is an input only once in all the blocks of the source.
  bool isReadOnce(Variable var) const;
  /// Whether Lite may change it for the sake of one op.
  bool isOwnParameter(Variable var) const { return var->persistable && isReadOnce(var); }

 private:
  void declareVariables(const legacy::Block& block);
  void clearArrays(const legacy::Block& block);
  void copyBlock(int index, bool isLoop);
  void copyControlFlow(LegacyCall call);
  void endTurn(std::span<const legacy::Op> assignments);
  void copyOp(LegacyCall call);
  LegacyCall callOf(const legacy::Op& op) const;

  const legacy::Program& source_;
  LegacyBuilder builder_;
  /// By the Var::id of the source.
  std::vector<Variable> copies_;
  std::vector<int> readCounts_;
  std::unordered_map<Variable, int> readCountOfCopy_;
  std::deque<LegacyCall> emitted_;
  std::unordered_map<Variable, const LegacyCall*> makers_;
};

/// The first variable in an input or output; null if there is none.
Variable variableIn(const LegacyCall& call, std::string_view slot);
/// Refuses if the op lacks the attribute.
const Attribute& attributeOf(const LegacyCall& call, std::string_view name);
bool isOneOf(std::string_view type, std::initializer_list<std::string_view> types);

/// Gives the op a form that Lite's kernels compute rightly, and may emit ops that it needs first.
void respellOp(Respelling& program, LegacyCall& call);
/// The same for an op on tensor arrays. False if it needs no other form.
bool respellArrayOp(Respelling& program, LegacyCall& call);
/// Keeps Lite's optimiser from fusing the op with those before it, where the fusion would be wrong.
void shieldFromFusions(Respelling& program, LegacyCall& call);

}  // namespace pirbridge::lite
