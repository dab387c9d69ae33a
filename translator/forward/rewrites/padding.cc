#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// pad2d as pad3d of a volume of depth 1. Its table arguments are the result, then the operands that are images.
void pad2d(Lowering& op) {
  Call call = op.mapped();
  const std::string format = op.text("data_format");
  refuseIf(format != "NCHW" && format != "NHWC", "data_format {} is neither NCHW nor NHWC", quoted(format));
  const Ints depthAxis = {format == "NCHW" ? 2 : 1};
  call.set("data_format", format == "NCHW" ? "NCDHW" : "NDHWC");
  if (op.text("mode") == "edge") {
    call.set("mode", "replicate");
  }
  // From top, bottom, left, right to left, right, top, bottom, front, back.
  const Extents sides = extentsIn(call.get("paddings"));
  refuseIf(sides.size() != 4, "it needs 4 paddings, not {}", sides.size());
  call.set("paddings", intList({sides[2], sides[3], sides[0], sides[1], 0, 0}));
  for (size_t i = 1; i < op.argumentCount(); ++i) {
    call.set(op.argument(i), unsqueeze(call.tensor(op.argument(i)), depthAxis));
  }
  Results results = op.run(std::move(call));
  results.replace(op.argument(0), squeeze(results[op.argument(0)], depthAxis));
  op.bind(results);
}

/// Y in the first corner of a tensor of X's shape.
void pad_constant_like(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor y = op.input("Y");
  refuseIf(x.rank() != y.rank(), "{} and {} differ in rank", show(x.type()), show(y.type()));
  op.output("Out", op.emit("set_value_with_tensor", {{"x", fullLike(x, op.real("pad_value"), y.dtype())},
                                                     {"values", y},
                                                     {"starts", Ints(y.dims().size(), 0)},
                                                     {"ends", shapeOf(y)},
                                                     {"steps", Ints(y.dims().size(), 1)},
                                                     {"axes", axisRange(0, y.rank())},
                                                     {"decrease_axes", Ints{}},
                                                     {"none_axes", Ints{}}}));
}

void pad_constant_like_grad(Lowering& op) {
  const Tensor y = op.input("Y");
  op.output("Y@GRAD", op.emit("slice", {{"input", op.input("Out@GRAD")},
                                        {"starts", Ints(y.dims().size(), 0)},
                                        {"ends", shapeOf(y)},
                                        {"axes", axisRange(0, y.rank())},
                                        {"infer_flags", Ints(y.dims().size(), -1)},
                                        {"decrease_axis", Ints{}}}));
}

}  // namespace pirbridge::rewrites
