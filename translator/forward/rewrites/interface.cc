// The ops through which a legacy program took its inputs and gave its outputs.

#include "translator/forward/lowering.h"
#include "translator/forward/translation.h"

namespace pirbridge::rewrites {

/// Inputs are declared before any op, in the order of their columns.
void feed(Lowering& op) {
  refuseIf(op.source().block != 0 || !op.hasOutput("Out"), "only block 0 can take an input");
  op.environment().read(*op.source().output("Out")[0]);
  op.boundElsewhere("Out");
}

void fetch(Lowering& op) {
  refuseIf(op.source().block != 0, "only block 0 can give an output");
  op.input("X");
  op.translation().addOutput(*op.source().input("X")[0], op.integer("col"));
  op.boundElsewhere("Out");
}

}  // namespace pirbridge::rewrites
