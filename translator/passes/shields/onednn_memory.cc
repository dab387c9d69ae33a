// The predictor converts a result of oneDNN anew for each of Paddle's own kernels that reads it. The conversions may
// share the result's memory, but each counts as a tensor of its own. So a kernel that runs in place on its conversion
// overwrites the result for the other readers. The cure is one conversion for all: an `assign` that they all read.

#include "translator/passes/shields/onednn_memory.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <utility>

#include "translator/build/tensor_ops.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

bool hasOneDnnKernels(const Type& type) {
  constexpr std::array kDTypes = {DType::F32, DType::BF16, DType::I8, DType::U8};
  return std::ranges::count(kDTypes, type.elements.empty() ? type.dtype : type.elements.front().dtype) > 0;
}

bool readsOnlyDims(const pir::Op& op) {
  return op.name() == "shape" || op.name() == "shape64" || op.name() == "numel" || op.name() == "full_like";
}

/// In place, it only gives the memory another name.
bool keepsElements(const pir::Op& op) {
  constexpr std::array<std::string_view, 6> kNames = {"assign",     "flatten", "reshape",
                                                      "share_data", "squeeze", "unsqueeze"};
  return std::ranges::count(kNames, op.signature->op->pureName()) > 0;
}

/// The predictor runs an op in place only if it can count the elements, but for the first of several dims.
bool haveOneSize(const Ints& some, const Ints& other) {
  const auto sizeOf = [](Ints dims) {
    if (dims.size() > 1 && dims[0] == kUnknown) {
      dims[0] = 1;
    }
    return product(dims);
  };
  return sizeOf(some) != kUnknown && sizeOf(some) == sizeOf(other);
}

class OneDnnMemory {
 public:
  OneDnnMemory(Fitting& fitting, const Foresight& foresight)
      : fitting_(fitting),
        foresight_(foresight),
        builder_(fitting.program, fitting.table),
        isAlias_(fitting.program.valueCount()) {}

  void run() {
    findOverwritten(fitting_.program.top);
    if (isNeeded_) {
      convertOnce(fitting_.program.top);
    }
  }

 private:
  /// A result of oneDNN, with the values that the predictor merges into it.
  struct Memory {
    pir::Value* value = nullptr;
    pir::Block* block = nullptr;
    /// The first op that may keep or overwrite its conversion.
    const pir::Op* firstSharer = nullptr;
    /// The op whose conversion may have been overwritten, by itself or by a later op.
    const pir::Op* overwrittenThrough = nullptr;
    /// An op overwrites it; else a branch or loop only passes it on.
    bool hasWriter = false;
    bool isReadAfterwards = false;
    pir::Value* converted = nullptr;
  };

  /// How a value reaches a memory: through the conversion that was made for an op.
  struct Access {
    Memory* memory = nullptr;
    const pir::Op* through = nullptr;
    bool isFromInnerBlock = false;
  };

  void findOverwritten(pir::Block& block) {
    open_.push_back(&block);
    for (pir::Op* op : block.ops) {
      for (size_t index = 0; index < op->operands.size(); ++index) {
        noteRead(*op, index);
      }
      for (pir::Block& region : op->regions) {
        findOverwritten(region);
      }
    }
    open_.pop_back();
  }

  void noteRead(const pir::Op& op, size_t index) {
    if (op.operands[index] == nullptr || isPrivate(*op.operands[index])) {
      return;
    }
    const pir::Value* result = resultInPlaceOf(op, index);
    if (result == nullptr && memories_.empty()) {
      return;
    }
    const Access access = accessOf(op, *op.operands[index], result != nullptr);
    if (access.memory == nullptr || readsOnlyDims(op)) {
      return;
    }
    Memory& memory = *access.memory;
    bool isStale = memory.overwrittenThrough != nullptr && memory.overwrittenThrough != access.through;
    if (op.name() == "cf.yield" || op.name() == "while") {
      // Whatever reads the result of the branch or loop may overwrite it.
      memory.overwrittenThrough = access.through;
      isStale = isStale || access.isFromInnerBlock;
    } else if (result != nullptr) {
      memory.firstSharer = memory.firstSharer == nullptr ? &op : memory.firstSharer;
      if (keepsElements(op)) {
        aliases_[result] = access;
        isAlias_[result->id] = true;
      } else {
        memory.overwrittenThrough = access.through;
        memory.hasWriter = true;
        // A loop reads it again in its next turn.
        isStale = isStale || access.isFromInnerBlock;
      }
    }
    memory.isReadAfterwards = memory.isReadAfterwards || isStale;
    isNeeded_ = isNeeded_ || isStale;
  }

  /// A quick test for the many values that no other op can read or overwrite.
  bool isPrivate(const pir::Value& value) const {
    return foresight_.isConstant(value) ||
           (foresight_.hasOneReader(value) && !isAlias_[value.id] && foresight_.depthOf(value) + 1 == open_.size());
  }

  /// The result that may take the memory of that operand, or null.
  const pir::Value* resultInPlaceOf(const pir::Op& op, size_t index) const {
    const compat::PirOp& kind = *op.signature->op;
    const pir::Value* operand = op.operands[index];
    for (const compat::InPlace& pair : op.signature->inPlace) {
      if (pair.operand != index || operand == nullptr) {
        continue;
      }
      const Type& type = op.results.at(pair.result)->type;
      const bool isOnOneDnn = kind.has(compat::Trait::OnOneDnn) && operand->type.dtype == DType::F32;
      // The dims that a PIR file declares are corrected later, and may then be known.
      const bool dimsAreFinal = !fitting_.program.release || fitting_.reportsCures;
      if (kind.overwrites || (!isOnOneDnn && type.dtype == operand->type.dtype &&
                              (keepsElements(op) || !dimsAreFinal || haveOneSize(operand->type.dims, type.dims)))) {
        return op.results[pair.result];
      }
    }
    return nullptr;
  }

