#include "tests/fuzz/support/shortening.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "compat/table.h"
#include "tests/fuzz/support/soundness.h"
#include "translator/builtin_table.h"
#include "translator/legacy/reader.h"
#include "translator/legacy/writer.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/json_writer.h"

namespace pirbridge::fuzz {
namespace {

using Emit = std::function<void()>;

/// The list without its last element, with only its first, and empty.
template <typename List>
std::vector<List> shorterLists(const List& list) {
  std::vector<List> lists;
  for (const size_t size : std::set<size_t>{0, 1, list.size() - 1}) {
    if (size < list.size()) {
      lists.emplace_back(list.begin(), list.begin() + size);
    }
  }
  return lists;
}

template <typename List>
std::vector<Attribute> asAttributes(const std::vector<List>& lists) {
  return {lists.begin(), lists.end()};
}

std::vector<Attribute> shorterValues(const Attribute& value) {
  switch (value.kind()) {
    case Attribute::Kind::Ints:
      return asAttributes(shorterLists(value.asInts()));
    case Attribute::Kind::Floats:
      return asAttributes(shorterLists(value.asFloats()));
    case Attribute::Kind::Strings:
      return asAttributes(shorterLists(value.asStrings()));
    case Attribute::Kind::String:
      return {Attribute(std::string())};
    default:
      return {};
  }
}

/// Emits the program with one part replaced, and puts the old part back.
template <typename T>
void emitWith(T& part, T replacement, const Emit& emit) {
  T original = std::exchange(part, std::move(replacement));
  emit();
  part = std::move(original);
}

void shortenAttrs(legacy::Program& program, legacy::Op& op, const Emit& emit) {
  for (size_t i = 0; i < op.attrs.size(); ++i) {
    std::vector<legacy::Attr> attrs(op.attrs.begin(), op.attrs.end());
    for (const Attribute& value : shorterValues(op.attrs[i].value())) {
      attrs[i] = program.makeAttr(attrs[i].name, attrs[i].type, value);
      emitWith(op.attrs, program.keep(attrs), emit);
    }
  }
}

void shortenSlots(legacy::Program& program, std::span<const legacy::Slot>& side, const Emit& emit) {
  for (size_t i = 0; i < side.size(); ++i) {
    std::vector<legacy::Slot> slots(side.begin(), side.end());
    for (const auto& vars : shorterLists(side[i].vars)) {
      slots[i].vars = vars;
      emitWith(side, program.keep(slots), emit);
    }
  }
}

/// Also shortens all the variables that have the same dims at once, so that operands which agreed still do.
void shortenDims(legacy::Program& program, const Emit& emit) {
  const auto isBefore = [](const Ints& a, const Ints& b) { return std::ranges::lexicographical_compare(a, b); };
  std::map<Ints, std::vector<legacy::Var*>, decltype(isBefore)> alike;
  for (legacy::Var& var : program.vars) {
    alike[var.dims].push_back(&var);
    for (const Ints& dims : shorterLists(var.dims)) {
      emitWith(var.dims, dims, emit);
    }
  }
  for (const auto& [dims, vars] : alike) {
    for (const Ints& shorter : vars.size() > 1 ? shorterLists(dims) : std::vector<Ints>()) {
      std::ranges::for_each(vars, [&](legacy::Var* var) { var->dims = shorter; });
      emit();
    }
    for (legacy::Var* var : vars) {
      var->dims = dims;
    }
  }
}

void shortenPirOp(pir::Op& op, const Emit& emit) {
  if (op.name() == "data") {
    for (const Ints& dims : shorterLists(op.results[0]->type.dims)) {
      emitWith(op.results[0]->type.dims, dims,
               [&] { emitWith(op.attrs[op.signature->attrs.indexOf("shape")], Attribute(dims), emit); });
    }
    return;
  }
  for (Attribute& attr : op.attrs) {
    for (const Attribute& value : shorterValues(attr)) {
      emitWith(attr, value, emit);
    }
  }
  for (pir::Value*& operand : op.operands) {
    if (operand != nullptr && op.name() != "fetch") {
      emitWith<pir::Value*>(operand, nullptr, emit);
    }
  }
  if (op.signature->op->variadic && !op.operands.empty()) {
    pir::Value* last = op.operands.back();
    op.operands.pop_back();
    emit();
    op.operands.push_back(last);
  }
}

void shortenPirBlock(pir::Block& block, const Emit& emit) {
  for (pir::Op* op : block.ops) {
    shortenPirOp(*op, emit);
    for (pir::Block& region : op->regions) {
      shortenPirBlock(region, emit);
    }
  }
}

}  // namespace

void shortenLegacy(std::string_view bytes, const VisitCopy& visit) {
  legacy::Program program = legacy::readProgram(bytes);
  const Emit emit = [&] { attempt([&] { visit(legacy::writeProgram(program)); }); };
  shortenDims(program, emit);
  for (legacy::Block& block : program.blocks) {
    for (legacy::Op& op : block.ops) {
      if (op.type != "feed" && op.type != "fetch") {
        attempt([&] { shortenAttrs(program, op, emit); });
        shortenSlots(program, op.inputs, emit);
        shortenSlots(program, op.outputs, emit);
      }
    }
  }
}

void shortenPir(std::string_view text, const VisitCopy& visit) {
  const compat::Table table = builtinTable();
  pir::Program program = pir::readJson(text, table);
  shortenPirBlock(program.top, [&] { attempt([&] { visit(pir::writeJson(program)); }); });
}

}  // namespace pirbridge::fuzz
