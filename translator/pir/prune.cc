#include "translator/pir/prune.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "compat/refusal.h"
#include "compat/signature.h"
#include "translator/pir/tidy.h"
#include "translator/pir/training.h"
#include "translator/pir/uses.h"

namespace pirbridge::pir {
namespace {

void checkRegions(const Op& op) {
  const size_t first = firstPassed(op);
  const size_t carried = first * op.results.size();
  for (const Block& region : op.regions) {
    const size_t yielded = yieldOf(region) == nullptr ? 0 : yieldOf(region)->operands.size();
    refuseIf(
        op.operands.size() != 1 + carried || region.arguments.size() != carried || yielded != first + op.results.size(),
        "the operands and yields of an op {} do not fit its {} results", op.name(), op.results.size());
  }
}

class Pruner {
 public:
  explicit Pruner(const Program& program)
      : training_(program),
        aliases_(program),
        needed_(program.valueCount()),
        owners_(program.valueCount()),
        memories_(program.valueCount()) {
    survey(program.top, nullptr, nullptr);
  }

  void keep(Op& root) {
    root_ = &root;
    add(&root);
    while (!pendingOps_.empty() || !pendingValues_.empty()) {
      if (pendingValues_.empty()) {
        const Op* op = pendingOps_.back();
        pendingOps_.pop_back();
        followOp(*op);
      } else {
        const Value* value = pendingValues_.back();
        pendingValues_.pop_back();
        followValue(*value);
      }
    }
  }

  void keepEffects() {
    const auto isAtHand = [&](const Value* value) {
      return value == nullptr || needed_[value->id] ||
             (value->op != nullptr && value->op->operands.empty() && isPure(*value->op) && !isSource(*value->op));
    };
    for (Op* op : effects_) {
      const Op* parent = sites_.at(op).parent;
      if ((parent == nullptr || isKept(parent)) && std::ranges::all_of(op->operands, isAtHand)) {
        keep(*op);
      }
    }
  }

  void sweep(Block& block) const {
    std::erase_if(block.ops, [&](const Op* op) { return !isKept(op); });
    for (Op* op : block.ops) {
      if (!op->regions.empty()) {
        sweepRegions(*op);
      }
    }
  }

 private:
  struct Site {
    /// The branch or loop that holds the op.
    const Op* parent = nullptr;
    /// The outermost loop around it. Any write in there may be what the op reads.
    const Op* loop = nullptr;
    /// How many ops have ended when it begins, and when it ends.
    size_t begin = 0;
    size_t end = 0;
    bool isKept = false;
  };

  /// The ops that write a tensor in place, in their order. The first `kept` of them are needed.
  struct Memory {
    std::vector<const Op*> writers;
    size_t kept = 0;
  };

  void survey(const Block& block, const Op* parent, const Op* loop) {
    for (Op* op : block.ops) {
      checkRegions(*op);
      const size_t begin = sites_.size();
      for (const Block& region : op->regions) {
        survey(region, op, loop == nullptr && op->name() == "while" ? op : loop);
        surveyArguments(*op, region);
      }
      const Site site = {parent, loop, begin, sites_.size()};
      sites_.emplace(op, site);
      surveyEffects(*op);
    }
  }

  void surveyArguments(const Op& loop, const Block& body) {
    for (const Value* argument : body.arguments) {
      owners_[argument->id] = &loop;
      // An array is handed over and not copied, so what the body writes shows outside.
      if (argument->type.kind == Type::Kind::Array) {
        const std::vector<const Op*>& inner = memoryOf(*argument).writers;
        std::vector<const Op*>& outer = memoryOf(*loop.operands[argument->index + 1]).writers;
        outer.insert(outer.end(), inner.begin(), inner.end());
      }
    }
  }

  void surveyEffects(Op& op) {
    isPastForward_ = isPastForward_ || isGradient(op);
    const bool isSwitchedOff = op.signature->attrs.find("is_test") != nullptr && op.attr("is_test").asBool();
    if (op.ordered && !isPastForward_ && !isSwitchedOff && !training_.holds(op)) {
      effects_.push_back(&op);
    }
    if (op.signature->op->has(compat::Trait::HasEffect) && !op.operands.empty() && op.operands.front() != nullptr) {
      memoryOf(*op.operands.front()).writers.push_back(&op);
    }
    for (const compat::InPlace& pair : op.signature->inPlace) {
      if (op.signature->op->overwrites && op.operands[pair.operand] != nullptr && !training_.updatesState(op)) {
        memoryOf(*op.operands[pair.operand]).writers.push_back(&op);
      }
    }
  }

