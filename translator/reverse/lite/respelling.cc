#include "translator/reverse/lite/respelling.h"

#include <algorithm>
#include <string>
#include <unordered_set>
#include <utility>

#include "compat/refusal.h"
#include "translator/pir/reserved_prefix.h"
#include "translator/reverse/lite/lite.h"

namespace pirbridge::lite {
namespace {

std::unordered_set<std::string> namesIn(const legacy::Program& program) {
  std::unordered_set<std::string> names;
  for (const legacy::Var& var : program.vars) {
    names.emplace(var.name);
  }
  return names;
}

bool hasBlock(std::string_view type) { return type == "while" || type == "conditional_block"; }

bool isScalar(Variable var) { return var != nullptr && var->kind == legacy::VarKind::Dense && var->dims.empty(); }

}  // namespace

DType storedAs(DType dtype) {
  if (isFloating(dtype)) {
    return DType::F32;
  }
  return dtype == DType::I64 || isComplex(dtype) ? dtype : DType::I32;
}

std::string placeholderName() { return std::string(kReservedPrefix) + "placeholder"; }

legacy::Program respell(const legacy::Program& source, const compat::Table& table) {
  legacy::Program result;
  result.version = source.version;
  Respelling(source, result, table).run();
  return result;
}

Variable variableIn(const LegacyCall& call, std::string_view slot) {
  for (const auto* slots : {&call.inputs, &call.outputs}) {
    const auto found = std::ranges::find(*slots, slot, &LegacyCall::Slot::name);
    if (found != slots->end() && !found->vars.empty()) {
      return found->vars.front();
    }
  }
  return nullptr;
}

const Attribute& attributeOf(const LegacyCall& call, std::string_view name) {
  const Attribute* value = call.attr(name);
  if (value == nullptr) {
    refuse("{} lacks its attribute {}", call.type, name);
  }
  return *value;
}

bool isOneOf(std::string_view type, std::initializer_list<std::string_view> types) {
  return std::ranges::find(types, type) != types.end();
}

Respelling::Respelling(const legacy::Program& source, legacy::Program& result, const compat::Table& table)
    : source_(source),
      builder_(result, table, namesIn(source), "lite"),
      copies_(source.vars.size()),
      readCounts_(source.vars.size()) {
  for (const legacy::Block& block : source.blocks) {
    for (const legacy::Op& op : block.ops) {
      for (const legacy::Slot& slot : hasBlock(op.type) ? std::span<const legacy::Slot>() : op.inputs) {
        std::ranges::for_each(slot.vars, [&](const legacy::Var* var) { ++readCounts_[var->id]; });
      }
    }
  }
}

void Respelling::run() {
  copyBlock(0, false);
  if (source_.savedVars().empty()) {
    refuseIf(source_.findVar(0, placeholderName()) != nullptr, "the name {} is taken", placeholderName());
    builder_.declare(placeholderName(), Type::dense(DType::F32, {1}))->persistable = true;
  }
  builder_.closeBlock();
}

void Respelling::emit(LegacyCall call) {
  const LegacyCall& kept = emitted_.emplace_back(call);
  for (const LegacyCall::Slot& slot : kept.outputs) {
    std::ranges::for_each(slot.vars, [&](Variable var) { makers_[var] = &kept; });
  }
  builder_.emit(std::move(call));
}

Variable Respelling::emit(LegacyCall call, const Type& result) {
  Variable out = builder_.temporary(result);
  call.output("Out", {out});
  emit(std::move(call));
  return out;
}

Variable Respelling::copy(Variable x) { return emit({"assign", {{"X", {x}}}}, typeOf(x)); }

const LegacyCall* Respelling::makerOf(Variable var, std::initializer_list<std::string_view> types) const {
  const auto found = makers_.find(var);
  return found != makers_.end() && isOneOf(found->second->type, types) ? found->second : nullptr;
}

bool Respelling::isReadOnce(Variable var) const {
  const auto found = readCountOfCopy_.find(var);
  return found == readCountOfCopy_.end() || found->second == 1;
}

void Respelling::declareVariables(const legacy::Block& block) {
  for (const legacy::Var* var : block.vars) {
    const bool changesDType = var->dtype == DType::F64 || (var->isSaved() && var->typed);
    Variable own =
        builder_.declare(var->name, Type::dense(changesDType ? storedAs(var->dtype) : var->dtype, var->dims));
    own->kind = var->kind;
    own->typed = var->typed;
    own->persistable = var->persistable;
    own->needCheckFeed = var->needCheckFeed;
    readCountOfCopy_[own] = readCounts_[var->id];
    if (var->needCheckFeed || var->kind == legacy::VarKind::StepScopes) {
      builder_.need(own);
    }
    copies_[var->id] = own->persistable && var->dtype == DType::Bool ? builder_.cast(own, DType::Bool) : own;
  }
}

/// Lite keeps an array's elements from one run, or one turn of a loop, to the next.
void Respelling::clearArrays(const legacy::Block& block) {
  for (const legacy::Var* var : block.vars) {
    if (var->kind == legacy::VarKind::TensorArray) {
      Variable array = copies_[var->id];
      Variable blank = builder_.temporary(typeOf(array));
      // A loaded variable becomes an array when an op other than `assign` takes it for one.
      builder_.need(emit({"lod_array_length", {{"X", {blank}}}}, Type::dense(DType::I64, {1})));
      builder_.assign(blank, array);
    }
  }
}

void Respelling::copyBlock(int index, bool isLoop) {
  const legacy::Block& block = source_.blocks.at(index);
  declareVariables(block);
  clearArrays(block);
  if (block.ops.empty()) {
    // The optimiser aborts on a block without ops.
    builder_.need(builder_.constant(Type::dense(DType::F32, {1}), 0));
  }
  const auto setsState = [&](const legacy::Op& op) {
    return op.type == "assign" && op.output("Out").front()->block != index;
  };
  size_t end = block.ops.size();
  while (isLoop && end > 0 && setsState(block.ops[end - 1])) {
    --end;
  }
  for (const legacy::Op& op : std::span(block.ops).first(end)) {
    if (hasBlock(op.type)) {
      copyControlFlow(callOf(op));
    } else {
      copyOp(callOf(op));
    }
  }
  endTurn(std::span(block.ops).subspan(end));
}

/// Lite runs a fused op only when its result is needed, and lets a reshaped tensor share its operand's memory. So each
/// next value of a loop is copied before any of the present ones is overwritten.
void Respelling::endTurn(std::span<const legacy::Op> assignments) {
  std::vector<LegacyCall> calls;
  for (const legacy::Op& op : assignments) {
    LegacyCall& call = calls.emplace_back(callOf(op));
    Variable next = variableIn(call, "X");
    if (builder_.isLocal(next) && makerOf(next, {"assign", "cast", "concat", "select_input"}) == nullptr) {
      call.input("X", {copy(next)});
    }
  }
  for (LegacyCall& call : calls) {
    emit(std::move(call));
  }
}

void Respelling::copyControlFlow(LegacyCall call) {
  const bool isLoop = call.type == "while";
  builder_.openBlock();
  copyBlock(static_cast<int>(attributeOf(call, "sub_block").asInt()), isLoop);
  Captures captures = builder_.closeBlock();
  for (Variable var : isLoop ? captures.writes : Variables()) {
    if (std::ranges::count(captures.reads, var) == 0) {
      captures.reads.push_back(var);
    }
  }
  call.input(isLoop ? "X" : "Input", captures.reads);
  call.output("Out", captures.writes);
  call.set("sub_block", captures.block);
  emit(std::move(call));
}

/// Most of Lite's ops give [1] in place of a 0-D result, and only squeeze2 takes that dim away.
void Respelling::copyOp(LegacyCall call) {
  if (!respellArrayOp(*this, call)) {
    respellOp(*this, call);
  }
  shieldFromFusions(*this, call);
  Variable result = variableIn(call, "Out");
  if (!isScalar(result) || isOneOf(call.type, {"feed", "assign", "squeeze2"})) {
    emit(std::move(call));
    return;
  }
  Variable wide = emit(std::move(call), Type::dense(result->dtype, {1}));
  Variable record = builder_.temporary(Type::dense(result->dtype, {0, 1}));
  emit({"squeeze2", {{"X", {wide}}}, {{"Out", {result}}, {"XShape", {record}}}, {{"axes", Ints()}}});
}

LegacyCall Respelling::callOf(const legacy::Op& op) const {
  const auto copyOf = [&](std::span<const legacy::Slot> slots) {
    std::vector<LegacyCall::Slot> copied;
    for (const legacy::Slot& slot : slots) {
      Variables& vars = copied.emplace_back(LegacyCall::Slot{slot.name, {}}).vars;
      std::ranges::for_each(slot.vars, [&](const legacy::Var* var) { vars.push_back(copies_[var->id]); });
    }
    return copied;
  };
  LegacyCall call = {op.type, copyOf(op.inputs), copyOf(op.outputs)};
  for (const legacy::Attr& attr : op.attrs) {
    call.attrs.push_back({attr.name, attr.value(), attr.type});
  }
  return call;
}

}  // namespace pirbridge::lite
