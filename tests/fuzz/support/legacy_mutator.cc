#include <array>

#include "compat/table.h"
#include "tests/fuzz/support/dice.h"
#include "tests/fuzz/support/mutators.h"
#include "tests/fuzz/support/soundness.h"
#include "translator/builtin_table.h"
#include "translator/legacy/reader.h"
#include "translator/legacy/writer.h"

namespace pirbridge::fuzz {
namespace {

using legacy::VarKind;

template <typename T>
std::vector<T> copyOf(std::span<const T> list) {
  return {list.begin(), list.end()};
}

class Mutator {
 public:
  Mutator(legacy::Program& program, Dice& dice) : program_(program), dice_(dice) {}

  void mutate() {
    std::vector<legacy::Op>& ops = dice_.pick(program_.blocks).ops;
    if (ops.empty() || program_.vars.empty()) {
      return;
    }
    legacy::Op* op = &dice_.pick(ops);
    for (int tries = 0; tries < 8 && (op->type == "feed" || op->type == "fetch"); ++tries) {
      op = &dice_.pick(ops);
    }
    const size_t choice = dice_.below(20);
    if (choice < 6) {
      changeVar(*op);
    } else if (choice < 13) {
      changeAttr(*op);
    } else if (choice < 17) {
      changeSlot(*op);
    } else if (choice < 18) {
      isolate(*op);
    } else {
      changeStructure(ops, *op);
    }
  }

 private:
  const compat::Definition* definitionOf(const legacy::Op& op) const {
    const compat::LegacyOp* entry = table_.legacyOp(op.type);
    return entry == nullptr ? nullptr : entry->definition.get();
  }

  /// Mostly one that the op reads.
  void changeVar(const legacy::Op& op) {
    const auto read = op.inputs.empty() ? std::span<const legacy::Var* const>() : dice_.pick(op.inputs).vars;
    const legacy::Var* chosen = read.empty() || dice_.oneIn(3) ? nullptr : dice_.pick(read);
    legacy::Var& var = chosen == nullptr ? dice_.pick(program_.vars) : program_.vars[chosen->id];
    constexpr std::array kKinds = {VarKind::Dense, VarKind::SelectedRows, VarKind::TensorArray, VarKind::StepScopes,
                                   VarKind::LodRankTable};
    switch (dice_.below(16)) {
      case 0:
        var.kind = dice_.pick(kKinds);
        break;
      case 1:
        var.persistable = !var.persistable;
        break;
      case 2:
        var.lodLevel = static_cast<int>(dice_.near(int64_t{var.lodLevel}));
        break;
      case 3:
        var.name = program_.keep(dice_.near(std::string(var.name)));
        break;
      case 4:
      case 5:
        var.typed = true;
        var.dtype = dice_.dtype();
        break;
      case 6:
      case 7:
        changeAllWithDims(var);
        break;
      default:
        var.dims = dice_.nearList(var.dims);
    }
  }

  /// Operands that agreed still do.
  void changeAllWithDims(const legacy::Var& example) {
    const Ints dims = example.dims;
    const Ints changed = dice_.nearList(dims);
    for (legacy::Var& var : program_.vars) {
      var.dims = var.dims == dims ? changed : var.dims;
    }
  }

  void changeAttr(legacy::Op& op) {
    std::vector<legacy::Attr> attrs = copyOf(op.attrs);
    const compat::Definition* definition = definitionOf(op);
    if (definition != nullptr && !definition->attrs.empty() && (attrs.empty() || dice_.oneIn(2))) {
      const compat::AttrDefinition& added = dice_.pick(definition->attrs);
      const legacy::Attr blank = {.type = added.type};
      const Attribute value = added.byDefault && dice_.oneIn(2) ? added.byDefault.value() : blank.value();
      attrs.push_back(program_.makeAttr(added.name, added.type, dice_.near(value)));
    } else if (!attrs.empty() && dice_.oneIn(10)) {
      attrs.erase(attrs.begin() + dice_.below(attrs.size()));
    } else if (!attrs.empty()) {
      legacy::Attr& attr = dice_.pick(attrs);
      if (dice_.oneIn(12)) {
        attr = {attr.name, static_cast<LegacyType>(dice_.below(static_cast<size_t>(LegacyType::Scalars) + 1))};
      }
      attr = program_.makeAttr(attr.name, attr.type, dice_.near(attr.value()));
    }
    op.attrs = program_.keep(attrs);
  }

  void changeSlot(legacy::Op& op) {
    const bool isInput = !dice_.oneIn(3);
    std::span<const legacy::Slot>& side = isInput ? op.inputs : op.outputs;
    std::vector<legacy::Slot> slots = copyOf(side);
    if (const compat::Definition* definition = definitionOf(op); definition != nullptr && dice_.oneIn(3)) {
      const auto& declared = isInput ? definition->inputs : definition->outputs;
      slots.insert(slots.begin(), {declared.empty() ? "X" : dice_.pick(declared).name.view()});
    } else if (slots.empty()) {
      return;
    } else {
      std::swap(slots.front(), dice_.pick(slots));
    }
    std::vector<const legacy::Var*> vars = copyOf(slots.front().vars);
    const size_t at = dice_.below(vars.size());
    const bool removes = !vars.empty() && !dice_.oneIn(4);
    if (removes) {
      vars.erase(vars.begin() + at);
    }
    if (!removes || !dice_.oneIn(3)) {
      vars.insert(vars.begin() + at, dice_.oneIn(10) ? nullptr : &dice_.pick(program_.vars));
    }
    slots.front().vars = program_.keep(vars);
    side = program_.keep(slots);
  }

  /// Without feed ops, whatever the op reads is an input, so its declaration decides its type.
  void isolate(const legacy::Op& op) { program_.blocks[0].ops.assign(1, legacy::Op(op)); }

  void changeStructure(std::vector<legacy::Op>& ops, legacy::Op& op) {
    constexpr std::array kWriters = {int64_t{0}, legacy::versionNumber(1, 5), legacy::versionNumber(2, 6)};
    switch (dice_.below(7)) {
      case 0:
        ops.erase(ops.begin() + (&op - ops.data()));
        break;
      case 1:
        std::swap(op, dice_.pick(ops));
        break;
      case 2:
        dice_.pick(program_.blocks).ops.push_back(legacy::Op(op));
        break;
      case 3:
        program_.version = dice_.pick(kWriters);
        break;
      case 4:
        dice_.pick(program_.blocks).forward = static_cast<int>(dice_.below(program_.blocks.size() + 1));
        break;
      default:
        op.type = dice_.pick(table_.contents().legacyOps.elements)->name;
    }
  }

  legacy::Program& program_;
  Dice& dice_;
  const compat::Table table_ = builtinTable();
};

}  // namespace

std::string mutateLegacy(std::string_view bytes, unsigned seed) {
  legacy::Program program = legacy::readProgram(bytes);
  Dice dice(seed);
  Mutator mutator(program, dice);
  for (size_t left = 1 + dice.below(2); left > 0; --left) {
    attempt([&] { mutator.mutate(); });
  }
  return legacy::writeProgram(program);
}

}  // namespace pirbridge::fuzz
