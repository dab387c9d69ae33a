// The predictor of PIR frees each tensor after its last reader, where that of the legacy format kept them all. glibc
// gives such memory back to the system, and each run then pays for new pages: up to a fifth of a MobileNet's time.
// Once glibc has seen a large block freed, it keeps twice that much (see M_MMAP_THRESHOLD in `man mallopt`).

#include <algorithm>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// In float32 elements. glibc does not adapt to a block of more than 32 MiB.
constexpr int64_t kHeapBlockLength = 8'000'000;

bool isHeapBlock(const pir::Op* op) {
  return op->name() == "empty" && op->results.at(0)->type.dims == Ints{kHeapBlockLength};
}

/// A model with fewer weights than a small classifier has tensors that stay in the heap anyway.
bool hasManyWeights(const pir::Block& block) {
  constexpr int64_t kManyElements = 250'000;
  int64_t elements = 0;
  return std::ranges::any_of(block.ops, [&](const pir::Op* op) {
    if (op->name() == "builtin.parameter") {
      elements += product(op->results.at(0)->type.dims);
    }
    return elements >= kManyElements;
  });
}

}  // namespace

/// For the first `fetch`: adds a tensor that no op reads. The predictor computes and frees it while it loads the model.
void unused_heap_block(Decomposing& op) {
  const pir::Block& before = op.builder().program().top;
  if (op.integer("col") == 0 && hasManyWeights(before) && std::ranges::none_of(before.ops, isHeapBlock)) {
    const Tensor block =
        op.builder().op("empty", {{"shape", Ints{kHeapBlockLength}}, {"dtype", DType::F32}, {"place", Place::Cpu}});
    block.value().named = true;
  }
}

}  // namespace pirbridge::decompositions
