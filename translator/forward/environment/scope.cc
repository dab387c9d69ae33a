#include "translator/forward/environment/scope.h"

#include <unordered_set>

namespace pirbridge {

void Scope::bind(const legacy::Var& var, Binding binding) {
  if (depth_ > 0) {
    undo_.push_back({&var, bindings_[var.id]});
  }
  bindings_[var.id] = binding;
}

void Scope::bindFromStart(const legacy::Var& var, Binding binding) { bindings_[var.id] = binding; }

size_t Scope::enter() {
  ++depth_;
  return undo_.size();
}

std::vector<Scope::Change> Scope::leave(size_t mark) {
  std::vector<Change> changes;
  std::unordered_set<uint32_t> seen;
  for (size_t i = mark; i < undo_.size(); ++i) {
    const legacy::Var* var = undo_[i].var;
    if (seen.insert(var->id).second) {
      changes.push_back({var, bindings_[var->id]});
      bindings_[var->id] = undo_[i].binding;
    }
  }
  undo_.resize(mark);
  --depth_;
  return changes;
}

}  // namespace pirbridge
