#pragma once

#include <span>
#include <vector>

#include "compat/table.h"
#include "translator/forward/environment/diagnostics.h"
#include "translator/legacy/program.h"

namespace pirbridge {

/// Follows the variables whose rank only the data decides. A squeeze keeps a dim that is not 1 at run time, in every
/// release, while the type of its result leaves out each unknown dim that it names.
class OpenRanks {
 public:
  OpenRanks(const legacy::Program& source, const compat::Table& table) : source_(source), table_(table) {}

  /// Whether one of a slot's variables has an open rank.
  bool holds(std::span<const legacy::Var* const> vars) const;
  /// Says that the ranks of this op's outputs are open. Call it before they are written.
  void openAt(const legacy::Op& squeeze);
  /// Warns if the writer reads an open rank, and its translation serves only the rank of the type.
  void noteWrite(const legacy::Var& var, const legacy::Op& writer, Diagnostics& diagnostics);

 private:
  bool readsOpenRank(const legacy::Op& op) const;
  bool servesEveryRank(const legacy::Op& op) const;

  const legacy::Program& source_;
  const compat::Table& table_;
  const legacy::Op* squeeze_ = nullptr;
  /// By Var::id; empty until a rank is open.
  std::vector<bool> isOpen_;
};

}  // namespace pirbridge
