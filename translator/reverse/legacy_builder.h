#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "translator/legacy/program.h"
#include "translator/pir/type.h"

namespace pirbridge {

namespace compat {
class Table;
struct AttrDefinition;
struct Definition;
}  // namespace compat

using Variable = legacy::Var*;
using Variables = CheckedVector<Variable>;

/// A legacy op that has not been emitted yet. Its names must outlive it.
struct LegacyCall {
  struct Slot {
    std::string_view name;
    Variables vars;
  };
  struct Attr {
    std::string_view name;
    Attribute value;
    /// Only for an attribute that Paddle 2.6 does not declare.
    std::optional<LegacyType> type = {};
  };

  std::string_view type;
  std::vector<Slot> inputs = {};
  std::vector<Slot> outputs = {};
  std::vector<Attr> attrs = {};

  // Each replaces what was there under that name.
  void input(std::string_view slot, Variables vars);
  void output(std::string_view slot, Variables vars);
  void set(std::string_view name, Attribute value, std::optional<LegacyType> undeclaredType = {});
  /// Null if it has not been set.
  const Attribute* attr(std::string_view name) const;
};

/// The variables of outer blocks that a block reads and writes.
struct Captures {
  int block = 0;
  Variables reads;
  Variables writes;
};

/// Appends ops to a legacy program, each with every attribute and output that Paddle declares for it, in its type.
class LegacyBuilder {
 public:
  /// No temporary variable gets one of the `reserved` names.
  LegacyBuilder(legacy::Program& program, const compat::Table& table, std::unordered_set<std::string> reserved,
                std::string_view destination);

  /// "legacy", or the runtime that will read the program.
  bool isFor(std::string_view destination) const { return destination == destination_; }

  /// In the current block.
  Variable declare(std::string_view name, const Type& type);
  Variable temporary(const Type& type);
  Variable temporary(legacy::VarKind kind);
  /// Names a temporary variable of the outermost block. False for any other variable, which stays as it is.
  bool rename(Variable var, std::string_view name);
  /// Whether nothing outside the current block, or after the run, can see the variable.
  bool isLocal(Variable var) const { return var->block == block_ && !var->persistable; }

  void emit(LegacyCall call);
  /// Emits an op whose result is its slot `Out`.
  Variable emit(LegacyCall call, const Type& result);
  /// Keeps the ops that write the variable, though nothing may read it.
  void need(Variable var) { needed_.insert(var); }

  void assign(Variable from, Variable to);
  Variable copy(Variable x);
  /// Emits nothing if x has that dtype.
  Variable cast(Variable x, DType dtype);
  Variable reshape(Variable x, const Ints& dims);
  /// Emits an op that has an XShape, such as squeeze2.
  Variable reshapeBy(std::string_view type, Variable x, LegacyCall::Attr how, const Ints& dims);
  /// `value` is one number for all elements, or a list with one for each.
  Variable constant(const Type& type, const Attribute& value);
  /// Whether the reader takes all of a number from the attributes of fill_constant.
  bool canFill(const Attribute& value, DType dtype) const;

  void openBlock();
  /// Removes the current block's unused ops and variables, and returns to its parent.
  Captures closeBlock();

 private:
  /// What the ops that stay in a variable's own block do with it.
  struct Use {
    bool isRead = false;
    bool isWritten = false;
  };

  /// The dtype in which the reader takes a constant of this one. A cast gives the rest.
  DType writtenDType(DType dtype) const;
  /// An attribute without a value gets no name.
  legacy::Attr encode(const compat::AttrDefinition& declared, const Attribute& value);
  /// Most attributes have their defaults, so those are encoded once for each type of op.
  const std::vector<legacy::Attr>& defaultsOf(const compat::Definition& definition);
  std::span<const legacy::Attr> keepAttributes(const LegacyCall& call, const compat::Definition& definition);
  std::span<const legacy::Slot> keep(const std::vector<LegacyCall::Slot>& slots);
  void removeUnused(legacy::Block& block);

  legacy::Program& program_;
  const compat::Table& table_;
  std::unordered_set<std::string> reserved_;
  std::string_view destination_;
  std::unordered_set<const legacy::Var*> needed_;
  int block_ = 0;
  size_t temporaryCount_ = 0;
  std::unordered_map<const compat::Definition*, std::vector<legacy::Attr>> defaults_;
  /// By Var::id.
  std::vector<Use> uses_;
  // Buffers that each op reuses.
  std::string temporaryName_;
  std::vector<legacy::Slot> slots_;
  std::vector<legacy::Attr> attrs_;
};

Type typeOf(Variable var);

/// Sets the attributes by which fill_constant knows its value and dtype.
void setFillValue(LegacyCall& call, const Attribute& value, DType dtype);
/// Sets the one of assign_value's or set_value's lists of values that belongs to the dtype.
void setTypedValues(LegacyCall& call, const Attribute& values, DType dtype);

}  // namespace pirbridge