  Memory& memoryOf(const Value& value) { return memories_[aliases_.origin(value).id]; }
  size_t horizonOf(const Site& site) const { return site.loop == nullptr ? site.begin : sites_.at(site.loop).end; }
  bool isKept(const Op* op) const { return sites_.at(op).isKept; }

  void add(const Op* op) {
    if (op != nullptr && !std::exchange(sites_.at(op).isKept, true)) {
      pendingOps_.push_back(op);
    }
  }

  void need(const Value& value) {
    if (!needed_[value.id]) {
      needed_[value.id] = true;
      pendingValues_.push_back(&value);
    }
  }

  void read(const Op& reader, size_t operand) {
    const Value* value = reader.operands[operand];
    if (value == nullptr) {
      return;
    }
    need(*value);
    // The next run reads what this one leaves in a persistable tensor.
    const size_t horizon = aliases_.origin(*value).persistable ? sites_.size() : horizonOf(sites_.at(&reader));
    Memory& memory = memoryOf(*value);
    while (memory.kept < memory.writers.size() && sites_.at(memory.writers[memory.kept]).end < horizon) {
      add(memory.writers[memory.kept++]);
    }
  }

  void followOp(const Op& op) {
    const Op* parent = sites_.at(&op).parent;
    const auto endsWithIt = [&](const Block& region) { return yieldOf(region) == &op; };
    const bool isYield = parent != nullptr && std::ranges::any_of(parent->regions, endsWithIt);
    if (!isYield && training_.holds(op)) {
      refuse("cannot {}: an inference model computes no gradients", root_->name() == "fetch"
                                                                        ? "fetch " + pirbridge::quoted(nameIn(*root_))
                                                                        : fmt::format("keep {}", root_->name()));
    }
    add(parent);
    if (isYield) {
      if (firstPassed(*parent) > 0) {
        read(op, 0);
      }
    } else if (!op.regions.empty()) {
      followRegions(op);
    } else {
      for (size_t index = 0; index < op.operands.size(); ++index) {
        read(op, index);
      }
      for (const Value* result : op.results) {
        need(*result);
      }
    }
  }

  void followRegions(const Op& op) {
    const auto isNeeded = [&](const Value* value) { return needed_[value->id]; };
    read(op, 0);
    for (const Block& region : op.regions) {
      add(yieldOf(region));
      // Paddle runs no loop without variables.
      if (!region.arguments.empty() && std::ranges::none_of(op.results, isNeeded) &&
          std::ranges::none_of(region.arguments, isNeeded)) {
        need(*region.arguments.front());
      }
    }
  }

  void followValue(const Value& value) {
    const Op& owner = value.op == nullptr ? *owners_[value.id] : *value.op;
    add(&owner);
    const size_t first = firstPassed(owner);
    for (const Block& region : owner.regions) {
      read(*yieldOf(region), first + value.index);
      if (first > 0) {
        read(owner, first + value.index);
        need(*region.arguments[value.index]);
        need(*owner.results[value.index]);
      }
    }
  }

  void sweepRegions(Op& op) const {
    const auto filter = [&](auto& values, size_t first) {
      size_t count = first;
      for (size_t index = first; index < values.size(); ++index) {
        if (needed_[op.results[index - first]->id]) {
          values[count++] = values[index];
        }
      }
      values.resize(count);
    };
    const auto renumber = [](const auto& values) {
      for (size_t index = 0; index < values.size(); ++index) {
        values[index]->index = index;
      }
    };
    for (Block& region : op.regions) {
      if (Op* yield = yieldOf(region)) {
        filter(yield->operands, firstPassed(op));
      }
      filter(region.arguments, 0);
      renumber(region.arguments);
      sweep(region);
    }
    filter(op.operands, 1);
    filter(op.results, 0);
    renumber(op.results);
  }

  TrainingPart training_;
  Aliases aliases_;
  std::unordered_map<const Op*, Site> sites_;
  // By Value::id.
  std::vector<bool> needed_;
  /// The loop of which it is an argument.
  std::vector<const Op*> owners_;
  std::vector<Memory> memories_;

  std::vector<Op*> effects_;
  bool isPastForward_ = false;
  const Op* root_ = nullptr;
  std::vector<const Op*> pendingOps_;
  std::vector<const Value*> pendingValues_;
};

}  // namespace

void prune(Program& program, std::span<Op* const> interface) {
  Pruner pruner(program);
  for (Op* op : interface) {
    pruner.keep(*op);
  }
  pruner.keepEffects();
  pruner.sweep(program.top);
}

}  // namespace pirbridge::pir
