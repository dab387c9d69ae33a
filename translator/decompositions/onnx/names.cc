// paddle2onnx connects the values of a graph by their names. It names an output after its fetch, and the argument of a
// loop after its first value, so each of those needs a value that has no other use.

#include "translator/decompositions/onnx/copies.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"
#include "translator/pir/training.h"

namespace pirbridge::decompositions {
namespace {

using onnx::renamed;

Tensor asFreshCondition(Tensor condition) { return cast(reshape(condition, Ints{}), DType::Bool); }

/// Its type becomes that of the loop's argument in the graph, so it may not tell the dims of the first turn alone.
Tensor asFirstValueOf(const pir::Value& argument, Tensor first) {
  const Tensor fresh = renamed(first);
  if (first.dtype() == argument.type.dtype && first.rank() == argument.type.rank()) {
    fresh.value().type = argument.type;
  }
  return fresh;
}

void refuseOtherKind(const Type& passed, const Type& result) {
  refuseIf(passed.dtype != result.dtype || !mayEqual(passed.dims, result.dims), "it passes {} as {}", shown(passed),
           shown(result));
}

}  // namespace

/// For `assign`. Nothing is overwritten in a runtime, so no value needs a copy.
void skip_copy(Decomposing& op) { op.replace(op["x"]); }

void fetch_own_value(Decomposing& op) {
  const Tensor x = op["x"];
  if (x.value().op == nullptr || pir::isSource(*x.value().op) || !op.isReadOnce(x)) {
    op.set("x", renamed(x));
  }
}

void yield_own_values(Decomposing& op) {
  for (size_t index = 0; index < op.source().operands.size(); ++index) {
    op.setAt(index, renamed(op.operandAt(index)));
  }
}

/// A branch or loop of ONNX needs a result, and has no other effect.
void drop_without_results(Decomposing& op) {
  if (op.source().results.empty()) {
    op.replace(Tensors());
  }
}

void branch_on_own_value(Decomposing& op) { op.setAt(0, asFreshCondition(op.operandAt(0))); }

void loop_on_own_values(Decomposing& op) {
  const std::vector<pir::Value*>& arguments = op.source().regions.at(0).arguments;
  refuseIf(arguments.size() + 1 != op.source().operands.size(), "it has {} operands for {} arguments",
           op.source().operands.size(), arguments.size());
  op.setAt(0, renamed(op.operandAt(0)));
  for (size_t index = 0; index < arguments.size(); ++index) {
    op.setAt(index + 1, asFirstValueOf(*arguments[index], op.operandAt(index + 1)));
  }
}

/// A check of `if` and `while`. A value of an ONNX graph has one dtype and one rank.
void passes_like_values(Decomposing& op) {
  const pir::Op& owner = op.source();
  const auto compare = [&](const pir::Op& passing, size_t first) {
    refuseIf(passing.operands.size() != first + owner.results.size(), "it passes too few or too many values");
    for (const pir::Value* result : owner.results) {
      const pir::Value* passed = passing.operands[first + result->index];
      refuseIf(passed == nullptr, "it passes an absent value");
      refuseOtherKind(passed->type, result->type);
    }
  };
  for (const pir::Block& region : owner.regions) {
    refuseIf(pir::yieldOf(region) == nullptr, "it passes no values");
    compare(*pir::yieldOf(region), pir::firstPassed(owner));
  }
  if (pir::firstPassed(owner) > 0) {
    compare(owner, 1);
  }
}

}  // namespace pirbridge::decompositions
