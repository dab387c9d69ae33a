#include "translator/forward/environment/scope.h"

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
  isSeen_.resize(bindings_.size());
  for (size_t i = mark; i < undo_.size(); ++i) {
    const legacy::Var* var = undo_[i].var;
    if (!isSeen_[var->id]) {
      isSeen_[var->id] = true;
      changes.push_back({var, bindings_[var->id]});
      bindings_[var->id] = undo_[i].binding;
    }
  }
  for (const Change& change : changes) {
    isSeen_[change.var->id] = false;
  }
  undo_.resize(mark);
  --depth_;
  return changes;
}

}  // namespace pirbridge
