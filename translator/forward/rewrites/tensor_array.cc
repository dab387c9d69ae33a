// Ops on tensor arrays.

#include <algorithm>

#include "translator/forward/control/arrays.h"
#include "translator/forward/control/branch.h"
#include "translator/forward/control/loop.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

using control::isBlank;
using control::onlyVar;

Tensor arrayInput(Lowering& op, std::string_view slot) {
  const Tensor array = op.input(slot);
  expect(control::isArray(array), "its input {} is {}, not an array", slot, show(array.type()));
  return array;
}

Tensor indexInput(Lowering& op) {
  const Tensor index = op.input("I");
  expect(isInteger(index.dtype()) && mayEqual(product(index.dims()), 1), "its index is {}", show(index.type()));
  return cast(index, DType::I64);
}

/// Whether a write to the array could show in another, or overtake an op that still has to read it.
bool needsCopy(const control::Flow& flow, Tensor array, bool appends) {
  // The executor orders a region against outer ops only by the writes that stand right in it.
  const std::vector<uint32_t>& starts = flow.regionStarts;
  const bool isFromFarOutside = starts.size() > 1 && array.value().id < starts[starts.size() - 2];
  return isFromFarOutside || (!appends && flow.sharedArrays.contains(&array.value()));
}

/// The array of what `element` gives for 0, 1, ... count - 1.
Tensor mapped(Lowering& op, Tensor count, const std::function<Tensor(Tensor)>& element) {
  control::Loop loop(op.flow(), op.source());
  const size_t result = loop.carry(Tensor());
  return loop.emitCounted(count, [&](Tensor turn, Tensors& carried) {
    carried[result] = control::collected(op.flow(), carried[result], turn, element(turn));
  })[result];
}

/// A slice of an array has one axis, and so takes the first of its starts, ends or strides.
Extent firstOf(const Argument& list, std::string_view name) {
  const Extents extents = extentsIn(list);
  expect(!extents.empty(), "its list of {} is empty", name);
  return extents.front();
}

}  // namespace

void write_to_array(Lowering& op) {
  Environment& environment = op.environment();
  control::Flow& flow = op.flow();
  const legacy::Var& var = onlyVar(op.source().output("Out"), "Out");
  op.ignore("X");
  const Tensor index = indexInput(op);
  const Tensor x = control::valueOf(op.flow(), &onlyVar(op.source().input("X"), "X"));
  if (!x) {
    // The gradient of a read whose result had none.
    op.boundElsewhere("Out");
    return;
  }
  Tensor array = environment.isBound(var) ? environment.read(var) : Tensor();
  if (isBlank(op.flow(), array)) {
    op.output("Out", control::collected(op.flow(), array, index, x));
    return;
  }
  const control::Joint joint = control::joinOrRefuse(op.flow(), {array.type()}, {control::arrayOf(x.type())}, &var);
  control::checkJoint(op.flow(), op.source(), joint, &var, {});
  const pir::Op* indexMaker = index.value().op;
  const bool appends =
      indexMaker != nullptr && indexMaker->name() == "array_length" && indexMaker->operands[0] == &array.value();
  if (needsCopy(flow, array, appends)) {
    array = control::copyArray(op.flow(), array, &var);
  }
  const Tensor result = control::written(array, index, x);
  result.value().type = joint.type;
  if (flow.sharedArrays.contains(&array.value())) {
    flow.sharedArrays.insert(&result.value());
  }
  op.output("Out", result);
}

void read_from_array(Lowering& op) {
  const Tensor array = arrayInput(op, "X");
  const Tensor index = indexInput(op);
  if (!op.hasInput("X_W")) {
    op.output("Out", control::elementAt(array, index));
    return;
  }
  // The gradient of a write: zeros where nothing has read that element.
  const auto zeros = [&] { return fullLike(op.input("X_W"), 0); };
  if (isBlank(op.flow(), array)) {
    op.output("Out", zeros());
    return;
  }
  const Tensor exists = binary("less_than", index, control::lengthOf(array));
  op.output("Out",
            control::choose(op.flow(), op.source(), exists, [&] { return control::elementAt(array, index); }, zeros));
}

void tensor_array_to_tensor(Lowering& op) {
  const Tensor array = arrayInput(op, "X");
  const int64_t axis = op.integer("axis");
  op.output("Out", op.flag("use_stack") ? control::stacked(array, axis)
                                        : control::concatenated(op.flow(), op.source(), array, axis));
  if (!op.hasOutput("OutIndex") || !op.flow().usage.isRead(*op.source().output("OutIndex")[0], {})) {
    op.drop("OutIndex");
    return;
  }
  const int at = normalAxis(axis, array.rank());
  const Tensor sizes = mapped(op, control::lengthOf(array), [&](Tensor turn) {
    return cast(slice(shapeOf(control::elementAt(array, turn)), 0, at, at + 1), DType::I32);
  });
  op.output("OutIndex", control::concatenated(op.flow(), op.source(), sizes, 0));
}

