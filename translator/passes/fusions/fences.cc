// Keeps the predictor from the fusions that it gets wrong. A fence is a second reader of a value inside such a chain.
// Nothing reads its result, so the predictor removes it after the fusion passes, and it costs nothing at run time.

#include <utility>
#include <vector>

#include "translator/build/tensor_ops.h"
#include "translator/passes/fit.h"
#include "translator/passes/fusions/forecast.h"

namespace pirbridge {
namespace {

/// Puts a fence behind each op whose first result is marked in `isFenced`, which is indexed by Value::id.
void insertFences(Builder& builder, pir::Block& block, const std::vector<bool>& isFenced) {
  for (pir::Op* op : std::exchange(block.ops, {})) {
    for (pir::Block& region : op->regions) {
      insertFences(builder, region, isFenced);
    }
    block.ops.push_back(op);
    if (!op->results.empty() && isFenced[op->results[0]->id]) {
      builder.setBlock(block);
      builder.setOrigin(op->origin);
      pir::Op& fence = *unary("numel", Tensor(builder, op->results[0])).value().op;
      fence.signature = fence.signature->op->in(builder.program().release);
    }
  }
}

}  // namespace

void reportWrongFusions(Fitting& fitting) {
  for (const FusionForecast::Fault& fault :
       FusionForecast::faultsOf(fitting.program, fitting.targets.last, FusionForecast::Doubts::Ignore)) {
    fitting.noteCure(*fault.reader,
                     fmt::format("with oneDNN on, the predictor fuses this op wrongly with the {} before it",
                                 fault.value->op->name()));
  }
}

void fenceWrongFusions(Fitting& fitting) {
  const std::vector<FusionForecast::Fault> faults =
      FusionForecast::faultsOf(fitting.program, fitting.targets.last, FusionForecast::Doubts::Count);
  if (faults.empty()) {
    return;
  }
  std::vector<bool> isFenced(fitting.program.valueCount());
  for (const FusionForecast::Fault& fault : faults) {
    isFenced[fault.value->id] = fault.value->type.kind == Type::Kind::Dense;
  }
  Builder builder(fitting.program, fitting.table);
  insertFences(builder, fitting.program.top, isFenced);
}

}  // namespace pirbridge
