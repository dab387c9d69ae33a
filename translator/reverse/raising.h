#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "translator/infermeta/dims.h"
#include "translator/reverse/reversal.h"

namespace pirbridge {

namespace compat {
struct ArgumentRule;
struct LegacyOp;
struct Rule;
struct ValueSpec;
}  // namespace compat

/// A rule that leads to some PIR op, and so may be read backwards.
struct Route {
  const compat::LegacyOp* entry = nullptr;
  const compat::Rule* rule = nullptr;
};

/// One PIR op on its way to the legacy format. A reverse rewrite is `void NAME(Raising& op)` in namespace
/// pirbridge::reverse_rewrites, and the table names it. Without one, the op's entry is read backwards.
class Raising {
 public:
  Raising(Reversal& reversal, const pir::Op& op) : reversal_(reversal), op_(op) {}

  void raise();

  const pir::Op& source() const { return op_; }
  Reversal& reversal() const { return reversal_; }
  LegacyBuilder& builder() const { return reversal_.builder(); }
  /// The first argument in the table's brackets; empty if there is none.
  std::string_view word() const;

  bool has(std::string_view operand) const { return op_.operand(operand) != nullptr; }
  /// Refuses if it is absent.
  const pir::Value& operand(std::string_view name) const;
  const Type& type(std::string_view name) const { return operand(name).type; }
  Variable exact(std::string_view name) const { return reversal_.exact(operand(name)); }
  Variable wide(std::string_view name) const { return reversal_.wide(operand(name)); }
  /// The operand's wide form, cast to `dtype` unless it has that dtype.
  Variable wideAs(std::string_view name, DType dtype) const;
  /// An attribute, or the elements of an operand that is made from constants alone; else none.
  Attribute constant(std::string_view name) const;

  const Type& resultType(size_t index = 0) const { return op_.results.at(index)->type; }
  /// Says which variable holds the first result, in either form.
  void result(Variable var) const { reversal_.bind(*op_.results.at(0), {var}); }

  // These change what mapped() does.
  /// Puts a constant in the place of an operand or attribute. Given none, the argument is left to the rewrite.
  void replace(std::string_view name, Attribute value = {}) { replaced_.push_back({name, std::move(value)}); }
  /// Takes and gives [1] in place of 0-D tensors.
  void widen() { widens_ = true; }
  /// Integers beyond 32 bits are bounds that mean "to the end".
  void clampBounds() { clamps_ = true; }

  /// The legacy op that leads to this one, with the slots and attributes that its entry maps. It is the op that the
  /// table's brackets name, else the first of the op's ways back whose inputs can be filled.
  LegacyCall mapped();
  /// Emits a call that mapped() gave, and binds the results to its outputs.
  void finish(const LegacyCall& call);

  /// Gives a call an IntArray operand: as `attribute` if it is constant, else in one of the slots, which may be empty.
  void passInts(LegacyCall& call, const pir::Value& value, std::string_view attribute, std::string_view tensorSlot,
                std::string_view listSlot) const;

 private:
  std::string_view pureName() const;
  Route chooseRoute() const;
  bool fits(const Route& route) const;
  const Attribute* replacement(std::string_view name) const;
  void mapOperand(LegacyCall& call, const compat::ArgumentRule& rule, const compat::ValueSpec& spec) const;
  bool mapConstant(LegacyCall& call, const compat::ArgumentRule& rule, const Attribute& value) const;
  void mapResults(LegacyCall& call) const;
  /// Works around a CPU kernel that Paddle 2.6 lacks, or refuses.
  void emit(const LegacyCall& call) const;
  Attribute clamped(const Attribute& value) const;

  Reversal& reversal_;
  const pir::Op& op_;
  Route route_;
  std::vector<LegacyCall::Attr> replaced_;
  bool widens_ = false;
  bool clamps_ = false;
};

}  // namespace pirbridge
