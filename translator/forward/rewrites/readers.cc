// The readers through which a training program of Paddle 1.x took its batches. What they gave becomes inputs.

#include "translator/forward/environment/environment.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

/// A reader's attributes and inputs only say where the data comes from, and in which order.
void ignoreSourceOfData(Lowering& op) {
  for (const legacy::Attr& attr : op.source().attrs) {
    op.ignore(attr.name);
  }
  for (const legacy::Slot& slot : op.source().inputs) {
    op.ignore(slot.name);
  }
  op.boundElsewhere("Out");
}

}  // namespace

void create_reader(Lowering& op) {
  if (op.hasAttr("sub_block")) {
    op.warn("its preprocessing is left out, so the inputs take the data as that block gave it");
  }
  ignoreSourceOfData(op);
}

void read_op(Lowering& op) {
  refuseIf(op.source().block != 0, "it reads a batch inside a branch or loop, and a PIR program is fed once per run");
  for (const legacy::Var* var : op.source().output("Out")) {
    refuseIf(var == nullptr, "one of its outputs names no variable");
    op.environment().declareRead(*var);
  }
  ignoreSourceOfData(op);
}

}  // namespace pirbridge::rewrites
