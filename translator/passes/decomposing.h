#pragma once

#include <string>
#include <string_view>

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/passes/provenance.h"
#include "translator/passes/readers.h"
#include "translator/passes/signs.h"
#include "translator/passes/targets.h"

namespace pirbridge {

/// What a decomposition did with its op.
struct Decomposed {
  bool stays = true;
  bool hasChanged = false;
  bool isIncurable = false;
  bool isPrecaution = false;
};

/// What a pass finds out about the values for its decompositions.
struct ValueFacts {
  Signs signs;
  Readers readers;
  Provenance provenance;
};

/// One PIR op that is to be written in another way. A decomposition is `void NAME(Decomposing& op)` in namespace
/// pirbridge::decompositions, and the table names it for a release or a destination. It changes the op's arguments,
/// replaces the op, or leaves it. The ops that it emits belong to the middle, and are fitted in their turn.
class Decomposing {
 public:
  Decomposing(Builder& builder, pir::Op& op, const compat::Function& function, const Targets& targets,
              ValueFacts& facts)
      : builder_(builder), op_(op), function_(function), targets_(targets), facts_(facts) {}

  Builder& builder() const { return builder_; }
  const pir::Op& source() const { return op_; }
  /// Without the `_` of an in-place twin.
  std::string_view name() const { return op_.signature->op->pureName(); }
  /// The words in the table's brackets: `f32` in `resize_size_in(f32)`.
  std::string_view argument(size_t index) const;
  DType dtypeArgument(size_t index) const;

  /// Whether the op's signature has such an operand or attribute.
  bool takes(std::string_view name) const { return op_.signature->takes(name); }
  /// An operand; absent if the op has none there.
  Tensor operator[](std::string_view name) const { return operandOf(op_, name); }
  /// For an op that takes any number of operands.
  Tensor operandAt(size_t index) const { return tensorOf(op_.operands.at(index)); }
  /// The elements of an integer operand; empty if they are computed at run time.
  Ints intsIn(std::string_view operand) const;
  /// An operand that must have this rank.
  Tensor ofRank(std::string_view name, int rank) const;
  const Attribute& attr(std::string_view name) const { return op_.attr(name); }
  bool flag(std::string_view name) const { return attr(name).asBool(); }
  int64_t integer(std::string_view name) const { return attr(name).asInt(); }
  double real(std::string_view name) const { return attr(name).asFloat(); }
  Floats floats(std::string_view name) const { return attr(name).asFloats(); }
  const std::string& text(std::string_view name) const { return attr(name).asString(); }
  const Type& resultType() const { return op_.results.at(0)->type; }
  bool cannotBeNegative(Tensor tensor) const { return facts_.signs.cannotBeNegative(tensor.value()); }
  /// The op that computes the tensor, if the tensor is there and that op has this name; else null.
  static const pir::Op* makerOf(Tensor tensor, std::string_view name) {
    return tensor ? pir::makerNamed(&tensor.value(), name) : nullptr;
  }
  /// An operand of any op, such as a maker; absent if it has none there.
  Tensor operandOf(const pir::Op& op, std::string_view name) const { return tensorOf(op.operand(name)); }
  /// Whether it is an operand only once in the whole program, as Paddle's fusions ask of the values inside a pattern.
  bool isReadOnce(Tensor tensor) const { return facts_.readers.countOf(tensor.value()) == 1; }
  bool isUnread(Tensor tensor) const { return facts_.readers.countOf(tensor.value()) == 0; }
  // As in Provenance.
  bool mayBeEmpty(Tensor tensor) const { return facts_.provenance.mayBeEmpty(tensor.value()); }
  bool varies(Tensor tensor) const { return facts_.provenance.varies(tensor.value()); }
  bool mayBeReordered(Tensor tensor) const { return facts_.provenance.mayBeReordered(tensor.value()); }
  /// Whether every target has a CPU kernel of the op for that dtype.
  bool runsOnCpu(DType dtype) const;
  /// For a form that differs between releases: returns only if the program is for one release.
  void needOneRelease(std::string_view why) const { targets_.needOneRelease(why); }

  // Each changes an argument of the op, which stays.
  void set(std::string_view operand, Tensor tensor);
  void setAt(size_t index, Tensor tensor);
  void setAttr(std::string_view name, Attribute value);

  /// Emits the op itself, with its present arguments, for a decomposition that adjusts its results.
  Results emitItself();
  /// The op goes, and these take the places of its first results. An in-place op's operand is still overwritten.
  void replace(Tensors results);
  void replace(Tensor result) { replace(Tensors{result}); }
  /// For a cure: the op has the row's `fault`, and no form avoids it. The user is told the row's `switch`.
  void warn() { outcome_.isIncurable = true; }
  /// For a cure: only unusual data would bring out the fault, so the source is not said to have it.
  void markAsPrecaution() { outcome_.isPrecaution = true; }

  Decomposed outcome() const { return outcome_; }
  const Tensors& replacements() const { return replacements_; }

 private:
  Tensor tensorOf(pir::Value* value) const {
    return {builder_, value == nullptr || value->type.isNone() ? nullptr : value};
  }

  Builder& builder_;
  pir::Op& op_;
  const compat::Function& function_;
  const Targets& targets_;
  ValueFacts& facts_;
  Decomposed outcome_;
  Tensors replacements_;
};

}  // namespace pirbridge
