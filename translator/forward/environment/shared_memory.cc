#include "translator/forward/environment/shared_memory.h"

#include "compat/refusal.h"

namespace pirbridge {

void SharedMemory::share(const legacy::Var& owner, const legacy::Var& view, const legacy::Op& sharer) {
  lastSharer_ = &sharer;
  if (&owner == &view) {
    return;
  }
  if (const auto earlier = members_.find(&view); earlier != members_.end()) {
    std::erase(groups_[earlier->second.group].vars, &view);
  }
  const auto [member, isNew] = members_.try_emplace(&owner, Member{groups_.size()});
  const size_t group = member->second.group;
  if (isNew) {
    groups_.push_back({sharer.block, {&owner}});
  }
  groups_[group].vars.push_back(&view);
  members_[&view] = {group};
}

std::vector<const legacy::Var*> SharedMemory::noteWrite(const legacy::Var& var, const legacy::Op& writer,
                                                        bool keepsType) {
  const auto member = isEmpty() || &writer == lastSharer_ ? members_.end() : members_.find(&var);
  if (member == members_.end()) {
    return {};
  }
  member->second.suspect = nullptr;
  const Group& group = groups_[member->second.group];
  std::vector<const legacy::Var*> others = group.vars;
  std::erase(others, &var);
  // A region passes on only the variables that its own ops name.
  if (keepsType && writer.block == group.block) {
    return others;
  }
  for (const legacy::Var* other : others) {
    members_[other].suspect = &writer;
  }
  return {};
}

void SharedMemory::noteRead(const legacy::Var& var, Diagnostics& diagnostics) {
  const auto member = isEmpty() ? members_.end() : members_.find(&var);
  if (member != members_.end() && member->second.suspect != nullptr) {
    diagnostics.report(
        Diagnostic::Severity::Warning, member->second.suspect,
        fmt::format("its output shares memory with {}, which the translation leaves unchanged", quoted(var.name)));
  }
}

}  // namespace pirbridge
