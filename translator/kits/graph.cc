#include "translator/kits/graph.h"

#include <algorithm>

namespace pirbridge::kits {
namespace {

bool isAnyOf(const pir::Op& op, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, op.name()) != names.end();
}

bool isLayer(const pir::Op& op) {
  return isAnyOf(op, {"argmax", "batch_norm", "bilinear_interp", "concat", "conv2d", "conv2d_transpose",
                      "depthwise_conv2d", "hardswish", "if", "layer_norm", "matmul", "mean", "nearest_interp", "pool2d",
                      "sigmoid", "softmax", "stack", "sum", "while"});
}

template <typename Test>
bool hasOp(const pir::Program& program, const Test& test) {
  bool found = false;
  pir::walk(program.top, [&](const pir::Op& op) { found = found || test(op); });
  return found;
}

}  // namespace

Head::Head(const pir::Value& value) {
  for (const pir::Op* op = value.op; op != nullptr;) {
    if (isLayer(*op) && (layers_.empty() || op->name() != "batch_norm")) {
      layers_.push_back(op);
    }
    op = op->operands.empty() || op->operands[0] == nullptr ? nullptr : op->operands[0]->op;
  }
}

bool Head::is(std::initializer_list<std::string_view> names) const {
  return std::ranges::mismatch(names, layers_, {}, {}, &pir::Op::name).in1 == names.end();
}

bool findsBoxes(const pir::Program& program) {
  return hasOp(program, [](const pir::Op& op) {
    return isAnyOf(op, {"box_coder", "generate_proposals", "matrix_nms", "multiclass_nms3", "nms", "yolo_box"});
  });
}

bool hasLoop(const pir::Program& program) {
  return hasOp(program, [](const pir::Op& op) { return op.name() == "while"; });
}

bool keepsWidth(const pir::Program& program) {
  return hasOp(program, [](const pir::Op& op) {
    return isAnyOf(op, {"conv2d", "depthwise_conv2d"}) && op.attr("strides").asInts() == Ints{2, 1};
  });
}

}  // namespace pirbridge::kits
