#pragma once

#include <unordered_map>
#include <vector>

#include "translator/forward/environment/diagnostics.h"
#include "translator/legacy/program.h"

namespace pirbridge {

/// The variables that `share_data` gave one memory. A legacy op writes into the memory that its output has already, if
/// the result fits, and so changes them all.
class SharedMemory {
 public:
  bool isEmpty() const { return members_.empty(); }
  /// From now on, `view` has the memory of `owner`.
  void share(const legacy::Var& owner, const legacy::Var& view, const legacy::Op& sharer);
  /// Gives the other variables that the write surely changes.
  std::vector<const legacy::Var*> noteWrite(const legacy::Var& var, const legacy::Op& writer, bool keepsType);
  /// Warns if a write to another variable may have changed this one.
  void noteRead(const legacy::Var& var, Diagnostics& diagnostics);

 private:
  struct Member {
    /// An index into `groups_`.
    size_t group = 0;
    /// The op that may have changed it through another variable.
    const legacy::Op* suspect = nullptr;
  };
  struct Group {
    /// Where its first `share_data` stands.
    int block = 0;
    std::vector<const legacy::Var*> vars;
  };

  std::unordered_map<const legacy::Var*, Member> members_;
  std::vector<Group> groups_;
  const legacy::Op* lastSharer_ = nullptr;
};

}  // namespace pirbridge
