// Random draws for a runtime that has only uniform numbers.

#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

/// Each draw is the first class whose running sum passes a random share of the total.
void multinomial_by_running_sums(Decomposing& op) {
  const Ints count = op.intsIn("num_samples");
  refuseIf(count.size() != 1 || count[0] < 1, "its number of samples is computed");
  refuseIf(count[0] > 1 && !op.flag("replacement"), "it draws several samples without replacement");
  const Tensor x = op["x"];
  refuseIf(x.rank() == 0, "it has no axis of classes");
  const int last = x.rank() - 1;
  Extents shape = extentsOf(x, 0, last);
  shape.insert(shape.end(), {count[0], 1});
  // A share that rounded to 1 would pass all the classes.
  constexpr double kLargestShare = 1 - 0x1p-22;
  const Tensor shares = op.builder().op("uniform", {{"shape", intList(shape)},
                                                    {"min", 0.0},
                                                    {"max", kLargestShare},
                                                    {"dtype", DType::F32},
                                                    {"seed", 0},
                                                    {"place", Place::Undefined}});
  const Tensor sums = unsqueeze(cumsum(cast(x, DType::F32), last), {last});
  const Tensor thresholds = shares * reduce("max", sums, {last + 1}, true);
  op.replace(reduce("sum", cast(binary("less_equal", sums, thresholds), DType::I64), {last + 1}));
}

}  // namespace pirbridge::decompositions
