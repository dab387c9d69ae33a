#include "translator/pir/program.h"

#include <deque>
#include <memory_resource>

#include "compat/refusal.h"
#include "compat/signature.h"

namespace pirbridge::pir {
namespace {

void numberBlock(const Block& block, int& blockCount) {
  const int own = blockCount++;
  int index = 0;
  for (Op* op : block.ops) {
    op->origin = {own, index++, op->name()};
    for (const Block& region : op->regions) {
      numberBlock(region, blockCount);
    }
  }
}

[[noreturn, gnu::noinline]] void refuseMissingPart(const Op& op, std::string_view kind, std::string_view name) {
  refuse("the PIR op {} has no {} {}", op.name(), kind, name);
}

}  // namespace

Value* Op::operand(std::string_view operandName) const {
  const int index = signature->operands.indexOf(operandName);
  if (index < 0) {
    refuseMissingPart(*this, "operand", operandName);
  }
  return operands.at(index);
}

const Attribute& Op::attr(std::string_view attrName) const {
  const int index = signature->attrs.indexOf(attrName);
  if (index < 0) {
    refuseMissingPart(*this, "attribute", attrName);
  }
  return attrs.at(index);
}

Value* Op::result(std::string_view resultName) const {
  const int index = signature->results.indexOf(resultName);
  if (index < 0) {
    refuseMissingPart(*this, "result", resultName);
  }
  return results.at(index);
}

bool Op::isMeantAsSince(Release change) const {
  return release ? release >= change : change->position == 0 || signature->op->at(change->position - 1) == nullptr;
}

bool Op::hasChangedMeaning() const {
  const compat::List<compat::Change>& changes = signature->op->changes;
  return !changes.empty() && isMeantAsSince(Release(*changes[0].since));
}

void numberOps(Program& program) {
  int blockCount = 0;
  numberBlock(program.top, blockCount);
}

Op* yieldOf(const Block& region) {
  return !region.ops.empty() && region.ops.back()->name() == "cf.yield" ? region.ops.back() : nullptr;
}

size_t firstPassed(const Op& owner) { return owner.name() == "while" ? 1 : 0; }

struct Program::Storage {
  std::pmr::monotonic_buffer_resource memory{size_t{64} << 10U};
  std::pmr::deque<Op> ops{&memory};
  std::pmr::deque<Value> values{&memory};
};

Program::Program() : storage_(std::make_unique<Storage>()) {}
Program::Program(Program&& other) noexcept = default;
Program& Program::operator=(Program&& other) noexcept = default;
Program::~Program() = default;

Op& Program::newOp(const compat::Signature& signature) {
  Op& op = storage_->ops.emplace_back(&storage_->memory);
  op.signature = &signature;
  op.ordered = signature.op->ordered;
  op.release = release;
  return op;
}

Value& Program::addValue(Type&& type) {
  refuseIf(valueCount_ >= valueLimit_, "the translation would have more than {} values", valueLimit_);
  if (!isPossible(type)) {
    throw Refusal(faultOf(type));
  }
  Value& value = storage_->values.emplace_back(std::move(type));
  value.id = valueCount_++;
  return value;
}

Value& Program::addResult(Op& op, Type type) {
  Value& value = addValue(std::move(type));
  value.op = &op;
  value.index = op.results.size();
  op.results.push_back(&value);
  return value;
}

Value& Program::addArgument(Block& block, Type type) {
  Value& value = addValue(std::move(type));
  value.index = block.arguments.size();
  block.arguments.push_back(&value);
  return value;
}

}  // namespace pirbridge::pir
