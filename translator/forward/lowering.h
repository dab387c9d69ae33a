#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {

namespace compat {
struct LegacyOp;
struct Rule;
}  // namespace compat
namespace legacy {
struct Attr;
struct Op;
struct Var;
}  // namespace legacy
namespace control {
struct Flow;
}
class Environment;
class Translation;

/// One legacy op on its way to PIR. A rewrite is `void NAME(Lowering& op)` in namespace pirbridge::rewrites, and the
/// table names it. Reading a slot or attribute consumes it; what is neither consumed nor harmless refuses the op.
class Lowering {
 public:
  Lowering(Translation& translation, const legacy::Op& op, const compat::LegacyOp& entry);

  /// Applies the op's rule, checks that nothing was left unread, and binds the output variables.
  void lower();

  /// The legacy op's type.
  std::string_view type() const;
  /// Whether the program was written by a release older than this one. It warns if the file leaves that open, so ask
  /// only where the result depends on the answer.
  bool writtenBefore(int major, int minor) const;
  /// The words in the table's brackets: `sum` in `reduce(sum)`.
  size_t argumentCount() const;
  std::string_view argument(size_t index) const;

  /// Whether the slot names a variable. It consumes nothing.
  bool hasInput(std::string_view slot) const;
  /// Refuses unless the slot names exactly one variable.
  Tensor input(std::string_view slot);
  /// Refuses also an input of another rank.
  Tensor inputOfRank(std::string_view slot, int rank);
  /// Absent if the slot is missing or empty.
  Tensor optionalInput(std::string_view slot);
  /// `@EMPTY@` gives an absent tensor.
  Tensors inputs(std::string_view slot);
  /// For a gradient op: what the forward op read or wrote in this slot.
  Tensor forward(std::string_view slot);
  Tensors forwardList(std::string_view slot);
  /// The LoD level that the file declares for a slot's first variable, input or output.
  int declaredLodLevel(std::string_view slot) const;
  /// What the file declares for it. Use this only for what nothing else records, such as an output's kind or rank.
  Type declaredType(std::string_view slot) const;

  /// Whether the file gives the attribute. It consumes nothing.
  bool hasAttr(std::string_view name) const;
  /// The file's value, else the entry's default, else Paddle's. Refuses if there is none, or if it is computed.
  Attribute attr(std::string_view name);
  bool flag(std::string_view name) { return attr(name).asBool(); }
  int64_t integer(std::string_view name) { return attr(name).asInt(); }
  double real(std::string_view name) { return attr(name).asFloat(); }
  std::string text(std::string_view name) { return attr(name).asString(); }
  Ints ints(std::string_view name) { return attr(name).asInts(); }
  Floats floats(std::string_view name) { return attr(name).asFloats(); }
  DType dtype(std::string_view name) { return attr(name).asDType(); }
  /// The first of the slots that is filled, else the attribute, which may itself name variables. It consumes them all.
  /// Absent if there is neither.
  Argument attrOrTensor(std::string_view name, std::initializer_list<std::string_view> slots = {});
  /// Consumes an attribute or input slot that does not matter in this form of the op.
  void ignore(std::string_view name);

  bool hasOutput(std::string_view slot, size_t index = 0) const;
  size_t outputCount(std::string_view slot) const;
  /// Gives a slot its value, in place of any given before. If the op lacks the slot nothing happens, and ops that were
  /// emitted for it alone are removed later. Variables are bound when the rewrite has ended.
  void output(std::string_view slot, Tensor tensor);
  void outputs(std::string_view slot, const Tensors& tensors);
  /// Leaves an output uncomputed; a program that reads it is refused.
  void drop(std::string_view slot);

  /// The entry's PIR op with the arguments that the table binds. A rewrite may change them, and then calls finish().
  Call mapped();
  /// Emits the call, with the meaning that its op has in the release that wrote the program. An in-place op gets a copy
  /// of each operand that is not the state which the legacy op updates.
  Results run(Call call);
  /// Gives the output slots the results that the table maps to them.
  void bind(const Results& results);
  void finish(Call call) { bind(run(std::move(call))); }

  Builder& builder() const;
  /// `builder().op(...)`.
  Results emit(std::string_view name, std::initializer_list<NamedArgument> arguments);
  void warn(std::string message);

  // For rewrites that hold blocks or bind variables themselves.
  Translation& translation() const { return translation_; }
  Environment& environment() const { return environment_; }
  control::Flow& flow() const;
  const legacy::Op& source() const { return op_; }
  /// The index of the block that the op holds. It consumes the attribute.
  int takeBody();
  /// Marks an output slot as dealt with.
  void boundElsewhere(std::string_view slot);

 private:
  struct Output {
    const legacy::Var* var;
    /// Absent for one that is dropped.
    Tensor tensor;
    size_t slot;
  };

  const compat::Rule& chooseRule();
  Tensor read(const legacy::Var* var, std::string_view slot);
  Argument argumentOf(std::string_view slot, bool asList);
  Attribute defaultOf(std::string_view name) const;
  const legacy::Var* firstVar(std::string_view slot) const;
  void markUsed(const legacy::Attr& attr);
  /// Marks the output slot at that position as dealt with, and forgets what it was given.
  void claimOutput(int index);
  void checkRequired();
  void checkConsumed() const;
  void applyOutputRules();
  void commit();

  Translation& translation_;
  Environment& environment_;
  const legacy::Op& op_;
  const compat::LegacyOp& entry_;
  const compat::Rule* rule_ = nullptr;
  // One bit for each, by position.
  CheckedVector<uint64_t> usedAttrs_;
  uint64_t usedInputs_ = 0;
  uint64_t usedOutputs_ = 0;
  CheckedVector<Output> outputs_;
};

}  // namespace pirbridge
