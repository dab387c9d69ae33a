#include "translator/passes/passed_ranks.h"

#include <utility>

#include "translator/build/tensor_ops.h"
#include "translator/infermeta/dims.h"
#include "translator/pir/uses.h"

namespace pirbridge {
namespace {

/// A copy may be declared with the rank of its variable, whatever it holds.
pir::Value* beforeCopies(pir::Value* value) {
  while (value != nullptr && pir::makerNamed(value, "assign") != nullptr) {
    value = value->op->operands.at(0);
  }
  return value;
}

class MatchingRanks {
 public:
  explicit MatchingRanks(Fitting& fitting)
      : fitting_(fitting), builder_(fitting.program, fitting.table), isRead_(pir::readValues(fitting.program)) {}

  /// `owner` is null for the top block.
  void visit(pir::Block& block, const pir::Op* owner) {
    for (pir::Op* op : std::exchange(block.ops, {})) {
      for (pir::Block& region : op->regions) {
        visit(region, op);
      }
      const pir::Op* receiver = op->name() == "cf.yield" ? owner : op;
      if (receiver != nullptr && (receiver != op || op->name() == "while")) {
        builder_.setBlock(block);
        builder_.setOrigin(receiver->origin);
        fitting_.report.attempt(*receiver, [&] { match(*op, *receiver); });
      }
      block.ops.push_back(op);
    }
  }

 private:
  void match(pir::Op& passing, const pir::Op& receiver) {
    for (const pir::Value* result : receiver.results) {
      const size_t at = pir::firstPassed(receiver) + result->index;
      pir::Value* passed = at < passing.operands.size() ? beforeCopies(passing.operands[at]) : nullptr;
      if (passed == nullptr || result->type.kind != Type::Kind::Dense || passed->type.kind != Type::Kind::Dense) {
        continue;
      }
      const int missing = result->type.rank() - passed->type.rank();
      // Such as a loop's offset, which begins as a 0-D tensor and then has a vector of one element added.
      const bool isHarmless = result->type.rank() == 1 && !isRead_[result->id];
      if (missing <= 0 || (!isHarmless && fitting_.isFor("lite"))) {
        continue;
      }
      passing.operands[at] = &unsqueeze(Tensor(builder_, passed), axisRange(0, missing)).value();
      if (!isHarmless) {
        fitting_.report.add(Diagnostic::Severity::Warning, receiver,
                            fmt::format("a value has one rank in {}, so on one path leading dims of 1 bring its result "
                                        "{} to rank {}; ignore them",
                                        fitting_.runtime->title.view(), result->index, result->type.rank()));
      }
    }
  }

  Fitting& fitting_;
  Builder builder_;
  std::vector<bool> isRead_;
};

}  // namespace

void matchPassedRanks(Fitting& fitting) { MatchingRanks(fitting).visit(fitting.program.top, nullptr); }

}  // namespace pirbridge
