// Lists, regions and tensor arrays.

#include <algorithm>
#include <span>
#include <unordered_set>

#include "translator/reverse/openvino_flow.h"
#include "translator/reverse/raising.h"

namespace pirbridge::reverse_rewrites {
namespace {

/// A branch without results may have no yield.
std::span<pir::Value* const> yieldedBy(const pir::Block& region) {
  const pir::Op* yield = pir::yieldOf(region);
  return yield == nullptr ? std::span<pir::Value* const>() : yield->operands;
}

Variables holdersFor(Raising& op, std::span<pir::Value* const> values) {
  Variables vars;
  vars.reserve(values.size());
  for (const pir::Value* value : values) {
    vars.push_back(op.builder().temporary(wideType(value->type)));
  }
  return vars;
}

Variables united(Variables some, const Variables& more) {
  std::unordered_set<Variable> seen(some.begin(), some.end());
  for (Variable var : more) {
    if (seen.insert(var).second) {
      some.push_back(var);
    }
  }
  return some;
}

/// Gives the variables that hold the branch's results if it has run.
Variables raiseBranch(Raising& op, const pir::Block& region, Variable condition) {
  LegacyBuilder& builder = op.builder();
  const Variables results = holdersFor(op, op.source().results);
  builder.openBlock();
  op.reversal().raiseBlock(region);
  for (size_t index = 0; index < results.size(); ++index) {
    op.reversal().store(*yieldedBy(region)[index], results[index]);
  }
  const Captures captures = builder.closeBlock();
  Variable scope = builder.temporary(legacy::VarKind::StepScopes);
  builder.need(scope);
  builder.emit({"conditional_block",
                {{"Cond", {condition}}, {"Input", captures.reads}},
                {{"Out", captures.writes}, {"Scope", {scope}}},
                {{"sub_block", captures.block}, {"is_scalar_condition", true}}});
  return results;
}

/// Ends a loop's body. The variables change all at once, so one that is also the next value of another is copied first.
void advance(Raising& op, std::span<pir::Value* const> next, const Variables& state) {
  const std::unordered_set<Variable> changing(state.begin(), state.end());
  Variables sources;
  for (size_t index = 0; index < state.size(); ++index) {
    Variable var = state[index]->dims.empty() ? op.reversal().exact(*next[index]) : op.reversal().wide(*next[index]);
    if (var != state[index] && op.builder().isFor("openvino")) {
      var = hiddenCopy(op.builder(), var, state[index]->dims, op.reversal().hiddenZero());
    }
    sources.push_back(var != state[index] && changing.contains(var) ? op.builder().copy(var) : var);
  }
  for (size_t index = 0; index < state.size(); ++index) {
    op.builder().assign(sources[index], state[index]);
  }
}

/// Opens the block of a loop's body. OpenVINO crashes on some loops that write just two variables, so it gets a third.
void openLoop(LegacyBuilder& builder, Variable condition) {
  Variable spare = builder.isFor("openvino") ? builder.copy(condition) : nullptr;
  builder.openBlock();
  if (spare != nullptr) {
    builder.assign(condition, spare);
  }
}

/// Makes the open block the body of a loop.
void closeLoop(LegacyBuilder& builder, Variable condition) {
  const Captures captures = builder.closeBlock();
  Variable scopes = builder.temporary(legacy::VarKind::StepScopes);
  builder.need(scopes);
  builder.emit({"while",
                {{"X", united(captures.reads, captures.writes)}, {"Condition", {condition}}},
                {{"Out", captures.writes}, {"StepScopes", {scopes}}},
                {{"sub_block", captures.block}, {"is_test", true}}});
}

/// For OpenVINO. Gives the variables that hold the branch's results if it has run.
Variables raiseBranchAsLoop(Raising& op, const pir::Block& region, Variable condition) {
  LegacyBuilder& builder = op.builder();
  Variable zero = op.reversal().hiddenZero();
  const Variables results = holdersFor(op, op.source().results);
  for (Variable result : results) {
    Type placeholder = typeOf(result);
    std::ranges::replace(placeholder.dims, kUnknown, 1);
    builder.assign(hiddenCopy(builder, builder.constant(placeholder, 0), result->dims, zero), result);
  }
  Variable runs = builder.copy(condition);
  openLoop(builder, runs);
  const OwnCopies copies(op.reversal(), region);
  op.reversal().raiseBlock(region);
  advance(op, yieldedBy(region), results);
  builder.assign(builder.cast(zero, DType::Bool), runs);
  closeLoop(builder, runs);
  return results;
}

/// OpenVINO may give the memory of a branch's inputs to other tensors before it has read them, and its select_input
/// needs both choices in one shape. So each branch is a loop of one turn or none.
void raiseIfAsLoops(Raising& op) {
  LegacyBuilder& builder = op.builder();
  const pir::Op& source = op.source();
  Variable condition =
      hiddenCondition(builder, op.reversal().wide(*source.operands.front()), op.reversal().hiddenZero());
  const Variables whenTrue = raiseBranchAsLoop(op, source.regions[0], condition);
  Variable opposite = builder.emit({"logical_not", {{"X", {condition}}}}, typeOf(condition));
  const Variables whenFalse = raiseBranchAsLoop(op, source.regions[1], opposite);
  for (const pir::Value* result : source.results) {
    op.reversal().bind(*result, {eitherOf(builder, condition, whenTrue[result->index], whenFalse[result->index])});
  }
}

/// For OpenVINO. Gives a copy of the loop's condition and variables as they are before its first turn.
Variables hideStart(Raising& op, const Variables& state) {
  LegacyBuilder& builder = op.builder();
  Variable zero = op.reversal().hiddenZero();
  Variables start;
  for (Variable var : state) {
    start.push_back(start.empty() ? hiddenCondition(builder, var, zero) : hiddenCopy(builder, var, var->dims, zero));
    builder.assign(start.back(), var);
  }
  return start;
}

Variable positionOf(Raising& op, std::string_view operand) { return op.builder().cast(op.wide(operand), DType::I64); }

Variable lengthOf(Raising& op, Variable array) {
  return op.builder().emit({"lod_array_length", {{"X", {array}}}}, Type::dense(DType::I64, {1}));
}

Variable elementAt(LegacyBuilder& builder, Variable array, Variable position, const Type& type) {
  return builder.emit({"read_from_array", {{"X", {array}}, {"I", {position}}}}, type);
}

Variable indexConstant(LegacyBuilder& builder, int64_t value) {
  return builder.constant(Type::dense(DType::I64, {1}), value);
}

/// Emits a binary op on two indices.
Variable ofIndices(LegacyBuilder& builder, std::string_view type, Variable x, Variable y, DType dtype = DType::I64) {
  return builder.emit({type, {{"X", {x}}, {"Y", {y}}}}, Type::dense(dtype, {1}));
}

/// Counts a negative position from the end.
Variable fromStart(LegacyBuilder& builder, Variable position, Variable length) {
  return ofIndices(builder, "elementwise_mod", ofIndices(builder, "elementwise_add", position, length), length);
}

/// A new array of all the elements but one. The legacy slice of an array fails where none is left.
Variable arrayWithout(Raising& op, Variable array, Variable position, const Type& element) {
  LegacyBuilder& builder = op.builder();
  Variable rest = builder.temporary(typeOf(array));
  Variable one = indexConstant(builder, 1);
  Variable count = ofIndices(builder, "elementwise_sub", lengthOf(op, array), one);
  Variable turn = indexConstant(builder, 0);
  Variable goesOn = ofIndices(builder, "less_than", turn, count, DType::Bool);
  builder.openBlock();
  Variable skipped = builder.cast(ofIndices(builder, "greater_equal", turn, position, DType::Bool), DType::I64);
  Variable kept = elementAt(builder, array, ofIndices(builder, "elementwise_add", turn, skipped), element);
  builder.emit({"write_to_array", {{"X", {kept}}, {"I", {turn}}}, {{"Out", {rest}}}});
  builder.assign(ofIndices(builder, "elementwise_add", turn, one), turn);
  builder.assign(ofIndices(builder, "less_than", turn, count, DType::Bool), goesOn);
  closeLoop(builder, goesOn);
  return rest;
}

}  // namespace

void no_op(Raising& /*op*/) {}

void share_data(Raising& op) {
  const pir::Value& x = op.operand("x");
  const bool isShared =
      &op.reversal().aliases().origin(*op.source().results.at(0)) == &op.reversal().aliases().origin(x);
  if (!isShared) {
    op.result(op.builder().copy(op.wide("x")));
  }
}

void assign(Raising& op) { op.result(op.builder().copy(op.wide("x"))); }

void builtin_combine(Raising& op) {
  Variables vars;
  for (const pir::Value* operand : op.source().operands) {
    vars.push_back(op.reversal().held(*operand).at(0));
  }
  op.reversal().bind(*op.source().results.front(), vars);
}

void builtin_split(Raising& op) {
  const pir::Op& source = op.source();
  const Variables& vars = op.reversal().held(*source.operands.front());
  for (const pir::Value* result : source.results) {
    op.reversal().bind(*result, {vars.at(source.attrs.empty() ? result->index : source.attr("index").asInt())});
  }
}

/// Writes the branches in the form that Paddle 2 exports, which is the one that other readers recognise.
void if_op(Raising& op) {
  if (op.reversal().isFor("openvino")) {
    raiseIfAsLoops(op);
    return;
  }
  LegacyBuilder& builder = op.builder();
  const pir::Op& source = op.source();
  // A branch may overwrite the condition.
  const pir::Value& tested = *source.operands.front();
  Variable condition = op.reversal().wide(tested);
  condition = op.reversal().aliases().isOverwritten(tested) ? builder.copy(condition) : condition;
  const Variables whenTrue = raiseBranch(op, source.regions[0], condition);
  if (source.results.empty() && source.regions[1].ops.size() <= 1) {
    return;
  }
  Variable opposite = builder.emit({"logical_not", {{"X", {condition}}}}, typeOf(condition));
  const Variables whenFalse = raiseBranch(op, source.regions[1], opposite);
  Variable mask = builder.cast(condition, DType::I32);
  for (const pir::Value* result : source.results) {
    const Variables choices = {whenFalse[result->index], whenTrue[result->index]};
    Variable chosen = builder.emit({"select_input", {{"X", choices}, {"Mask", {mask}}}}, wideType(result->type));
    op.reversal().bind(*result, {chosen});
  }
}

void while_op(Raising& op) {
  LegacyBuilder& builder = op.builder();
  const pir::Op& source = op.source();
  const pir::Block& body = source.regions.front();
  const Variables condition = holdersFor(op, std::span(source.operands).first(1));
  const Variables state = united(condition, holdersFor(op, body.arguments));
  for (size_t index = 0; index < state.size(); ++index) {
    op.reversal().store(*source.operands[index], state[index]);
  }
  const Variables start = builder.isFor("openvino") ? hideStart(op, state) : Variables();
  openLoop(builder, state.front());
  const OwnCopies copies(op.reversal(), body);
  for (const pir::Value* argument : body.arguments) {
    op.reversal().bind(*argument, {state[argument->index + 1]});
  }
  op.reversal().raiseBlock(body);
  advance(op, yieldedBy(body), state);
  closeLoop(builder, state.front());
  for (const pir::Value* result : source.results) {
    Variable last = state[result->index + 1];
    op.reversal().bind(*result, {start.empty() ? last : eitherOf(builder, start[0], last, start[result->index + 1])});
  }
}

/// A legacy array exists as soon as it is declared.
void create_array(Raising& op) { op.result(op.builder().temporary(op.resultType())); }

void array_write(Raising& op) {
  Variable array = op.exact("array");
  Variable element = op.exact("x");
  array->dtype = element->dtype;
  op.builder().emit({"write_to_array", {{"X", {element}}, {"I", {positionOf(op, "i")}}}, {{"Out", {array}}}});
}

void array_read(Raising& op) {
  op.result(elementAt(op.builder(), op.exact("array"), positionOf(op, "i"), op.resultType()));
}

void slice_array_dense(Raising& op) {
  Variable array = op.exact("input");
  const pir::Value& starts = op.operand("starts");
  Variable start = op.builder().cast(op.reversal().widened(op.reversal().held(starts).at(0)), DType::I64);
  op.result(elementAt(op.builder(), array, fromStart(op.builder(), start, lengthOf(op, array)), op.resultType()));
}

void slice_array(Raising& op) {
  Variable array = op.exact("input");
  LegacyCall call = {"slice", {{"Input", {array}}}, {}, {{"axes", Ints{0}}, {"infer_flags", Ints{-1}}}};
  op.clampBounds();
  op.passInts(call, op.operand("starts"), "starts", "", "StartsTensorList");
  op.passInts(call, op.operand("ends"), "ends", "", "EndsTensorList");
  op.result(op.builder().emit(call, typeOf(array)));
}

/// It shortens its operand in place.
void array_pop(Raising& op) {
  LegacyBuilder& builder = op.builder();
  Variable array = op.exact("array");
  Variable index = indexConstant(builder, op.constant("index").asInt());
  Variable position = fromStart(builder, index, lengthOf(op, array));
  const Type& element = op.resultType(1);
  op.reversal().bind(*op.source().results.at(1), {elementAt(builder, array, position, element)});
  builder.assign(arrayWithout(op, array, position, element), array);
  op.result(array);
}

void array_length(Raising& op) { op.result(lengthOf(op, op.exact("x"))); }

void array_to_tensor(Raising& op) {
  const pir::Op& source = op.source();
  Variable sizes = op.builder().temporary(Type::dense(DType::I32, {kUnknown}));
  op.result(op.builder().emit({"tensor_array_to_tensor",
                               {{"X", {op.exact("x")}}},
                               {{"OutIndex", {sizes}}},
                               {{"axis", source.attr("axis")}, {"use_stack", source.attr("use_stack")}}},
                              op.resultType()));
  op.reversal().bind(*source.results.at(1), {sizes});
}

}  // namespace pirbridge::reverse_rewrites
