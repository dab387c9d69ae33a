// The runtimes compute values, and know no memory that an op overwrites. So each later reader of such memory gets the
// new value, which branches and loops pass on.

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "compat/refusal.h"
#include "translator/build/builder.h"
#include "translator/passes/fit.h"
#include "translator/pir/tidy.h"
#include "translator/pir/training.h"
#include "translator/pir/uses.h"

namespace pirbridge {
namespace {

/// The dims that both values have.
Type commonType(const pir::Value& first, const pir::Value& second) {
  refuseIf(first.type.dtype != second.type.dtype || first.type.rank() != second.type.rank(),
           "it overwrites a tensor of {} with one of {}", shown(first.type), shown(second.type));
  Type type = first.type;
  for (int axis = 0; axis < type.rank(); ++axis) {
    type.dims[axis] = type.dims[axis] == second.type.dims[axis] ? type.dims[axis] : kUnknown;
  }
  return type;
}

/// In test mode, an op's statistics stay as they are.
bool leavesAsItIs(const pir::Op& op, const compat::InPlace& pair) {
  return pair.result > 0 && op.signature->attrs.find("is_test") != nullptr && op.attr("is_test").asBool();
}

class Purifier {
 public:
  explicit Purifier(Fitting& fitting) : fitting_(fitting), builder_(fitting.program, fitting.table) {
    pir::walk(fitting.program.top, [&](const pir::Op& op) { noteSharing(op); });
  }

  void run() {
    if (memories_.empty()) {
      return;
    }
    visit(fitting_.program.top);
    keepState();
  }

 private:
  /// A piece of memory goes by the first value in it.
  using Memory = pir::Value*;

  /// The op that computes the same into new values; empty for an op that is left as it is.
  std::string_view pureNameOf(const pir::Op& op) const {
    const auto isDense = [&](const compat::InPlace& pair) {
      return op.operands.at(pair.operand) == nullptr || op.operands[pair.operand]->type.kind != Type::Kind::Array;
    };
    if (!op.signature->op->overwrites || !std::ranges::all_of(op.signature->inPlace, isDense)) {
      return "";
    }
    const std::string_view name = op.name() == "assign_out_" ? "assign" : op.name().substr(0, op.name().size() - 1);
    return fitting_.table.pirOp(name) == nullptr ? "" : name;
  }

  Memory memoryOf(pir::Value* value) const {
    const auto found = memories_.find(value);
    return found == memories_.end() ? value : found->second;
  }

  pir::Value* currentValueOf(pir::Value* value) const {
    const auto found = current_.find(memoryOf(value));
    return found == current_.end() ? memoryOf(value) : found->second;
  }

  void noteSharing(const pir::Op& op) {
    if (isSharing(op)) {
      memories_[op.results.at(0)] = memoryOf(op.operands.at(0));
    }
    for (const compat::InPlace& pair : op.signature->inPlace) {
      if (!pureNameOf(op).empty() && op.operands.at(pair.operand) != nullptr) {
        memories_[op.results.at(pair.result)] = memoryOf(op.operands[pair.operand]);
      }
    }
  }

  static bool isSharing(const pir::Op& op) {
    return op.signature->op->pureName() == "share_data" && op.operands.at(0) != nullptr;
  }

  void visit(pir::Block& block) {
    for (pir::Op* op : std::exchange(block.ops, {})) {
      for (pir::Value*& operand : op->operands) {
        operand = currentValueOf(operand);
      }
      fitting_.report.attempt(*op, [&] { place(*op, block); });
    }
  }

  void place(pir::Op& op, pir::Block& block) {
    if (isSharing(op)) {
      return;
    }
    if (pureNameOf(op).empty()) {
      block.ops.push_back(&op);
      visitRegions(op);
      return;
    }
    builder_.setBlock(block);
    builder_.setOrigin(op.origin);
    pir::Op& pure = builder_.emit(builder_.callLike(pureNameOf(op), op)).op();
    pure.release = op.release;
    for (pir::Value* result : op.results) {
      const auto isKept = [&](const compat::InPlace& pair) {
        return pair.result == result->index && leavesAsItIs(op, pair);
      };
      if (std::ranges::none_of(op.signature->inPlace, isKept)) {
        pir::Value* fresh = pure.results.at(result->index);
        const bool isCopy = op.name() == "assign_out_";
        result->replacement = current_[memoryOf(result)] = isCopy ? pure.operands.at(0) : fresh;
      }
    }
  }

