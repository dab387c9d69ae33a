#include "translator/kits/adaptation.h"

#include <algorithm>
#include <map>

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/passes/fit.h"

namespace pirbridge::kits {
namespace {

bool isImageInput(const pir::Op* op) { return op != nullptr && (op->name() == "data" || op->name() == "feed"); }

void swapColours(Builder& builder) {
  pir::Block& top = builder.block();
  const auto afterInput = std::next(std::ranges::find_if(top.ops, isImageInput));
  pir::Value* image = (*std::prev(afterInput))->results.at(0);
  const pir::Block rest = {{}, {afterInput, top.ops.end()}};
  top.ops.erase(afterInput, top.ops.end());
  pir::Value* swapped = &flip(Tensor(builder, image), {1}).value();
  pir::walk(rest, [&](pir::Op& op) { std::ranges::replace(op.operands, image, swapped); });
  top.ops.insert(top.ops.end(), rest.ops.begin(), rest.ops.end());
}

/// The new outputs take the first of the old ones' names.
void replaceOutputs(Builder& builder, const Adaptation& adaptation) {
  std::map<int64_t, pir::Op*> fetches;
  for (pir::Op* op : builder.block().ops) {
    if (op->name() == "fetch") {
      fetches[op->attr("col").asInt()] = op;
    }
  }
  std::erase_if(builder.block().ops, [](const pir::Op* op) { return op->name() == "fetch"; });
  Tensors own;
  for (const auto& [column, op] : fetches) {
    own.emplace_back(builder, op->operands.at(0));
  }
  auto fetch = fetches.begin();
  for (const Tensor& output : adaptation.outputs(own)) {
    pir::Op* op = (fetch++)->second;
    op->operands.at(0) = &output.value();
    op->results.at(0)->type = output.type();
    builder.block().ops.push_back(op);
  }
}

}  // namespace

bool swapsColours(const pir::Program& program) {
  return std::ranges::any_of(program.top.ops, [](const pir::Op* op) {
    return op->name() == "flip" && isImageInput(op->operand("x")->op) && op->attr("axis").asInts() == Ints{1};
  });
}

void adapt(const Adaptation& adaptation, pir::Program& program, const compat::Table& table) {
  Builder builder(program, table);
  if (adaptation.swapsColours) {
    swapColours(builder);
  }
  if (adaptation.outputs != nullptr) {
    replaceOutputs(builder, adaptation);
  }
  pir::Report report;
  fit({program, table, {program.release, program.release}, report});
  if (report.failed()) {
    refuse("the ops that the kit needs cannot be added: {}", report.diagnostics().back().message);
  }
}

}  // namespace pirbridge::kits
