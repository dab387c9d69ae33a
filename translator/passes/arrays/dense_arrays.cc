// For a runtime that lists no ops of tensor arrays, dense tensors take their place.

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "compat/form.h"
#include "compat/refusal.h"
#include "translator/passes/arrays/contents.h"
#include "translator/passes/arrays/element_types.h"
#include "translator/passes/fit.h"
#include "translator/pir/tidy.h"

namespace pirbridge {
namespace {

using ArrayValues = std::vector<const pir::Value*>;

bool changesItsArray(const pir::Op& op) { return op.name() == "array_write_" || op.name() == "array_pop"; }

bool touchesArray(const pir::Op& op) {
  return std::ranges::any_of(op.operands, isTensorArray) || std::ranges::any_of(op.results, isTensorArray);
}

/// Takes the arrays out of the list, and adds the others behind them.
template <typename List>
ArrayValues takeArrays(List& values, const ArrayValues& others) {
  ArrayValues arrays;
  std::ranges::copy_if(values, std::back_inserter(arrays), isTensorArray);
  std::erase_if(values, isTensorArray);
  arrays.insert(arrays.end(), others.begin(), others.end());
  return arrays;
}

class ReplacingArrays {
 public:
  explicit ReplacingArrays(Fitting& fitting) : fitting_(fitting), builder_(fitting.program, fitting.table) {}

  void run() {
    bool hasArrays = false;
    pir::walk(fitting_.program.top, [&](const pir::Op& op) {
      if (touchesArray(op)) {
        hasArrays = true;
        fitting_.report.attempt(op, [&] { note(op); });
      }
    });
    if (hasArrays && !fitting_.report.failed()) {
      visit(fitting_.program.top);
    }
  }

 private:
  void note(const pir::Op& op) {
    types_.note(op);
    if (changesItsArray(op)) {
      variables_[op.results.at(0)] = variableOf(op.operands.at(0));
    }
  }

  /// An array that ops change in place goes by its first value.
  const pir::Value* variableOf(const pir::Value* array) const {
    const auto found = variables_.find(array);
    return found == variables_.end() ? array : found->second;
  }

  ArrayContents& contentsOf(const pir::Value* array) {
    const auto found = contents_.find(variableOf(array));
    refuseIf(found == contents_.end(), "it reads a tensor array that the model does not create");
    return found->second;
  }

  void visit(pir::Block& block) {
    for (pir::Op* op : std::exchange(block.ops, {})) {
      for (pir::Value*& operand : op->operands) {
        operand = operand == nullptr ? nullptr : &operand->latest();
      }
      if (fitting_.report.failed() || op->name() == "cf.yield" || (op->regions.empty() && !touchesArray(*op))) {
        block.ops.push_back(op);
      } else {
        fitting_.report.attempt(*op, [&] { op->regions.empty() ? replace(*op, block) : passThrough(*op, block); });
      }
    }
  }

  template <typename Emit>
  void emitFor(const pir::Op& op, pir::Block& block, const Emit& emit) {
    pir::Block emitted;
    builder_.setBlock(emitted);
    builder_.setOrigin(op.origin);
    emit();
    // Compilers evaluate the arguments of a call in different orders.
    pir::orderByUse(emitted.ops);
    block.ops.insert(block.ops.end(), emitted.ops.begin(), emitted.ops.end());
  }

  void replace(const pir::Op& op, pir::Block& block) {
    emitFor(op, block, [&] {
      if (op.name() == "create_array") {
        contents_.insert_or_assign(op.results.at(0), ArrayContents(builder_, types_.of(*op.results[0])));
      } else {
        refuseIf(op.operands.empty() || !isTensorArray(op.operands[0]), "the runtime has no tensor arrays");
        apply(op, contentsOf(op.operands[0]));
      }
    });
  }

  void apply(const pir::Op& op, ArrayContents& array) {
    const std::string_view name = op.name();
    if (name == "array_write_") {
      array.write(indexIn(op, "i"), {builder_, op.operand("x")});
    } else if (name == "array_read" || name == "slice_array_dense") {
      give(*op.results.at(0), array.read(indexIn(op, name == "array_read" ? "i" : "starts")));
    } else if (name == "array_length") {
      pir::Value& length = *op.results.at(0);
      give(length, reshape(array.length().tensor(builder_), Ints(length.type.rank(), 1)));
    } else if (name == "array_pop") {
      give(*op.results.at(1), array.read(op.attr("index").asInt()));
      array.erase(op.attr("index").asInt());
    } else if (name == "array_to_tensor") {
      join(op, array);
    } else if (name == "slice_array") {
      contents_.insert_or_assign(op.results.at(0), array.part(indexIn(op, "starts"), indexIn(op, "ends")));
    } else {
      refuseIf(name != "assign_array", "the runtime has no tensor arrays, and no tensor can take this one's place");
      contents_.insert_or_assign(op.results.at(0), ArrayContents(array));
    }
  }