  /// The memory from outside that the op's regions overwrite.
  std::vector<Memory> overwrittenIn(const pir::Op& owner) const {
    std::unordered_set<const pir::Value*> seen;
    std::vector<Memory> overwritten;
    const auto noteArguments = [&](const pir::Op& op) {
      for (const pir::Block& region : op.regions) {
        seen.insert(region.arguments.begin(), region.arguments.end());
      }
    };
    noteArguments(owner);
    for (const pir::Block& region : owner.regions) {
      pir::walk(region, [&](const pir::Op& op) {
        for (const compat::InPlace& pair : op.signature->inPlace) {
          Memory memory = memoryOf(op.results.at(pair.result));
          if (memory != op.results[pair.result] && !leavesAsItIs(op, pair) && seen.insert(memory).second) {
            overwritten.push_back(memory);
          }
        }
        seen.insert(op.results.begin(), op.results.end());
        noteArguments(op);
      });
    }
    return overwritten;
  }

  void visitRegions(pir::Op& op) {
    const std::vector<Memory> passed = overwrittenIn(op);
    std::vector<pir::Value*> before(passed.size());
    std::ranges::transform(passed, before.begin(), [&](Memory memory) { return currentValueOf(memory); });
    const bool loops = op.name() == "while";
    for (pir::Block& region : op.regions) {
      for (size_t index = 0; index < passed.size(); ++index) {
        current_[passed[index]] = loops ? &fitting_.program.addArgument(region, before[index]->type) : before[index];
      }
      visit(region);
      for (Memory memory : passed) {
        yieldIn(region, op).operands.push_back(currentValueOf(memory));
      }
    }
    for (size_t index = 0; index < passed.size(); ++index) {
      const auto fromEnd = [&](const auto& values) { return values.at(values.size() - passed.size() + index); };
      const pir::Value* first = fromEnd(pir::yieldOf(op.regions.front())->operands);
      const pir::Value* other = loops ? before[index] : fromEnd(pir::yieldOf(op.regions.back())->operands);
      const Type type = commonType(*other, *first);
      if (loops) {
        refuseIf(type != other->type, "it overwrites a tensor with one of other dims");
        op.operands.push_back(before[index]);
      }
      current_[passed[index]] = &fitting_.program.addResult(op, type);
    }
  }

  /// A branch without results may have no yield.
  pir::Op& yieldIn(pir::Block& region, const pir::Op& owner) {
    builder_.setBlock(region);
    builder_.setOrigin(owner.origin);
    return pir::yieldOf(region) != nullptr ? *pir::yieldOf(region) : builder_.variadic("cf.yield", {}, {});
  }

  /// A parameter that the program changes may be state. An op at the end says so, for dropUnreadState().
  void keepState() {
    builder_.setBlock(fitting_.program.top);
    for (const pir::Op* op : std::vector(fitting_.program.top.ops)) {
      pir::Value* stored = pir::isSaved(*op) ? op->results.at(0) : nullptr;
      if (pir::Value* last = currentValueOf(stored); last != stored) {
        builder_.setOrigin(last->op == nullptr ? op->origin : last->op->origin);
        builder_.op("assign_out_", {{"x", Tensor(builder_, last)}, {"output", Tensor(builder_, stored)}});
      }
    }
  }

  Fitting& fitting_;
  Builder builder_;
  std::unordered_map<const pir::Value*, Memory> memories_;
  std::unordered_map<Memory, pir::Value*> current_;
};

}  // namespace

void replaceInPlaceOps(Fitting& fitting) { Purifier(fitting).run(); }

void dropUnreadState(pir::Program& program) {
  const auto isStore = [](const pir::Op* op) { return op->name() == "assign_out_"; };
  std::vector<pir::Op*>& ops = program.top.ops;
  const std::vector<pir::Op*> all = ops;
  std::erase_if(ops, isStore);
  pir::removeUnused(program);
  const std::vector<bool> isRead = pir::readValues(program);
  ops = all;
  std::erase_if(ops, [&](const pir::Op* op) {
    const pir::Value* stored = isStore(op) ? op->operands.at(1) : nullptr;
    return stored != nullptr && (!isRead[stored->id] || stored == op->operands[0]);
  });
  pir::removeUnused(program);
}

}  // namespace pirbridge