  Access accessOf(const pir::Op& op, pir::Value& value, bool beginsSharing) {
    if (!comesFromOneDnn(value, foresight_)) {
      return isAlias_[value.id] ? aliases_.at(&value) : Access();
    }
    Memory* memory = memoryOf(value, beginsSharing);
    return {memory, &op, memory != nullptr && memory->block != open_.back()};
  }

  /// Null if it is not known yet, and not to be added.
  Memory* memoryOf(pir::Value& value, bool adds) {
    const Memory first = firstTwinOf(value);
    const auto key = std::pair(foresight_.keyOf(value), first.block);
    const auto found = adds ? memories_.try_emplace(key, first).first : memories_.find(key);
    return found == memories_.end() ? nullptr : &found->second;
  }

  /// A value in a region may be merged into one outside it.
  Memory firstTwinOf(pir::Value& value) {
    const size_t depth = foresight_.depthOf(value);
    const Memory own = {&value, open_.at(depth)};
    if (depth == 0 || foresight_.isUnique(value)) {
      return own;
    }
    if (twins_.empty()) {
      indexTwins(fitting_.program.top);
    }
    const auto [begin, end] = twins_.equal_range(foresight_.keyOf(value));
    const auto first =
        std::find_if(begin, end, [&](const auto& each) { return std::ranges::count(open_, each.second.block) > 0; });
    return first == end ? own : first->second;
  }

  void indexTwins(pir::Block& block) {
    for (pir::Op* op : block.ops) {
      for (pir::Block& region : op->regions) {
        indexTwins(region);
      }
      for (pir::Value* result : op->results) {
        if (!foresight_.isUnique(*result) && comesFromOneDnn(*result, foresight_)) {
          twins_.emplace(foresight_.keyOf(*result), Memory{result, &block});
        }
      }
    }
  }

  void convertOnce(pir::Block& block) {
    open_.push_back(&block);
    for (pir::Op* op : std::exchange(block.ops, {})) {
      for (pir::Value*& operand : op->operands) {
        if (operand != nullptr && !readsOnlyDims(*op) && comesFromOneDnn(*operand, foresight_)) {
          operand = sourceFor(*op, *operand);
        }
      }
      for (pir::Block& region : op->regions) {
        convertOnce(region);
      }
      block.ops.push_back(op);
    }
    open_.pop_back();
  }

  pir::Value* sourceFor(const pir::Op& op, pir::Value& value) {
    Memory* memory = memoryOf(value, false);
    if (memory != nullptr && memory->isReadAfterwards && memory->firstSharer == &op && memory->converted == nullptr) {
      builder_.setBlock(*memory->block);
      builder_.setOrigin(op.origin);
      memory->converted = &copy(Tensor(builder_, memory->value)).value();
      memory->converted->hasLod = value.hasLod;
      if (memory->hasWriter) {
        fitting_.noteCure(op, "with oneDNN on, the predictor lets this op overwrite an operand that is read again");
      }
    }
    return memory == nullptr || memory->converted == nullptr ? &value : memory->converted;
  }

  Fitting& fitting_;
  const Foresight& foresight_;
  Builder builder_;
  /// By Value::id: whether it is in `aliases_`.
  std::vector<bool> isAlias_;
  /// The present block and those around it.
  std::vector<pir::Block*> open_;
  /// Only those whose conversion an op may keep or overwrite.
  std::map<std::pair<MergeKey, const pir::Block*>, Memory> memories_;
  std::unordered_map<const pir::Value*, Access> aliases_;
  /// The results of oneDNN that may have a twin, in their order. It is filled when a region needs it.
  std::multimap<MergeKey, Memory> twins_;
  bool isNeeded_ = false;
};

}  // namespace

bool mayRunOnOneDnn(const pir::Op& op) {
  const compat::PirOp& kind = op.signature->op->pureTwin ? *op.signature->op->pureTwin : *op.signature->op;
  return kind.has(compat::Trait::OnOneDnn) || kind.has(compat::Trait::MaybeOnOneDnn);
}

bool comesFromOneDnn(const pir::Value& value, const Foresight& foresight) {
  const pir::Op* maker = value.op;
  if (maker == nullptr || maker->operands.empty() || maker->operands[0] == nullptr) {
    return false;
  }
  const pir::Value& first = *maker->operands[0];
  const compat::PirOp& kind = *maker->signature->op;
  if (mayRunOnOneDnn(*maker)) {
    return hasOneDnnKernels(first.type) && !foresight.isConstant(value);
  }
  const bool isElement = first.type.kind == Type::Kind::List && kind.variadic;
  const bool takesUnsqueeze =
      pir::makerNamed(&first, "transpose") != nullptr || pir::makerNamed(&first, "multiply") != nullptr;
  const bool mayBeFused = kind.name == "unsqueeze" && takesUnsqueeze && foresight.usesOf(first).count == 1;
  return (isElement || mayBeFused) && comesFromOneDnn(first, foresight);
}

void convertOneDnnResultsOnce(Fitting& fitting, const Foresight& foresight) { OneDnnMemory(fitting, foresight).run(); }

}  // namespace pirbridge
