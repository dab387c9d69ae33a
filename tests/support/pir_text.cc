#include "tests/support/pir_text.h"

#include <algorithm>
#include <map>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/builtin_table.h"
#include "translator/pir/json_writer.h"

namespace pirbridge::test {
namespace {

using compat::AttrKind;

/// A result as the text declares it: one name, or a name for each tensor of a list.
struct DeclaredResult {
  Strings names;
  Type type;
};

DeclaredResult readDeclaredResult(Cursor& cursor) {
  if (!cursor.take("[")) {
    const std::string name = cursor.name();
    cursor.expect(":");
    return {{name}, cursor.type().type};
  }
  Strings names;
  std::vector<Type> types;
  while (cursor.more("]")) {
    const DeclaredResult element = readDeclaredResult(cursor);
    names.push_back(element.names.at(0));
    types.push_back(element.type);
  }
  return {names, Type::list(types)};
}

/// The value of an attribute that the text leaves out.
Attribute unsaidAttribute(const pir::Op& op, const compat::AttrSpec& spec) {
  switch (spec.kind) {
    case AttrKind::Bool:
      return false;
    case AttrKind::I32:
    case AttrKind::I64:
    case AttrKind::F32:
    case AttrKind::F64:
    case AttrKind::Scalar:
      return 0;
    case AttrKind::Str:
      return std::string();
    case AttrKind::Strs:
      return Strings();
    case AttrKind::DType:
      return op.results.at(0)->type.dtype;
    case AttrKind::Place:
      return Place::Cpu;
    default:
      return spec.name == "shape" && op.operands.empty() ? op.results.at(0)->type.dims : Ints();
  }
}

class PirParser {
 public:
  explicit PirParser(const TextModel& model) : model_(model) {
    const auto release = table_.releaseNamed(model.writer);
    refuseIf(!release, "there is no Paddle {}", model.writer);
    program_.release = *release;
  }

  std::string parse(std::span<const Line> ops) {
    for (const Sample& parameter : model_.parameters) {
      addSource("builtin.parameter", parameter.name).persistable = true;
    }
    for (const Sample& input : model_.inputs) {
      const std::string feed = fmt::format("= feed() name=\"{}\"", input.name);
      if (std::ranges::none_of(ops, [&](const Line& line) { return line.text.ends_with(feed); })) {
        addSource("data", input.name);
      }
    }
    for (const Line& line : ops) {
      Cursor cursor(line);
      try {
        cursor.take("}") ? closeRegion(cursor) : readOp(cursor);
        cursor.expectEnd();
      } catch (const Refusal& refusal) {
        cursor.fail(refusal.what());
      }
    }
    int64_t column = 0;
    for (const std::string& name : model_.fetches) {
      pir::Value* value = named(name);
      add("fetch", {value}, {value->type}, {name, column++}).results[0]->persistable = true;
    }
    return pir::writeJson(program_);
  }

 private:
  /// `attrs` are the first of the op's attributes.
  pir::Op& add(std::string_view name, const std::vector<pir::Value*>& operands, const std::vector<Type>& results,
               const std::vector<Attribute>& attrs = {}) {
    const compat::PirOp* known = table_.pirOp(name);
    const compat::Signature* signature = known == nullptr ? nullptr : known->in(program_.release);
    refuseIf(signature == nullptr, "Paddle {} has no op {}", model_.writer, name);
    pir::Op& op = program_.newOp(*signature);
    op.operands.assign(operands.begin(), operands.end());
    op.operands.resize(std::max<size_t>(operands.size(), signature->operands.size()));
    for (size_t index = 0; index < std::max<size_t>(results.size(), signature->results.size()); ++index) {
      program_.addResult(op, index < results.size() ? results[index] : Type());
    }
    op.attrs.assign(attrs.begin(), attrs.end());
    while (op.attrs.size() < signature->attrs.size()) {
      op.attrs.push_back(unsaidAttribute(op, signature->attrs[op.attrs.size()]));
    }
    (owners_.empty() ? program_.top : owners_.back()->regions.back()).ops.push_back(&op);
    return op;
  }

  pir::Value& addSource(std::string_view op, const std::string& name) {
    const legacy::Var& var = *model_.program.findVar(0, name);
    return *(values_[name] = add(op, {}, {Type::dense(var.dtype, var.dims)}, {name}).results[0]);
  }

