#include "translator/pir/test_mode.h"

#include <algorithm>
#include <unordered_set>

#include "compat/table.h"
#include "translator/pir/training.h"

namespace pirbridge::pir {
namespace {

/// The ops whose `is_test` the table pins to false, because their kernels leave out a result otherwise.
std::unordered_set<std::string_view> opsPinnedToTraining(const compat::Table& table) {
  std::unordered_set<std::string_view> names;
  for (const auto& entry : table.contents().legacyOps.elements) {
    for (const compat::Rule& rule : entry->rules) {
      const compat::ArgumentRule* mode = rule.arguments.find("is_test");
      if (mode != nullptr && mode->fixed && mode->fixed.value().sameAs(false)) {
        names.insert(rule.to->name);
      }
    }
  }
  return names;
}

bool isFlagSet(const Op& op, std::string_view flag) {
  return op.signature->attrs.find(flag) != nullptr && op.attr(flag).asBool();
}

/// Whether the op has results that are new values of its operands, and does not compute them in its present mode.
bool leavesStateAlone(const Op& op) {
  const auto isState = [](const compat::InPlace& pair) { return pair.result > 0; };
  return isFlagSet(op, "is_test") && std::ranges::any_of(op.signature->inPlace, isState) &&
         (!isFlagSet(op, "trainable_statistics") || isFlagSet(op, "use_global_stats"));
}

class ModeSwitch {
 public:
  ModeSwitch(const Program& program, const compat::Table& table)
      : table_(table),
        release_(program.release),
        training_(program),
        pinned_(opsPinnedToTraining(table)),
        standIns_(program.valueCount()) {}

  void run(Block& block) {
    for (Op*& op : block.ops) {
      for (Value*& operand : op->operands) {
        operand = operand != nullptr && standIns_[operand->id] != nullptr ? standIns_[operand->id] : operand;
      }
      for (Block& region : op->regions) {
        run(region);
      }
      if (storesUnchangedState(*op)) {
        passStateOn(*op, 0);
        op = nullptr;
        continue;
      }
      switchMode(*op);
      if (training_.updatesState(*op)) {
        passStateOn(*op, 0);
      }
    }
    std::erase(block.ops, nullptr);
  }

 private:
  void passStateOn(const Op& op, int firstResult) {
    for (const compat::InPlace& pair : op.signature->inPlace) {
      if (pair.result >= firstResult && op.operands[pair.operand] != nullptr) {
        standIns_[op.results[pair.result]->id] = op.operands[pair.operand];
      }
    }
  }

  /// An observer of quantisation gives its new state as results, which are then stored.
  static bool storesUnchangedState(const Op& op) {
    if (op.name() != "assign_out_" || op.operands[0] == nullptr || op.operands[1] == nullptr) {
      return false;
    }
    const Value& stored = *op.operands[0];
    return op.operands[1]->persistable &&
           (&stored == op.operands[1] || (stored.op != nullptr && stored.index > 0 && leavesStateAlone(*stored.op)));
  }

  void switchMode(Op& op) {
    const int mode = op.signature->attrs.indexOf("is_test");
    if (mode < 0 || pinned_.contains(op.name())) {
      return;
    }
    op.attrs[mode] = true;
    if (!leavesStateAlone(op)) {
      return;
    }
    passStateOn(op, 1);
    // There is nothing to synchronise in a test, and only the plain op has a CPU kernel.
    const compat::PirOp* pure =
        op.name() == "sync_batch_norm_" ? table_.pirOp("batch_norm") : op.signature->op->pureTwin.get();
    if (pure != nullptr) {
      op.signature = pure->in(release_);
      for (Value* result : op.results) {
        result->persistable = false;
      }
    }
  }

  const compat::Table& table_;
  Release release_;
  TrainingPart training_;
  std::unordered_set<std::string_view> pinned_;
  /// By Value::id: what takes a value's place.
  std::vector<Value*> standIns_;
};

/// At test time these ops take the scales that training left in a variable, and the program does not say which.
bool findsScalesInTraining(const Op& op) {
  const compat::PirOp& facts = *op.signature->op;
  const auto isComputedScale = [&](const compat::PartTrait& part) {
    const Value* scale = part.trait == compat::Trait::FindsScale ? op.operand(part.name) : nullptr;
    return scale != nullptr && scale->op != nullptr && !isSource(*scale->op);
  };
  return facts.has(compat::Trait::FindsScale) || std::ranges::any_of(facts.partTraits, isComputedScale);
}

}  // namespace

void enterTestMode(Program& program, const compat::Table& table) { ModeSwitch(program, table).run(program.top); }

void checkTestMode(const Program& program, Report& report) {
  walk(program.top, [&](const Op& op) {
    if (findsScalesInTraining(op)) {
      report.add(Diagnostic::Severity::Error, op,
                 "it finds its scale as in training, and PIR does not say which saved one a test takes; give "
                 "--inference the legacy program");
    }
  });
}

}  // namespace pirbridge::pir
