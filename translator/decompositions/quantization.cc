#include <algorithm>

#include "translator/build/dequantized.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

void dequantize_linear(Decomposing& op) {
  const auto& results = op.source().results;
  const auto isUnread = [&](pir::Value* result) { return op.isUnread({op.builder(), result}); };
  if (std::all_of(results.begin() + 1, results.end(), isUnread)) {
    op.replace(cast(dequantized(op.builder().callLike("dequantize_linear", op.source())), op.resultType().dtype));
  }
}

}  // namespace pirbridge::decompositions
