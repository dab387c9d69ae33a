#include "translator/infermeta/array_elements.h"

#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

void giveRank(pir::Value& value, int64_t rank) {
  if (value.type.kind == Type::Kind::Dense && (value.type.rank() != rank || product(value.type.dims) == 0)) {
    value.type.dims = unknownDims(rank);
  }
}

}  // namespace

void ArrayElements::visit(pir::Op& op) {
  const pir::Value* array = op.operands.front();
  if (array == nullptr || array->type.kind != Type::Kind::Array || array->type.rank() > 0) {
    return;
  }
  const pir::Value* origin = &aliases_.origin(*array);
  if (const pir::Value* written = op.name() == "array_write_" ? op.operand("x") : nullptr) {
    int64_t& rank = ranks_.try_emplace(origin, written->type.rank()).first->second;
    rank = rank == written->type.rank() ? rank : kUnknown;
    return;
  }
  const auto found = ranks_.find(origin);
  if (found == ranks_.end() || !isKnown(found->second)) {
    return;
  }
  const int64_t rank = found->second;
  if (op.name() == "array_to_tensor") {
    giveRank(*op.results.front(), op.attr("use_stack").asBool() ? rank + 1 : rank);
  } else if (op.name() == "array_pop" || op.name() == "array_read" || op.name() == "slice_array_dense") {
    giveRank(*op.results.back(), rank);
  } else if (op.name() == "slice_array") {
    ranks_[op.results.front()] = rank;
  }
}

}  // namespace pirbridge
