#include "translator/build/counted_loop.h"

#include <algorithm>
#include <iterator>

#include "translator/pir/tidy.h"

namespace pirbridge {

Tensors repeat(Builder& builder, const Extent& count, const Tensors& state,
               const std::function<Tensors(Tensor round, const Tensors& state)>& body) {
  // The condition, the counter and the state. A loop consumes its operands, so they are copies.
  const Tensor end = count.tensor(builder);
  const Tensor zero = builder.full({}, 0, DType::I64);
  Tensors operands = {binary("less_than", zero, end), copy(zero)};
  std::ranges::transform(state, std::back_inserter(operands), copy);

  pir::Block block;
  std::vector<Type> types;
  Tensors carried;
  for (size_t i = 1; i < operands.size(); ++i) {
    types.push_back(operands[i].type());
    carried.emplace_back(builder, &builder.program().addArgument(block, types.back()));
  }
  pir::Block& outer = builder.block();
  builder.setBlock(block);
  try {
    const Tensors next = body(carried[0], Tensors(carried.begin() + 1, carried.end()));
    const Tensor counter = carried[0] + 1;
    Tensors yielded = {binary("less_than", counter, end), counter};
    yielded.insert(yielded.end(), next.begin(), next.end());
    builder.variadic("cf.yield", yielded, {});
  } catch (...) {
    builder.setBlock(outer);
    throw;
  }
  builder.setBlock(outer);
  pir::orderByUse(block.ops);

  pir::Op& loop = builder.variadic("while", operands, std::move(types));
  loop.regions.push_back(std::move(block));
  Tensors results;
  for (size_t i = 1; i < loop.results.size(); ++i) {
    results.emplace_back(builder, loop.results[i]);
  }
  return results;
}

}  // namespace pirbridge
