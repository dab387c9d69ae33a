#include "translator/kits/adaptation.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "translator/build/tensor_ops.h"
#include "translator/output/seal.h"
#include "translator/pir/json_writer.h"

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

/// Leads the name map to where the values are now.
void renumber(std::vector<NamedResult>& names, const std::vector<pir::Op*>& before, const pir::Block& top,
              const std::vector<int64_t>& ids) {
  std::unordered_map<const pir::Op*, int> positions;
  for (const pir::Op* op : top.ops) {
    positions.emplace(op, static_cast<int>(positions.size()));
  }
  std::erase_if(names, [&](const NamedResult& name) { return !positions.contains(before.at(name.op)); });
  for (NamedResult& name : names) {
    const pir::Op* op = before.at(name.op);
    name.op = positions.at(op);
    name.id = ids.at(op->results.at(name.result)->id);
  }
}

}  // namespace

bool swapsColours(const pir::Program& program) {
  return std::ranges::any_of(program.top.ops, [](const pir::Op* op) {
    return op->name() == "flip" && isImageInput(op->operand("x")->op) && op->attr("axis").asInts() == Ints{1};
  });
}

void adapt(const Adaptation& adaptation, pir::Program& program, const compat::Table& table, Result& translation) {
  if (!adaptation.swapsColours && adaptation.outputs == nullptr) {
    return;
  }
  const std::vector<pir::Op*> before = program.top.ops;
  Builder builder(program, table, program.release);
  if (adaptation.swapsColours) {
    swapColours(builder);
  }
  if (adaptation.outputs != nullptr) {
    replaceOutputs(builder, adaptation);
    translation.outputs.resize(std::ranges::count(program.top.ops, std::string_view("fetch"), &pir::Op::name));
  }
  std::vector<int64_t> ids;
  translation.program = pir::writeJson(program, &ids);
  output::sealProgram(translation.program, Format::Pir, 0);
  renumber(translation.names, before, program.top, ids);
}

}  // namespace pirbridge::kits
