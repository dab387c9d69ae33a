#include <algorithm>

#include "translator/passes/pass.h"

namespace pirbridge {
namespace {

class KeepingMeanings : public Pass {
 public:
  using Pass::Pass;

 protected:
  bool concerns(pir::Op& op) override {
    return std::ranges::any_of(op.signature->op->changes,
                               [&](const compat::Change& change) { return isCrossed(change, op); });
  }

  bool rewrite(pir::Op& op) override {
    for (const compat::Change& change : op.signature->op->changes) {
      if (!isCrossed(change, op)) {
        continue;
      }
      if (!change.oneRelease.empty()) {
        targets().needOneRelease(change.oneRelease);
      }
      if (!decompose(op, op.isMeantAsSince(Release(*change.since)) ? change.keepNew : change.keepOld, change.row)) {
        return false;
      }
    }
    return true;
  }

 private:
  /// Whether one of the targets lies on the other side of the change than the op's meaning does.
  bool isCrossed(const compat::Change& change, const pir::Op& op) const {
    const Release since(*change.since);
    return op.isMeantAsSince(since) ? targets().first < since : targets().last >= since;
  }
};

}  // namespace

void keepMeanings(Fitting& fitting) { KeepingMeanings(fitting).run(); }

}  // namespace pirbridge
