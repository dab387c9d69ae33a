#include "translator/pir/loadable.h"

#include <fmt/core.h>

#include "compat/signature.h"

namespace pirbridge::pir {

std::string obstacleIn(Release release, const Program& program) {
  std::string obstacle;
  walk(program.top, [&](const Op& op) {
    const compat::PirOp& facts = *op.signature->op;
    const compat::Signature* theirs = facts.in(release);
    // A release upgrades some ops of older files, and none of newer ones.
    const bool isUpgraded = facts.portable && release > program.release;
    if (obstacle.empty() && theirs == nullptr) {
      obstacle = fmt::format("it has no op {}", op.name());
    } else if (obstacle.empty() && !isUpgraded && theirs->spelling != op.signature->spelling) {
      obstacle = fmt::format("its op {} takes other arguments", op.name());
    }
  });
  return obstacle;
}

}  // namespace pirbridge::pir
