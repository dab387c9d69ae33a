#pragma once

#include <vector>

#include "translator/pir/report.h"
#include "translator/pir/uses.h"
#include "translator/reverse/legacy_builder.h"

namespace pirbridge {

/// One pass over a PIR program: it walks the blocks, and knows which legacy variable holds each value.
///
/// Other readers mishandle 0-D tensors, so a 0-D value is held as [1] wherever the ops around it allow that.
class Reversal {
 public:
  Reversal(const pir::Program& source, const pir::Aliases& aliases, LegacyBuilder& builder, const compat::Table& table,
           pir::Report& report);

  LegacyBuilder& builder() const { return builder_; }
  const compat::Table& table() const { return table_; }
  bool isFor(std::string_view destination) const { return builder_.isFor(destination); }
  /// As in openvino_flow.h. Null for another reader.
  Variable hiddenZero() const { return hiddenZero_; }
  void setHiddenZero(Variable zero) { hiddenZero_ = zero; }
  bool isRead(const pir::Value& value) const { return read_[value.id]; }
  const pir::Aliases& aliases() const { return aliases_; }

  /// Raises a block's ops into the builder's current block. An op that is refused is reported, and the rest go on.
  void raiseBlock(const pir::Block& block);

  /// The variables that hold a value: one, or one for each element of a list.
  const Variables& held(const pir::Value& value) const;
  void bind(const pir::Value& value, Variables vars);
  /// Lets other variables stand for the value without any op, and gives those that did.
  Variables exchange(const pir::Value& value, Variables vars);
  /// With the value's own rank.
  Variable exact(const pir::Value& value);
  Variables exactList(const pir::Value& list);
  /// [1] in place of 0-D.
  Variable wide(const pir::Value& value);
  Variable widened(Variable var);
  /// Copies a value into a variable, in the form that the variable has.
  void store(const pir::Value& value, Variable target);

 private:
  Variable one(const pir::Value& value) const;
  Variable withRankOf(Variable var, const Type& type);

  const pir::Aliases& aliases_;
  LegacyBuilder& builder_;
  const compat::Table& table_;
  pir::Report& report_;
  Variable hiddenZero_ = nullptr;
  // By Value::id. Values that share memory use the place of their origin.
  std::vector<Variables> held_;
  std::vector<bool> read_;
};

/// The type of the variable that holds a value in its wide form.
Type wideType(const Type& type);

}  // namespace pirbridge
