#include "translator/reverse/legacy_builder.h"

#include <algorithm>
#include <cmath>

#include "compat/table.h"
#include "translator/infermeta/dims.h"
#include "translator/pir/reserved_prefix.h"

namespace pirbridge {
namespace {

template <typename Named>
void put(std::vector<Named>& all, Named one) {
  constexpr size_t kUsualCount = 4;
  all.reserve(kUsualCount);
  std::erase_if(all, [&](const Named& other) { return sameName(other.name, one.name); });
  all.push_back(std::move(one));
}

bool fills(const std::vector<LegacyCall::Slot>& slots, std::string_view name) {
  return std::ranges::any_of(slots, [&](const auto& slot) { return sameName(slot.name, name) && !slot.vars.empty(); });
}

template <typename Visit>
void forEachNamed(std::span<const legacy::Slot> slots, const Visit& visit) {
  for (const legacy::Slot& slot : slots) {
    std::ranges::for_each(slot.vars, visit);
  }
}

/// Whether fill_constant, which reads its value as a double, keeps all of it.
bool fitsDouble(const Attribute& value) {
  constexpr int64_t kLargestExact = int64_t{1} << 53U;
  return value.kind() != Attribute::Kind::Int || (value.asInt() <= kLargestExact && value.asInt() >= -kLargestExact);
}

}  // namespace

void LegacyCall::input(std::string_view slot, Variables vars) { put(inputs, {slot, std::move(vars)}); }
void LegacyCall::output(std::string_view slot, Variables vars) { put(outputs, {slot, std::move(vars)}); }

void LegacyCall::set(std::string_view name, Attribute value, std::optional<LegacyType> undeclaredType) {
  put(attrs, {name, std::move(value), undeclaredType});
}

const Attribute* LegacyCall::attr(std::string_view name) const {
  const auto found = std::ranges::find(attrs, name, &Attr::name);
  return found == attrs.end() ? nullptr : &found->value;
}

Type typeOf(Variable var) {
  return {var->kind == legacy::VarKind::TensorArray ? Type::Kind::Array : Type::Kind::Dense, var->dtype, var->dims};
}

void setFillValue(LegacyCall& call, const Attribute& value, DType dtype) {
  if (!fitsDouble(value)) {
    refuse("fill_constant cannot hold {}", show(value));
  }
  const double number = value.asFloat();
  call.set("value", number);
  call.set("str_value", std::isnan(number) ? "nan" : fmt::format("{}", number));
  call.set("dtype", dtype);
}

void setTypedValues(LegacyCall& call, const Attribute& values, DType dtype) {
  call.set("dtype", dtype);
  if (dtype == DType::F64) {
    call.set("fp64_values", values.asFloats(), LegacyType::Float64s);
    return;
  }
  if (isFloating(dtype)) {
    call.set("fp32_values", values.asFloats(), LegacyType::Floats);
    return;
  }
  refuseIf(isComplex(dtype), "the legacy op has no list of complex values");
  Floats truncated = values.asFloats();
  for (double& number : truncated) {
    number = dtype == DType::Bool ? static_cast<double>(number != 0) : std::trunc(number);
  }
  const bool isExact = values.kind() == Attribute::Kind::Int || values.kind() == Attribute::Kind::Ints;
  const Ints integers = isExact && dtype != DType::Bool ? values.asInts() : Attribute(truncated).asInts();
  if (dtype == DType::I64) {
    call.set("int64_values", integers, LegacyType::Longs);
  } else {
    call.set(dtype == DType::Bool ? "bool_values" : "int32_values", integers, LegacyType::Ints);
  }
}

LegacyBuilder::LegacyBuilder(legacy::Program& program, const compat::Table& table,
                             std::unordered_set<std::string> reserved, std::string_view destination)
    : program_(program), table_(table), reserved_(std::move(reserved)), destination_(destination) {
  program.blocks.resize(1);
}

Variable LegacyBuilder::declare(std::string_view name, const Type& type) {
  legacy::Var& var = program_.addVar(block_, program_.keep(name));
  var.kind = type.kind == Type::Kind::Array ? legacy::VarKind::TensorArray : legacy::VarKind::Dense;
  var.typed = true;
  var.dtype = type.dtype == DType::Undefined ? DType::F32 : type.dtype;
  var.dims = type.dims;
  return &var;
}

Variable LegacyBuilder::temporary(const Type& type) {
  if (type.kind != Type::Kind::Dense && type.kind != Type::Kind::Array) {
    refuse("only dense tensors and tensor arrays are written in the legacy format, not {}", show(type));
  }
  // Paddle stacks an array through variables that it names by appending each element's number to the array's name.
  const bool isArray = type.kind == Type::Kind::Array;
  const auto mayBeElement = [&](const std::string& name) { return name.starts_with(temporaryName_); };
  do {
    temporaryName_.assign(kReservedPrefix).append(std::to_string(temporaryCount_++)).append(isArray ? "_array" : "");
  } while (isArray ? std::ranges::any_of(reserved_, mayBeElement) : reserved_.contains(temporaryName_));
  return declare(temporaryName_, type);
}

Variable LegacyBuilder::temporary(legacy::VarKind kind) {
  Variable var = temporary(Type::dense(DType::F32, {}));
  var->kind = kind;
  var->typed = false;
  return var;
}

bool LegacyBuilder::rename(Variable var, std::string_view name) {
  const bool isFree = var->block == 0 && !reserved_.contains(std::string(var->name));
  if (isFree) {
    var->name = program_.keep(name);
  }
  return isFree;
}

std::span<const legacy::Slot> LegacyBuilder::keep(const std::vector<LegacyCall::Slot>& slots) {
  slots_.clear();
  for (const LegacyCall::Slot& slot : slots) {
    slots_.push_back({slot.name, program_.keep(std::span<const legacy::Var* const>(slot.vars))});
  }
  return program_.keep(std::span<const legacy::Slot>(slots_));
}

legacy::Attr LegacyBuilder::encode(const compat::AttrDefinition& declared, const Attribute& value) {
  if (value.isNone()) {
    return {};
  }
  const bool noStrings = declared.type == LegacyType::Strings && value.size() == 0;
  return noStrings ? program_.makeAttr(declared.name, declared.type, Strings())
                   : program_.makeAttr(declared.name, declared.type, value);
}

const std::vector<legacy::Attr>& LegacyBuilder::defaultsOf(const compat::Definition& definition) {
  std::vector<legacy::Attr>& defaults = defaults_[&definition];
  while (defaults.size() < definition.attrs.size()) {
    const compat::AttrDefinition& declared = definition.attrs[defaults.size()];
    defaults.push_back(encode(declared, declared.byDefault.value()));
  }
  return defaults;
}

std::span<const legacy::Attr> LegacyBuilder::keepAttributes(const LegacyCall& call,
                                                            const compat::Definition& definition) {
  attrs_ = defaultsOf(definition);
  for (const LegacyCall::Attr& attr : call.attrs) {
    const int index = definition.attrs.indexOf(attr.name);
    if (index >= 0) {
      attrs_[index] = encode(definition.attrs[index], attr.value);
    } else {
      refuseIf(!attr.type, "{} has no attribute {}", call.type, attr.name);
      attrs_.push_back(program_.makeAttr(attr.name, *attr.type, attr.value));
    }
  }
  for (size_t index = 0; index < definition.attrs.size(); ++index) {
    const compat::AttrDefinition& declared = definition.attrs[index];
    refuseIf(attrs_[index].name.empty() && !declared.extra, "nothing gives {} its attribute {}", call.type,
             declared.name.view());
  }
  std::erase_if(attrs_, [](const legacy::Attr& attr) { return attr.name.empty(); });
  return program_.keep(std::span<const legacy::Attr>(attrs_));
}

void LegacyBuilder::emit(LegacyCall call) {
  const compat::Definition* definition = table_.definition(call.type);
  refuseIf(definition == nullptr || !definition->isInPaddle26(), "Paddle 2.6 has no op {}", call.type);
  for (const compat::SlotDefinition& slot : definition->inputs) {
    refuseIf(!slot.optional && !slot.list && !fills(call.inputs, slot.name), "nothing gives {} its input {}", call.type,
             slot.name.view());
  }
  for (const compat::SlotDefinition& slot : definition->outputs) {
    if (!slot.optional && !slot.list && !fills(call.outputs, slot.name)) {
      call.output(slot.name, {temporary(Type::dense(DType::F32, {kUnknown}))});
    }
  }
  std::vector<legacy::Op>& ops = program_.blocks[block_].ops;
  ops.push_back({call.type, keep(call.inputs), keep(call.outputs), keepAttributes(call, *definition), block_,
                 static_cast<int>(ops.size())});
}

Variable LegacyBuilder::emit(LegacyCall call, const Type& result) {
  Variable out = temporary(result);
  call.output("Out", {out});
  emit(std::move(call));
  return out;
}

void LegacyBuilder::assign(Variable from, Variable to) {
  if (from != to) {
    emit({"assign", {{"X", {from}}}, {{"Out", {to}}}});
  }
}

Variable LegacyBuilder::copy(Variable x) { return emit({"assign", {{"X", {x}}}}, typeOf(x)); }

Variable LegacyBuilder::cast(Variable x, DType dtype) {
  if (x->dtype == dtype) {
    return x;
  }
  return emit({"cast", {{"X", {x}}}, {}, {{"in_dtype", x->dtype}, {"out_dtype", dtype}}}, Type::dense(dtype, x->dims));
}

Variable LegacyBuilder::reshape(Variable x, const Ints& dims) {
  return reshapeBy("reshape2", x, {"shape", dims}, dims);
}

Variable LegacyBuilder::reshapeBy(std::string_view type, Variable x, LegacyCall::Attr how, const Ints& dims) {
  Variable record = temporary(Type::dense(x->dtype, joined({0}, x->dims)));
  return emit({type, {{"X", {x}}}, {{"XShape", {record}}}, {std::move(how)}}, Type::dense(x->dtype, dims));
}

DType LegacyBuilder::writtenDType(DType dtype) const {
  const bool hasList = dtype == DType::Bool || byteSizeOf(dtype) >= 4;
  if (hasList && (dtype != DType::F64 || isFor("legacy"))) {
    return dtype;
  }
  return isFloating(dtype) ? DType::F32 : DType::I32;
}

bool LegacyBuilder::canFill(const Attribute& value, DType dtype) const {
  if (isFor("legacy")) {
    return fitsDouble(value);
  }
  // OpenVINO and Paddle-Lite read the number as a float32.
  constexpr double kLargestExact = 0x1p24;
  return writtenDType(dtype) == dtype && (isFloating(dtype) || std::abs(value.asFloat()) <= kLargestExact);
}

Variable LegacyBuilder::constant(const Type& type, const Attribute& value) {
  LegacyCall call = {"fill_constant", {}, {}, {{"shape", type.dims}}};
  if (value.size() == 1 && value.kind() == Attribute::Kind::Ints) {
    return constant(type, value.asInt());
  }
  if (value.size() == 0) {
    return constant(type, 0);
  }
  if (value.size() == 1 && canFill(value, type.dtype)) {
    setFillValue(call, value, type.dtype);
    return emit(std::move(call), type);
  }
  if (value.size() == 1 && product(type.dims) != 1) {
    call.input("ValueTensor", {constant(type.withDims({1}), value)});
    call.set("dtype", type.dtype);
    return emit(std::move(call), type);
  }
  const DType listed = writtenDType(type.dtype);
  call.type = "assign_value";
  setTypedValues(call, value, listed);
  return cast(emit(std::move(call), type.withDType(listed)), type.dtype);
}

void LegacyBuilder::openBlock() {
  program_.blocks.emplace_back().parent = block_;
  block_ = static_cast<int>(program_.blocks.size()) - 1;
}

void LegacyBuilder::removeUnused(legacy::Block& block) {
  uses_.resize(program_.vars.size());
  const auto isSeen = [&](const legacy::Var* var) {
    return var->block != block_ || var->persistable || uses_[var->id].isRead || needed_.contains(var);
  };
  std::vector<legacy::Op> kept;
  for (auto op = block.ops.rbegin(); op != block.ops.rend(); ++op) {
    bool isNeeded = op->outputs.empty();
    forEachNamed(op->outputs, [&](const legacy::Var* var) { isNeeded = isNeeded || isSeen(var); });
    if (isNeeded) {
      forEachNamed(op->inputs, [&](const legacy::Var* var) { uses_[var->id].isRead |= var->block == block_; });
      forEachNamed(op->outputs, [&](const legacy::Var* var) { uses_[var->id].isWritten |= var->block == block_; });
      kept.push_back(*op);
    }
  }
  block.ops.assign(kept.rbegin(), kept.rend());
  std::erase_if(block.vars, [&](const legacy::Var* var) {
    return !var->persistable && !uses_[var->id].isRead && !uses_[var->id].isWritten;
  });
}

Captures LegacyBuilder::closeBlock() {
  legacy::Block& block = program_.blocks[block_];
  removeUnused(block);
  Captures captures{block_};
  const auto collect = [&](std::span<const legacy::Slot> legacy::Op::* slots, Variables& found) {
    std::unordered_set<const legacy::Var*> seen;
    for (const legacy::Op& op : block.ops) {
      forEachNamed(op.*slots, [&](const legacy::Var* var) {
        if (var->block != block_ && seen.insert(var).second) {
          found.push_back(&program_.vars[var->id]);
        }
      });
    }
  };
  collect(&legacy::Op::inputs, captures.reads);
  collect(&legacy::Op::outputs, captures.writes);
  block_ = block.parent;
  return captures;
}

}  // namespace pirbridge
