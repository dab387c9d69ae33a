// The spellings of ops on tensor arrays that Paddle-Lite needs.

#include <algorithm>
#include <string_view>

#include "translator/infermeta/dims.h"
#include "translator/reverse/lite/respelling.h"

namespace pirbridge::lite {
namespace {

bool isArray(Variable var) { return var != nullptr && var->kind == legacy::VarKind::TensorArray; }

/// An array holds [1] in place of a 0-D tensor.
void respellArrayWrite(Respelling& program, LegacyCall& call) {
  if (Variable x = variableIn(call, "X"); x->dims.empty()) {
    call.input("X", {program.builder().reshape(program.copy(x), {1})});
  }
}

/// Lite empties the array that it joins, and takes no negative axis.
void respellArrayJoin(Respelling& program, LegacyCall& call) {
  const int rank = typeOf(variableIn(call, "Out")).rank();
  call.input("X", {program.copy(variableIn(call, "X"))});
  call.set("axis", normalAxis(attributeOf(call, "axis").asInt(), rank));
  call.set("use_stack", rank > 1 && attributeOf(call, "use_stack").asBool());
}

/// Lite selects only among tensors. So the first array is copied, and a branch overwrites the copy with the second.
void respellArrayChoice(LegacyBuilder& builder, LegacyCall& call) {
  Variable out = variableIn(call, "Out");
  const Variables choices = std::ranges::find(call.inputs, "X", &LegacyCall::Slot::name)->vars;
  Variable condition = builder.cast(variableIn(call, "Mask"), DType::Bool);
  builder.assign(choices.at(0), out);
  builder.openBlock();
  builder.assign(choices.at(1), out);
  const int block = builder.closeBlock().block;
  call = {"conditional_block",
          {{"Cond", {condition}}, {"Input", {choices.at(1), out}}},
          {{"Out", {out}}, {"Scope", {builder.temporary(legacy::VarKind::StepScopes)}}},
          {{"sub_block", block}, {"is_scalar_condition", true}}};
}

/// Lite's optimiser crashes on the slice of an array, so a loop appends the elements to the empty result.
void respellArraySlice(LegacyBuilder& builder, LegacyCall& call) {
  const Type index = Type::dense(DType::I64, {1});
  const auto apply = [&](std::string_view type, Variable x, Variable y) {
    const DType dtype = type.starts_with("elementwise") ? DType::I64 : DType::Bool;
    return builder.emit({type, {{"X", {x}}, {"Y", {y}}}}, index.withDType(dtype));
  };
  const auto lengthOf = [&](Variable array) { return builder.emit({"lod_array_length", {{"X", {array}}}}, index); };
  Variable array = variableIn(call, "Input");
  Variable out = variableIn(call, "Out");
  Variable zero = builder.constant(index, 0);
  Variable length = lengthOf(array);
  const auto isNegative = [&](Variable x) { return builder.cast(apply("less_than", x, zero), DType::I64); };
  const auto positionIn = [&](std::string_view slot, std::string_view attribute) {
    Variable given = variableIn(call, slot);
    given = given != nullptr ? builder.cast(given, DType::I64) : builder.constant(index, attributeOf(call, attribute));
    return apply("elementwise_add", given, apply("elementwise_mul", isNegative(given), length));
  };
  Variable start = positionIn("StartsTensorList", "starts");
  Variable end = positionIn("EndsTensorList", "ends");
  const auto isInside = [&](Variable x) {
    Variable isInArray = apply("less_than", x, length);
    return apply("logical_and", apply("less_than", x, end), isInArray);
  };
  Variable position = apply("elementwise_sub", start, apply("elementwise_mul", start, isNegative(start)));
  Variable goesOn = isInside(position);
  builder.openBlock();
  Variable element =
      builder.emit({"read_from_array", {{"X", {array}}, {"I", {position}}}}, Type::dense(array->dtype, {kUnknown}));
  builder.emit({"write_to_array", {{"X", {element}}, {"I", {lengthOf(out)}}}, {{"Out", {out}}}});
  builder.assign(apply("elementwise_add", position, builder.constant(index, 1)), position);
  builder.assign(isInside(position), goesOn);
  const Captures captures = builder.closeBlock();
  call = {"while",
          {{"X", captures.reads}, {"Condition", {goesOn}}},
          {{"Out", captures.writes}, {"StepScopes", {builder.temporary(legacy::VarKind::StepScopes)}}},
          {{"sub_block", captures.block}}};
}

}  // namespace

bool respellArrayOp(Respelling& program, LegacyCall& call) {
  if (call.type == "write_to_array") {
    respellArrayWrite(program, call);
  } else if (call.type == "tensor_array_to_tensor") {
    respellArrayJoin(program, call);
  } else if (call.type == "select_input" && isArray(variableIn(call, "Out"))) {
    respellArrayChoice(program.builder(), call);
  } else if (call.type == "slice" && isArray(variableIn(call, "Out"))) {
    respellArraySlice(program.builder(), call);
  } else {
    return false;
  }
  return true;
}

}  // namespace pirbridge::lite
