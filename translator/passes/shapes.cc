#include <algorithm>

#include "translator/build/builder.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/fit.h"
#include "translator/pir/tidy.h"

namespace pirbridge {
namespace {

/// Turns the op into a constant where it stands, so that its result's readers and names need no change.
void fold(Builder& builder, pir::Op& op) {
  if (op.results.size() != 1 || op.operands.empty() || !pir::isPure(op)) {
    return;
  }
  const pir::Value& result = *op.results[0];
  const auto& elements = result.content.ints;
  const bool isIndex = result.type.dtype == DType::I32 || result.type.dtype == DType::I64;
  // The first value of a loop may have known elements, and be declared with the rank of later turns.
  if (!isIndex || !allKnown(result.type.dims) || elements.empty() ||
      std::ranges::count(elements, std::optional<int64_t>()) > 0) {
    return;
  }
  Ints values(elements.size());
  std::ranges::transform(elements, values.begin(), [](const auto& element) { return *element; });
  const pir::Op& constant = *builder.constant(result.type.dims, std::move(values), result.type.dtype).value().op;
  op.signature = constant.signature;
  op.attrs = constant.attrs;
  op.operands.clear();
}

}  // namespace

void foldShapes(Fitting& fitting) {
  Builder builder(fitting.program, fitting.table);
  pir::Block scratch;
  builder.setBlock(scratch);
  pir::walk(fitting.program.top, [&](pir::Op& op) { fold(builder, op); });
  fitting.hasRewritten = true;
}

}  // namespace pirbridge