  void join(const pir::Op& op, const ArrayContents& array) {
    const int64_t axis = op.attr("axis").asInt();
    give(*op.results.at(0), op.attr("use_stack").asBool() ? array.stacked(axis) : array.concatenated(axis));
    // Elements that are stacked behind their last axis have no size along it.
    const Extent size = axis < types_.of(*op.operands[0]).rank() ? extentOf(array.read(0), axis) : Extent(1);
    give(*op.results.at(1), cast(expand(size.tensor(builder_), intList({array.length()})), DType::I32));
  }

  Extent indexIn(const pir::Op& op, std::string_view name) {
    const Tensor index(builder_, op.operand(name));
    return Extent(index.type().kind == Type::Kind::List ? builder_.separate(index).at(0) : index);
  }

  static void give(pir::Value& result, Tensor tensor) {
    const bool isAsDeclared = result.type.dtype == tensor.dtype() && result.type.rank() == tensor.rank();
    refuseIf(result.index == 0 && !isAsDeclared, "it takes {} from a tensor array that holds {}", shown(result.type),
             shown(tensor.type()));
    result.replacement = &tensor.value();
  }

  /// The arrays from outside that the op's regions change.
  ArrayValues changedIn(const pir::Op& owner) const {
    ArrayValues changed;
    std::unordered_set<const pir::Value*> seen;
    for (const pir::Block& region : owner.regions) {
      pir::walk(region, [&](const pir::Op& op) {
        const pir::Value* array = changesItsArray(op) ? variableOf(op.operands.at(0)) : nullptr;
        if (contents_.contains(array) && seen.insert(array).second) {
          changed.push_back(array);
        }
      });
    }
    return changed;
  }

  /// Makes a branch or loop pass each array as its two tensors, behind the other values.
  void passThrough(pir::Op& op, pir::Block& block) {
    const bool loops = op.name() == "while";
    const ArrayValues changed = changedIn(op);
    if (loops) {
      send(op, block, changed);
    }
    block.ops.push_back(&op);
    const auto outside = contents_;
    for (pir::Block& region : op.regions) {
      if (loops) {
        receive(region.arguments, changed,
                [&](Type type) { return &fitting_.program.addArgument(region, std::move(type)); });
      }
      visit(region);
      sendAtEnd(op, region, changed);
      contents_ = outside;
    }
    receive(op.results, changed, [&](Type type) { return &fitting_.program.addResult(op, std::move(type)); });
  }

  void sendAtEnd(const pir::Op& owner, pir::Block& region, const ArrayValues& changed) {
    // A branch without results may have no yield.
    if (pir::yieldOf(region) == nullptr && !changed.empty()) {
      emitFor(owner, region, [&] { builder_.variadic("cf.yield", {}, {}); });
    }
    if (pir::Op* yield = pir::yieldOf(region); yield != nullptr && !fitting_.report.failed()) {
      region.ops.pop_back();
      send(*yield, region, changed);
      region.ops.push_back(yield);
    }
  }

  void send(pir::Op& op, pir::Block& block, const ArrayValues& changed) {
    emitFor(op, block, [&] {
      for (const pir::Value* array : takeArrays(op.operands, changed)) {
        for (const Tensor part : contentsOf(array).packed()) {
          op.operands.push_back(&part.value());
        }
      }
    });
  }

  template <typename List, typename Add>
  void receive(List& values, const ArrayValues& changed, const Add& add) {
    const ArrayValues arrays = takeArrays(values, changed);
    for (size_t index = 0; index < values.size(); ++index) {
      values[index]->index = index;
    }
    for (const pir::Value* array : arrays) {
      const Type element = types_.of(*array);
      const auto [dataType, tableType] = ArrayContents::packedTypes(element);
      const Tensor data(builder_, add(dataType));
      const Tensor table(builder_, add(tableType));
      contents_.insert_or_assign(array, ArrayContents(element, {data, table}));
    }
  }

  Fitting& fitting_;
  Builder builder_;
  ElementTypes types_;
  std::unordered_map<const pir::Value*, const pir::Value*> variables_;
  /// Of the arrays that the present op can see.
  std::unordered_map<const pir::Value*, ArrayContents> contents_;
};

}  // namespace

void replaceArrays(Fitting& fitting) {
  const auto isOfRuntime = [&](const auto& form) { return form->destination == fitting.runtime->name.view(); };
  if (std::ranges::none_of(fitting.table.pirOp("array_write_")->forms, isOfRuntime)) {
    ReplacingArrays(fitting).run();
  }
}

}  // namespace pirbridge
