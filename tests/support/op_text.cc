#include "tests/support/op_text.h"

#include <algorithm>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/builtin_table.h"

namespace pirbridge::test {
namespace {

/// The op's own definition, or its forward op's.
const compat::Definition* definitionOf(std::string_view type) {
  const compat::Table table = builtinTable();
  const compat::LegacyOp* entry = table.legacyOp(type);
  if (entry != nullptr && entry->definition) {
    return entry->definition.get();
  }
  const compat::Definition* own = table.definition(type);
  return own != nullptr ? own : table.definition(type.substr(0, type.find("_grad")));
}

LegacyType spelledType(const Literal& literal) {
  const auto isWide = [](int64_t value) { return value != static_cast<int32_t>(value); };
  switch (literal.value.kind()) {
    case Attribute::Kind::Bool:
      return LegacyType::Bool;
    case Attribute::Kind::Int:
      return isWide(literal.value.asInt()) ? LegacyType::Long : LegacyType::Int;
    case Attribute::Kind::Float:
      return LegacyType::Float;
    case Attribute::Kind::Complex:
      return LegacyType::Scalar;
    case Attribute::Kind::Ints:
      if (literal.isBools) {
        return LegacyType::Bools;
      }
      return std::ranges::any_of(literal.value.asInts(), isWide) ? LegacyType::Longs : LegacyType::Ints;
    case Attribute::Kind::Floats:
      return LegacyType::Floats;
    case Attribute::Kind::Complexes:
      return LegacyType::Scalars;
    case Attribute::Kind::Strings:
      return LegacyType::Strings;
    default:
      return dtypeNamed(literal.word) ? LegacyType::Int : LegacyType::String;
  }
}

Attribute valueFor(LegacyType type, const Literal& literal) {
  if (type == LegacyType::String || type == LegacyType::Var) {
    return literal.word.empty() ? literal.value : literal.word;
  }
  if ((type == LegacyType::Strings || type == LegacyType::Vars) && literal.value.size() == 0) {
    return Strings();
  }
  const std::optional<DType> dtype = dtypeNamed(literal.word);
  return dtype ? legacyCodeOf(*dtype) : literal.value;
}

class OpParser {
 public:
  OpParser(legacy::Program& program, int block, const Line& line) : program_(program), block_(block), cursor_(line) {}

  legacy::Op parse() {
    legacy::Op op;
    std::vector<legacy::Slot> slots;
    std::string name = cursor_.name();
    while (!cursor_.take("(")) {
      slots.push_back(slot(name));
      if (!cursor_.take(",")) {
        cursor_.expect("=");
      }
      name = cursor_.name();
    }
    op.type = program_.keep(name);
    op.outputs = program_.keep(std::span<const legacy::Slot>(slots));
    slots.clear();
    while (cursor_.more(")")) {
      slots.push_back(slot(cursor_.name()));
    }
    op.inputs = program_.keep(std::span<const legacy::Slot>(slots));
    std::vector<legacy::Attr> attrs;
    while (!cursor_.atEnd()) {
      attrs.push_back(attribute(definitionOf(op.type)));
    }
    op.attrs = program_.keep(std::span<const legacy::Attr>(attrs));
    return op;
  }

 private:
  legacy::Slot slot(std::string_view name) {
    cursor_.expect("=");
    std::vector<const legacy::Var*> vars;
    if (cursor_.take("[")) {
      while (cursor_.more("]")) {
        vars.push_back(variableNamed(program_, block_, cursor_.name()));
      }
    } else {
      vars.push_back(variableNamed(program_, block_, cursor_.name()));
    }
    return {program_.keep(name), program_.keep(std::span<const legacy::Var* const>(vars))};
  }

  legacy::Attr attribute(const compat::Definition* definition) {
    const std::string_view name = program_.keep(cursor_.name());
    std::optional<LegacyType> type;
    if (cursor_.take(":")) {
      type = legacyTypeNamed(cursor_.name());
      if (!type) {
        cursor_.fail("no such attribute type");
      }
    } else if (const auto* declared = definition == nullptr ? nullptr : definition->inAnyRelease.attrs.find(name)) {
      type = declared->type;
    }
    cursor_.expect("=");
    const Literal literal = cursor_.literal();
    type = type.value_or(spelledType(literal));
    try {
      return program_.makeAttr(name, *type, valueFor(*type, literal));
    } catch (const Refusal& refusal) {
      cursor_.fail(fmt::format("{} is of type {}: {}", name, nameOf(*type), refusal.what()));
    }
  }

  legacy::Program& program_;
  int block_;
  Cursor cursor_;
};

}  // namespace

const legacy::Var* variableNamed(legacy::Program& program, int block, std::string_view name) {
  if (name == "@EMPTY@") {
    return nullptr;
  }
  const legacy::Var* known = program.findVar(block, name);
  return known != nullptr ? known : &program.addVar(block, program.keep(name));
}

void appendOp(legacy::Program& program, int block, const Line& line) {
  legacy::Op op = OpParser(program, block, line).parse();
  op.block = block;
  op.index = static_cast<int>(program.blocks[block].ops.size());
  program.blocks[block].ops.push_back(op);
}

void addGradientDefaults(legacy::Program& program) {
  for (legacy::Block& block : program.blocks) {
    for (legacy::Op& op : block.ops) {
      const compat::Definition* definition = definitionOf(op.type);
      if (definition == nullptr || definition->name == op.type) {
        continue;
      }
      std::vector<legacy::Attr> attrs(op.attrs.begin(), op.attrs.end());
      for (const compat::AttrDefinition& attr : definition->inAnyRelease.attrs) {
        const bool isKnown = attr.since < compat::kPaddle30 || attr.since <= program.version;
        if (isKnown && attr.byDefault && op.attr(attr.name) == nullptr) {
          attrs.push_back(program.makeAttr(attr.name, attr.type, valueFor(attr.type, {attr.byDefault.value()})));
        }
      }
      op.attrs = program.keep(std::span<const legacy::Attr>(attrs));
    }
  }
}

}  // namespace pirbridge::test