  pir::Value* named(const std::string& name) const {
    const auto found = values_.find(name);
    refuseIf(found == values_.end() && name != "_", "nothing is named {}", name);
    return name == "_" ? nullptr : found->second;
  }

  pir::Value* readOperand(Cursor& cursor) {
    const Attribute given = cursor.literal().value;
    if (given.kind() == Attribute::Kind::String) {
      return named(given.asString());
    }
    if (given.kind() == Attribute::Kind::Strings) {
      std::vector<pir::Value*> elements;
      std::vector<Type> types;
      for (const std::string& name : given.asStrings()) {
        elements.push_back(named(name));
        types.push_back(elements.back()->type);
      }
      return add("builtin.combine", elements, {Type::list(types)}).results[0];
    }
    if (given.isList()) {
      const Type type = Type::dense(DType::I64, {static_cast<int64_t>(given.size())});
      return add("full_int_array", {}, {type}, {given}).results[0];
    }
    const DType dtype = given.kind() == Attribute::Kind::Int ? DType::I64 : DType::F32;
    return add("full", {}, {Type::dense(dtype, {1})}, {Ints{1}, given}).results[0];
  }

  static void readAttribute(Cursor& cursor, pir::Op& op) {
    const int index = op.signature->attrs.indexOf(cursor.name());
    refuseIf(index < 0, "{} has no such attribute", op.name());
    cursor.expect("=");
    const Literal literal = cursor.literal();
    const std::optional<DType> dtype = dtypeNamed(literal.word);
    op.attrs[index] = dtype ? Attribute(*dtype) : literal.value;
  }

  static std::vector<DeclaredResult> readResults(Cursor& cursor) {
    std::vector<DeclaredResult> results;
    Cursor ahead = cursor;
    if (ahead.sees("[") || (!ahead.name().empty() && ahead.sees(":"))) {
      while (cursor.more("=")) {
        results.push_back(readDeclaredResult(cursor));
      }
    }
    return results;
  }

  void readOp(Cursor& cursor) {
    const std::vector<DeclaredResult> results = readResults(cursor);
    const std::string name = cursor.name();
    std::vector<pir::Value*> operands;
    cursor.expect("(");
    while (cursor.more(")")) {
      operands.push_back(readOperand(cursor));
    }
    std::vector<Type> types(results.size());
    std::ranges::transform(results, types.begin(), &DeclaredResult::type);
    pir::Op& op = add(name, operands, types);
    while (!cursor.atEnd() && !cursor.sees("{")) {
      readAttribute(cursor, op);
    }
    for (size_t index = 0; index < results.size(); ++index) {
      bind(results[index].names, op.results[index]);
    }
    openRegion(cursor, op);
  }

  void bind(const Strings& names, pir::Value* value) {
    if (value->type.kind != Type::Kind::List) {
      values_[names.at(0)] = value;
      return;
    }
    for (pir::Value* element : add("builtin.split", {value}, value->type.elements).results) {
      values_[names[element->index]] = element;
    }
  }

  /// Does nothing unless `{` follows.
  void openRegion(Cursor& cursor, pir::Op& owner) {
    if (!cursor.take("{")) {
      return;
    }
    owners_.push_back(&owner);
    pir::Block& region = owner.regions.emplace_back();
    for (; !cursor.atEnd(); cursor.take(",")) {
      const DeclaredResult argument = readDeclaredResult(cursor);
      values_[argument.names.at(0)] = &program_.addArgument(region, argument.type);
    }
  }

  void closeRegion(Cursor& cursor) {
    refuseIf(owners_.empty(), "no region is open");
    pir::Op& owner = *owners_.back();
    owners_.pop_back();
    openRegion(cursor, owner);
  }

  const TextModel& model_;
  compat::Table table_ = builtinTable();
  pir::Program program_;
  std::map<std::string, pir::Value*> values_;
  /// The ops whose last region is open, the innermost last.
  std::vector<pir::Op*> owners_;
};

}  // namespace

std::string pirJsonOf(const TextModel& model, std::span<const Line> ops) { return PirParser(model).parse(ops); }

}  // namespace pirbridge::test
