#include "translator/infermeta/check_types.h"

#include <algorithm>
#include <array>
#include <memory_resource>
#include <span>

#include "compat/signature.h"
#include "translator/infermeta/array_elements.h"
#include "translator/infermeta/inference.h"

namespace pirbridge {
namespace {

using Values = std::span<pir::Value* const>;

bool isArray(const pir::Value* value) { return value != nullptr && value->type.kind == Type::Kind::Array; }

void expectCondition(Values values) {
  expect(!values.empty() && values[0]->type.kind == Type::Kind::Dense && values[0]->type.dtype == DType::Bool,
         "its condition is not a bool tensor");
}

void expectAlike(Values given, Values wanted, std::string_view what) {
  expect(given.size() == wanted.size(), "it has {} {} for {} results", given.size(), what, wanted.size());
  for (size_t index = 0; index < given.size(); ++index) {
    const Type& type = given[index]->type;
    const Type& other = wanted[index]->type;
    const bool fits = type.kind == other.kind && (isArray(given[index]) || type.dtype == other.dtype);
    expect(fits && (type.kind == Type::Kind::Dense || isArray(given[index])), "its {} hold {} where its result is {}",
           what, show(type), show(other));
  }
}

Values yielded(const pir::Block& region) {
  const pir::Op* yield = pir::yieldOf(region);
  return yield == nullptr ? Values() : Values(yield->operands);
}

void checkBranches(const pir::Op& op) {
  expectCondition(op.operands);
  for (const pir::Block& region : op.regions) {
    expect(region.arguments.empty(), "a branch has arguments");
    expectAlike(yielded(region), op.results, "yielded values");
  }
  // The branches may yield elements of a list, whose rank the file does not declare.
  for (pir::Value* result : op.results) {
    const int rank = yielded(op.regions.front())[result->index]->type.rank();
    if (!isArray(result) && result->type.rank() == 0 &&
        yielded(op.regions.back())[result->index]->type.rank() == rank) {
      result->type.dims = unknownDims(rank);
    }
  }
}

void checkLoop(const pir::Op& op) {
  const pir::Block& body = op.regions.front();
  expectCondition(op.operands);
  expectCondition(yielded(body));
  expectAlike(Values(op.operands).subspan(1), op.results, "initial values");
  expectAlike(body.arguments, op.results, "block arguments");
  expectAlike(yielded(body).subspan(1), op.results, "yielded values");
}

void inferCombine(pir::Op& op) {
  expect(op.results.size() == 1, "it has {} results", op.results.size());
  Type& list = op.results[0]->type = Type::list({});
  for (const pir::Value* operand : op.operands) {
    expect(operand->type.kind != Type::Kind::List, "it puts a list into a list");
    list.elements.push_back(operand->type);
  }
}

void inferElements(pir::Op& op) {
  expect(op.operands.size() == 1, "it has {} operands", op.operands.size());
  const std::vector<Type>& elements = op.operands[0]->type.elements;
  const bool isSlice = op.name() == "builtin.slice";
  expect(op.results.size() == (isSlice ? 1 : elements.size()), "it has {} results for a list of {}", op.results.size(),
         elements.size());
  for (pir::Value* result : op.results) {
    const int64_t index = isSlice ? op.attr("index").asInt() : result->index;
    expect(index >= 0 && index < elements.size(), "a list of {} has no element {}", elements.size(), index);
    result->type = elements[index];
  }
}

void checkStructure(pir::Op& op) {
  refuseIf(std::ranges::count(op.operands, nullptr) > 0, "one of its operands is absent");
  if (op.name() == "if") {
    checkBranches(op);
  } else if (op.name() == "while") {
    checkLoop(op);
  } else if (op.name() == "builtin.combine") {
    inferCombine(op);
  } else if (op.name() == "builtin.split" || op.name() == "builtin.slice") {
    inferElements(op);
  }
}

/// The file decides which optional results are there. A refusal leaves the declared types.
void infer(pir::Op& op) {
  // The lists of a usual op fit here.
  std::array<std::byte, 2048> room;
  std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
  std::pmr::vector<pir::Value> inferred(op.results.size(), &memory);
  pir::Op trial(&memory);
  trial.signature = op.signature;
  trial.release = op.release;
  trial.operands = op.operands;
  trial.attrs = op.attrs;
  for (pir::Value& value : inferred) {
    trial.results.push_back(&value);
  }
  inferResults(trial);
  for (const pir::Value* result : op.results) {
    const size_t declared = result->type.elements.size();
    const size_t computed = inferred[result->index].type.elements.size();
    expect(result->type.isNone() || computed <= declared, "it gives a list of {}, not {}", computed, declared);
  }
  for (pir::Value* result : op.results) {
    pir::Value& value = inferred[result->index];
    if (!result->type.isNone() && !value.type.isNone()) {
      result->type = std::move(value.type);
      result->content = std::move(value.content);
    }
  }
}

void check(pir::Op& op, ArrayElements& arrays) {
  const compat::PirOp& facts = *op.signature->op;
  if (facts.variadic) {
    checkStructure(op);
  } else if (std::ranges::any_of(op.operands, isArray)) {
    arrays.visit(op);
  } else if (facts.infermeta && std::ranges::none_of(op.results, isArray)) {
    infer(op);
  }
}

void checkBlock(const pir::Block& block, const pir::Aliases& aliases, ArrayElements& arrays, pir::Report& report) {
  for (pir::Op* op : block.ops) {
    for (const pir::Block& region : op->regions) {
      checkBlock(region, aliases, arrays, report);
    }
    report.attempt(*op, [&] { check(*op, arrays); });
    for (pir::Value* result : op->results) {
      if (aliases.isOverwritten(*result)) {
        result->content = {};
      }
    }
  }
}

/// Paddle verifies that a loop's first values fit its results. It declares a placeholder so, whatever dims that has.
void declareFirstValuesLikeResults(const pir::Op& op) {
  if (op.name() != "while" || op.operands.size() != op.results.size() + 1) {
    return;
  }
  const auto fits = [](int64_t dim, int64_t wanted) { return dim == wanted || !isKnown(wanted); };
  for (const pir::Value* result : op.results) {
    pir::Value* first = op.operands[result->index + 1];
    if (first != nullptr && !isArray(first) && !std::ranges::equal(first->type.dims, result->type.dims, fits)) {
      first->type.dims = result->type.dims;
    }
  }
}

}  // namespace

void checkTypes(pir::Program& program, const pir::Aliases& aliases, pir::Report& report) {
  ArrayElements arrays(aliases);
  checkBlock(program.top, aliases, arrays, report);
}

void correctTypes(pir::Program& program) {
  pir::Report unheard;
  checkTypes(program, pir::Aliases(program), unheard);
  pir::walk(program.top, declareFirstValuesLikeResults);
}

}  // namespace pirbridge
