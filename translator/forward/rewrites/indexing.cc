#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// Before 2.5, `overwrite` gave a row that was gathered twice its last gradient, not their sum.
void gather_grad(Lowering& op) {
  Call call = op.mapped();
  const bool firstAxis = !op.hasInput("Axis") && op.integer("axis") == 0;
  if (!firstAxis || !op.flag("overwrite") || !op.writtenBefore(2, 5)) {
    op.finish(std::move(call));
    return;
  }
  op.output("X@GRAD", op.emit("scatter", {{"x", fullLike(call.tensor("x"), 0)},
                                          {"index", call.tensor("index")},
                                          {"updates", call.tensor("out_grad")},
                                          {"overwrite", true}}));
}

/// Paddle 1.x passed the gradient to every row of X, overwritten or not.
void early_scatter_grad(Lowering& op) {
  op.finish(op.mapped());
  op.output("X@GRAD", copy(op.input("Out@GRAD")));
}

/// With the table argument `column`, the indices end in an axis of 1, which the classes replace.
void one_hot(Lowering& op) {
  Call call = op.mapped();
  Tensor indices = call.tensor("x");
  if (op.argumentCount() > 0) {
    refuseIf(!mayEqual(indices.dim(-1), 1), "the last dim of {} must be 1", show(indices.type()));
    indices = squeeze(indices, {-1});
    call.set("x", indices);
  }
  const DType dtype = op.dtype("dtype");
  if (!op.flag("allow_out_of_range")) {
    op.output("Out", cast(op.run(std::move(call)), dtype));
    return;
  }
  // An index outside the classes gives a row of zeros, where PIR's op fails.
  const Argument& depth = call.get("num_classes");
  const Extent count = depth.isConstant() ? Extent(depth.constant().asInt()) : Extent(depth.tensor());
  const Tensor classes = arange(op.builder(), count, indices.dtype());
  op.output("Out", cast(binary("equal", unsqueeze(indices, {-1}), classes), dtype));
}

void scatter_grad(Lowering& op) {
  if (op.hasOutput("X@GRAD") && op.writtenBefore(2, 1)) {
    op.warn("Paddle 2.0 gave X a gradient in the rows that were written; the translation gives them none");
  }
  op.finish(op.mapped());
}

}  // namespace pirbridge::rewrites
