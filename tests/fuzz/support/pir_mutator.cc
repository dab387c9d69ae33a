#include <algorithm>

#include "compat/table.h"
#include "tests/fuzz/support/dice.h"
#include "tests/fuzz/support/mutators.h"
#include "translator/builtin_table.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/json_writer.h"

namespace pirbridge::fuzz {
namespace {

using compat::AttrKind;

Attribute blankOf(AttrKind kind) {
  switch (kind) {
    case AttrKind::Bool:
      return false;
    case AttrKind::I32:
    case AttrKind::I64:
      return 0;
    case AttrKind::F32:
    case AttrKind::F64:
    case AttrKind::Scalar:
      return 1.0;
    case AttrKind::Str:
      return "NCHW";
    case AttrKind::DType:
      return DType::F32;
    case AttrKind::Place:
      return Place::Cpu;
    case AttrKind::F32s:
    case AttrKind::F64s:
      return Floats{1};
    case AttrKind::Strs:
      return Strings();
    default:
      return Ints{1, 1};
  }
}

class Mutator {
 public:
  Mutator(pir::Program& program, const compat::Table& table, Dice& dice)
      : program_(program), table_(table), dice_(dice) {}

  void mutate() {
    if (!chooseOp(program_.top)) {
      return;
    }
    const size_t choice = dice_.below(20);
    if (choice < 9 && !op_->attrs.empty()) {
      changeAttr();
    } else if (choice < 14) {
      changeType();
    } else if (choice < 18) {
      changeOperand();
    } else if (choice < 19) {
      replaceOp();
    } else {
      block_->ops.insert(block_->ops.begin() + dice_.below(block_->ops.size()), &copyOf(*op_));
    }
  }

 private:
  /// Also gathers the values that are in scope there.
  bool chooseOp(pir::Block& block) {
    if (block.ops.empty()) {
      return false;
    }
    block_ = &block;
    op_ = dice_.pick(block.ops);
    inScope_.insert(inScope_.end(), block.arguments.begin(), block.arguments.end());
    for (auto earlier = block.ops.begin(); *earlier != op_; ++earlier) {
      inScope_.insert(inScope_.end(), (*earlier)->results.begin(), (*earlier)->results.end());
    }
    return op_->regions.empty() || dice_.oneIn(3) || chooseOp(dice_.pick(op_->regions));
  }

  pir::Value* anyValue() { return inScope_.empty() || dice_.oneIn(12) ? nullptr : dice_.pick(inScope_); }

  void changeAttr() {
    Attribute& attr = dice_.pick(op_->attrs);
    attr = dice_.near(attr);
    if (op_->name() == "data") {
      op_->results.at(0)->type = Type::dense(op_->attr("dtype").asDType(), op_->attr("shape").asInts());
    }
  }

  void changeType() {
    pir::Value* value = op_->results.empty() ? anyValue() : dice_.pick(op_->results);
    if (value == nullptr) {
      return;
    }
    Type& type = value->type;
    if (dice_.oneIn(6)) {
      type.kind = static_cast<Type::Kind>(dice_.below(static_cast<size_t>(Type::Kind::Outlet) + 1));
    }
    if (type.dtype == DType::Undefined || dice_.oneIn(5)) {
      type.dtype = dice_.dtype();
    } else {
      type.dims = dice_.nearList(type.dims);
    }
    if (value->op != nullptr && value->op->name() == "data") {
      value->op->attrs[value->op->signature->attrs.indexOf("shape")] = type.dims;
      value->op->attrs[value->op->signature->attrs.indexOf("dtype")] = type.dtype;
    }
  }

  void changeOperand() {
    auto& operands = op_->operands;
    if (op_->signature->op->variadic && dice_.oneIn(2)) {
      operands.resize(dice_.below(operands.size() + 2), anyValue());
    } else if (!operands.empty()) {
      dice_.pick(operands) = anyValue();
    }
  }

  /// Reaches the ops that no seed holds.
  void replaceOp() {
    const compat::Signature* signature = dice_.pick(table_.contents().pirOps.elements)->in(program_.release);
    if (signature == nullptr || signature->op->variadic || op_->signature->op->variadic ||
        signature->results.size() < op_->results.size()) {
      return;
    }
    op_->signature = signature;
    op_->operands.resize(signature->operands.size(), anyValue());
    op_->attrs.clear();
    for (const compat::AttrSpec& spec : signature->attrs) {
      op_->attrs.push_back(blankOf(spec.kind));
    }
    while (op_->results.size() < signature->results.size()) {
      program_.addResult(*op_, Type::dense(DType::F32, {2}));
    }
  }

  pir::Op& copyOf(const pir::Op& op) {
    pir::Op& copy = program_.newOp(*op.signature);
    copy.operands = op.operands;
    copy.attrs = op.attrs;
    copy.regions.resize(op.regions.size());
    for (const pir::Value* result : op.results) {
      program_.addResult(copy, result->type);
    }
    return copy;
  }

  pir::Program& program_;
  const compat::Table& table_;
  Dice& dice_;
  pir::Block* block_ = nullptr;
  pir::Op* op_ = nullptr;
  std::vector<pir::Value*> inScope_;
};

}  // namespace

std::string mutatePir(std::string_view text, unsigned seed) {
  const compat::Table table = builtinTable();
  pir::Program program = pir::readJson(text, table);
  Dice dice(seed);
  for (size_t left = 1 + dice.below(2); left > 0; --left) {
    Mutator(program, table, dice).mutate();
  }
  return pir::writeJson(program);
}

}  // namespace pirbridge::fuzz