void tensor_array_to_tensor_grad(Lowering& op) {
  const Tensor array = arrayInput(op, "X");
  const bool stacks = op.flag("use_stack");
  const int axis = normalAxis(op.integer("axis"), array.rank() + (stacks ? 1 : 0));
  const Tensor gradient = op.input("Out@GRAD");
  op.output("X@GRAD",
            op.emit("tensor_to_array", {{"x", array}, {"out_grad", gradient}, {"axis", axis}, {"use_stack", stacks}}));
}

void assign_array(Lowering& op) {
  const legacy::Var& source = onlyVar(op.source().input("X"), "X");
  op.output("Out", control::handedOver(op.flow(), arrayInput(op, "X"), source, op.source()));
}

/// The gradient of an array that a branch writes, where the loss does not depend on it.
void zeros_like_array(Lowering& op) { op.output("Out", control::zerosLike(op.flow(), arrayInput(op, "X"))); }

void sum_arrays(Lowering& op) {
  Tensors arrays = op.inputs("X");
  arrays.eraseIf([](Tensor array) { return !array; });
  op.output("Out", control::sumOfArrays(op.flow(), arrays));
}

void slice_array(Lowering& op) {
  const Tensor array = arrayInput(op, "Input");
  const Argument starts = op.attrOrTensor("starts", {"StartsTensor", "StartsTensorList"});
  const Argument ends = op.attrOrTensor("ends", {"EndsTensor", "EndsTensorList"});
  for (const std::string_view name : {"axes", "decrease_axis", "infer_flags"}) {
    op.ignore(name);
  }
  const Argument start = intList({firstOf(starts, "starts")});
  if (op.declaredType("Out").kind != Type::Kind::Array) {
    op.output("Out", op.emit("slice_array_dense", {{"input", array}, {"starts", start}}));
    return;
  }
  const Argument end = intList({firstOf(ends, "ends")});
  op.output("Out", op.emit("slice_array", {{"input", array}, {"starts", start}, {"ends", end}}));
}

/// Zeros for each element, but for those that the slice took.
void slice_array_grad(Lowering& op) {
  const Tensor array = arrayInput(op, "Input");
  const Tensor gradient = op.input("Out@GRAD");
  const Argument starts = op.attrOrTensor("starts", {"StartsTensor", "StartsTensorList"});
  const Tensor given = reshape(firstOf(starts, "starts").tensor(op.builder()), Ints{1});
  for (const std::string_view name : {"axes", "decrease_axis", "infer_flags", "ends", "EndsTensor", "EndsTensorList"}) {
    op.ignore(name);
  }
  const Tensor fromEnd = binary("maximum", given + control::lengthOf(array), 0);
  const Tensor start = where(binary("less_than", given, 0), fromEnd, given);
  const Tensor zeros = control::zerosLike(op.flow(), array);
  if (!control::isArray(gradient)) {
    op.output("Input@GRAD", control::written(zeros, start, gradient));
    return;
  }
  control::Loop loop(op.flow(), op.source());
  const size_t result = loop.carry(zeros);
  op.output("Input@GRAD", loop.emitCounted(control::lengthOf(gradient), [&](Tensor turn, Tensors& carried) {
    const Tensor index = start + turn;
    carried[result] = control::written(carried[result], index, control::elementAt(gradient, turn));
  })[result]);
}

void strided_slice_array(Lowering& op) {
  const Tensor array = arrayInput(op, "Input");
  const Argument starts = op.attrOrTensor("starts", {"StartsTensor", "StartsTensorList"});
  const Argument ends = op.attrOrTensor("ends", {"EndsTensor", "EndsTensorList"});
  const int64_t step = firstOf(op.attrOrTensor("strides", {"StridesTensor", "StridesTensorList"}), "strides").value();
  refuseIf(step == 0 || step < -kToEnd || step > kToEnd, "its stride is {}", step);
  refuseIf(op.declaredType("Out").kind != Type::Kind::Array, "it takes one element of an array");
  for (const std::string_view name : {"axes", "decrease_axis", "infer_flags"}) {
    op.ignore(name);
  }
  // Slicing 0, 1, 2, ... by these bounds gives the positions of the elements.
  const Tensor all = arange(op.builder(), Extent(control::lengthOf(array)));
  const Argument start = intList({firstOf(starts, "starts")});
  const Argument end = intList({firstOf(ends, "ends")});
  const Tensor positions = op.emit(
      "strided_slice", {{"x", all}, {"axes", Ints{0}}, {"starts", start}, {"ends", end}, {"strides", Ints{step}}});
  op.output("Out", mapped(op, shapeOf(positions),
                          [&](Tensor turn) { return control::elementAt(array, gather(positions, turn)); }));
}

void reverse_array(Lowering& op) {
  const Tensor array = arrayInput(op, "X");
  refuseIf(op.ints("axis") != Ints{0}, "an array is reversed along axis 0 only");
  const Tensor length = control::lengthOf(array);
  op.output("Out", mapped(op, length, [&](Tensor turn) { return control::elementAt(array, length - turn - 1); }));
}

void is_empty(Lowering& op) { op.output("Out", binary("equal", unary("numel", op.input("X")), 0)); }

}  // namespace pirbridge::rewrites
