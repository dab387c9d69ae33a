// Results that an op computes only for its gradient.

#include "compat/signature.h"
#include "translator/forward/control/tape.h"
#include "translator/forward/environment/environment.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// For a gradient whose forward op, the table argument, has optional results that cannot go on a stack: they have no
/// memory, or a LoD that the stack loses. In a gradient block, the forward op runs again to give them.
void fresh_by_products(Lowering& op) {
  Call call = op.mapped();
  if (control::readsTape(op.environment().source(), op.source())) {
    const Results forward = op.builder().emit(op.builder().callLike(op.argument(0), call));
    for (const compat::ValueSpec& result : forward.op().signature->results) {
      if (result.optional && call.takes(result.name)) {
        call.set(result.name, forward[result.name]);
      }
    }
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
