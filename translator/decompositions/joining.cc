// Joins of tensors that may all be empty.

#include <algorithm>

#include "translator/decompositions/indexing/layout.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

using indexing::withAxisMoved;

bool isDeclaredEmpty(const Decomposing& op) { return std::ranges::count(op.resultType().dims, 0) > 0; }

/// Before 3.1, Paddle joins empty tensors only along the first axis, and only a few at once.
Tensor joinedInGroups(Tensors parts) {
  constexpr int kMostParts = 9;
  while (parts.size() > kMostParts) {
    const Tensor group = concat(Tensors(parts.end() - kMostParts, parts.end()), 0);
    parts.resize(parts.size() - kMostParts);
    parts.push_back(group);
  }
  return concat(parts, 0);
}

}  // namespace

/// Where the tensors may be empty.
void stack_along_first_axis(Decomposing& op) {
  if (!isDeclaredEmpty(op) && !op.mayBeEmpty(op["x"])) {
    return;
  }
  Tensors parts = op.builder().separate(op["x"]);
  for (Tensor& part : parts) {
    part = unsqueeze(part, {0});
  }
  const Tensor stacked = joinedInGroups(parts);
  op.replace(withAxisMoved(stacked, 0, normalAxis(op.integer("axis"), stacked.rank())));
}

/// Only where the result is declared to be empty, since the copies would slow every detector.
void concat_along_first_axis(Decomposing& op) {
  const Ints given = isDeclaredEmpty(op) ? op.intsIn("axis") : Ints();
  if (given.size() != 1) {
    return;
  }
  Tensors parts = op.builder().separate(op["x"]);
  for (Tensor& part : parts) {
    part = withAxisMoved(part, normalAxis(given.front(), part.rank()), 0);
  }
  const Tensor whole = joinedInGroups(parts);
  op.replace(withAxisMoved(whole, 0, normalAxis(given.front(), whole.rank())));
}

}  // namespace pirbridge::decompositions
