#include "tests/runner/rejected.h"

#include <algorithm>
#include <set>

#include "compat/table.h"
#include "tests/support/cursor.h"
#include "translator/build/builder.h"
#include "translator/builtin_table.h"
#include "translator/infermeta/inference.h"

namespace pirbridge::test {
namespace {

using compat::AttrKind;

Line lineOf(const CaseFile& file, const Case& rejected) {
  return statementsOf(rejected.source, file.path, rejected.line).front();
}

const compat::Signature& readSignature(Cursor& cursor) {
  const compat::PirOp* op = builtinTable().pirOp(cursor.name());
  if (op == nullptr || !op->infermeta) {
    cursor.fail("the table has no such PIR op, or no infermeta function for it");
  }
  return *op->middle;
}

Attribute zeroOf(AttrKind kind) {
  switch (kind) {
    case AttrKind::Bool:
      return false;
    case AttrKind::Str:
      return "";
    case AttrKind::DType:
      return DType::Undefined;
    case AttrKind::Place:
      return Place::Cpu;
    case AttrKind::Strs:
      return Strings();
    default:
      return kind >= AttrKind::IntArray ? Attribute(Ints()) : Attribute(0);
  }
}

/// Builds an op without the builder, whose own checks would come before the function's.
class OpParser {
 public:
  explicit OpParser(const Line& line) : cursor_(line), op_(program_.newOp(readSignature(cursor_))) {}

  pir::Op& parse() {
    const compat::Signature& signature = *op_.signature;
    op_.operands.assign(signature.operands.size(), nullptr);
    op_.attrs.clear();
    for (const compat::AttrSpec& spec : signature.attrs) {
      op_.attrs.push_back(zeroOf(spec.kind));
    }
    cursor_.expect("(");
    while (cursor_.more(")")) {
      readArgument();
    }
    while (!cursor_.atEnd()) {
      readArgument();
    }
    for (size_t index = 0; index < op_.operands.size(); ++index) {
      if (op_.operands[index] == nullptr && !signature.operands[index].optional) {
        cursor_.fail(fmt::format("the operand {} is missing", signature.operands[index].name.view()));
      }
    }
    while (op_.results.size() < signature.results.size()) {
      program_.addResult(op_, Type());
    }
    return op_;
  }

 private:
  void readArgument() {
    const std::string name = cursor_.name();
    if (!cursor_.take(":")) {
      cursor_.expect("=");
    }
    const int operand = op_.signature->operands.indexOf(name);
    const int attr = op_.signature->attrs.indexOf(name);
    if (operand < 0 && attr < 0) {
      cursor_.fail(fmt::format("{} has no operand or attribute {}", op_.name(), name));
    }
    try {
      if (operand >= 0) {
        op_.operands[operand] = &readTensor().value();
      } else {
        op_.attrs[attr] = readAttribute(op_.signature->attrs[attr].kind);
      }
    } catch (const Refusal& refusal) {
      cursor_.fail(refusal.what());
    }
  }

  Attribute readAttribute(AttrKind kind) {
    const Literal literal = cursor_.literal();
    if (kind == AttrKind::DType) {
      const std::string word = literal.value.kind() == Attribute::Kind::String ? literal.value.asString() : "";
      return word == "undefined" ? DType::Undefined : dtypeNamed(word) ? *dtypeNamed(word) : literal.value.asDType();
    }
    return kind == AttrKind::Place || (kind == AttrKind::Strs && literal.value.size() == 0) ? zeroOf(kind)
                                                                                            : literal.value;
  }

  Tensor readTensor() {
    if (cursor_.take("(")) {
      Tensors elements;
      while (cursor_.more(")")) {
        elements.push_back(readTensor());
      }
      return builder_.combine(elements);
    }
    if (cursor_.seesType()) {
      const Type type = cursor_.type().type;
      return cursor_.take("=") ? builder_.constant(type.dims, cursor_.literal().value, type.dtype)
                               : Tensor(builder_, &program_.addArgument(program_.top, type));
    }
    const Attribute value = cursor_.literal().value;
    switch (value.kind()) {
      case Attribute::Kind::Ints:
        return builder_.intArray(value.asInts());
      case Attribute::Kind::Floats:
        return builder_.constant({static_cast<int64_t>(value.size())}, value, DType::F32);
      case Attribute::Kind::Float:
        return builder_.full({1}, value, DType::F32);
      default:
        return builder_.full({1}, value.asInt(), DType::I64);
    }
  }

  compat::Table table_ = builtinTable();
  pir::Program program_;
  Builder builder_{program_, table_};
  Cursor cursor_;
  pir::Op& op_;
};

}  // namespace

std::string runRejected(const CaseFile& file, const Case& rejected) {
  const Line line = lineOf(file, rejected);
  Cursor cursor(line);
  if (cursor.takeWord("accepts-all")) {
    const compat::Table table = builtinTable();
    const auto& names = table.contents().infermetaNames;
    while (!cursor.atEnd()) {
      if (std::find(names.begin(), names.end(), cursor.name()) == names.end()) {
        cursor.fail("the table names no such infermeta function");
      }
      cursor.take(",");
    }
    return "";
  }
  OpParser parser(line);
  pir::Op& op = parser.parse();
  try {
    Inference inference(op);
    infermetaFunctions()[op.signature->op->infermeta.index](inference);
  } catch (const Refusal& refusal) {
    return fmt::format("  -> {}\n", refusal.what());
  }
  cursor.fail("the infermeta function accepts this input");
}

Strings functionsWithoutCase(const std::vector<CaseFile>& files) {
  const compat::Table table = builtinTable();
  const auto& names = table.contents().infermetaNames;
  std::set<std::string, std::less<>> seen;
  for (const CaseFile& file : files) {
    for (const Case& rejected : file.cases) {
      const Line line = lineOf(file, rejected);
      Cursor cursor(line);
      if (!cursor.takeWord("accepts-all")) {
        seen.emplace(names[readSignature(cursor).op->infermeta.index].view());
        continue;
      }
      for (; !cursor.atEnd(); cursor.take(",")) {
        seen.insert(cursor.name());
      }
    }
  }
  Strings missing;
  for (const auto& op : table.contents().pirOps.elements) {
    if (op->infermeta && seen.emplace(names[op->infermeta.index].view()).second) {
      missing.push_back(fmt::format("{}, which types {}", names[op->infermeta.index].view(), op->name.view()));
    }
  }
  return missing;
}

}  // namespace pirbridge::test
