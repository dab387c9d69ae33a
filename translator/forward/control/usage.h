#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "translator/legacy/program.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::control {

/// Where a program reads and writes each variable. Ops are numbered as they nest, so an op and all that its block
/// holds take one span of positions.
///
/// It goes by the ops inside a block. The lists that a branch or loop keeps of them are stale in pruned programs.
class Usage {
 public:
  struct Span {
    uint32_t begin = 0;
    uint32_t end = UINT32_MAX;
  };

  struct Access {
    uint32_t position;
    /// Null for the program's end, which reads what is fetched or saved.
    const legacy::Op* op;
  };

  /// Refuses blocks that hold each other, or that two ops share. Ops that are left out read and write nothing.
  Usage(const legacy::Program& program, const compat::Table& table, const std::vector<std::string>& fetches,
        std::unordered_set<const legacy::Op*> leftOut);
  Usage(Usage&&) = default;
  /// It would free the memory before the lists that lie in it.
  Usage& operator=(Usage&&) = delete;
  ~Usage() = default;

  bool isLeftOut(const legacy::Op& op) const { return leftOut_.contains(&op); }

  Span spanOf(const legacy::Op& op) const { return sites_.at(&op).span; }
  /// Holds every op that may see what the op's block writes: what follows it, and every turn of a loop.
  Span reachOf(const legacy::Op& op) const;
  /// The rest of the op's block.
  std::span<const legacy::Op> opsAfter(const legacy::Op& op) const;

  std::span<const Access> reads(const legacy::Var& var, Span span) const;
  std::span<const Access> writes(const legacy::Var& var, Span span) const;
  bool isRead(const legacy::Var& var, Span span) const { return !reads(var, span).empty(); }
  bool isWritten(const legacy::Var& var, Span span) const { return !writes(var, span).empty(); }

  /// Whether the variable is declared in a block that the op holds, and so ends with it.
  bool isInside(const legacy::Var& var, const legacy::Op& op) const;
  /// The variables from outside that the op's block writes, at any depth, in the order of their first writes.
  std::vector<const legacy::Var*> outerWrites(const legacy::Op& op) const;
  /// Whether the value that the variable has after the op may be read, then or in a later turn of a loop.
  bool isLiveAfter(const legacy::Var& var, const legacy::Op& op) const;
  /// Whether the op's block may read the value that the variable had when the block began.
  bool isLiveInto(const legacy::Var& var, const legacy::Op& op) const;
  /// Whether the variable is used, other than by copies that are never used themselves.
  bool isNeeded(const legacy::Var& var) const { return needed_[var.id]; }

 private:
  struct Site {
    Span span;
    int block = 0;
    /// The nearest loop around it.
    const legacy::Op* loop = nullptr;
  };

  enum class Fate : uint8_t { MayBeRead, Overwritten, MaySurvive };

  void visitBlock(int64_t index, const legacy::Op* loop, int depth);
  void visitOp(const legacy::Op& op, Site site, int depth);
  void noteReads(const legacy::Op& op, int block, bool hasBody);
  void findNeeded();
  /// What happens, within the span, to the value that the variable has when the span begins.
  Fate fateOf(const legacy::Var& var, Span span) const;

  const legacy::Program& program_;
  const compat::Table& table_;
  std::unordered_set<const legacy::Op*> leftOut_;
  /// For the many small lists below, which all end together.
  std::unique_ptr<std::pmr::memory_resource> memory_ = std::make_unique<std::pmr::monotonic_buffer_resource>();
  std::pmr::unordered_map<const legacy::Op*, Site> sites_{memory_.get()};
  /// Empty for a block that no op holds.
  std::vector<Span> blocks_;
  // By Var::id, in the order of positions.
  std::pmr::vector<std::pmr::vector<Access>> reads_;
  std::pmr::vector<std::pmr::vector<Access>> writes_;
  /// Every write, in the order of positions.
  std::vector<std::pair<uint32_t, const legacy::Var*>> log_;
  std::vector<bool> needed_;
  uint32_t next_ = 0;
};

/// The index of the block that the op holds; -1 if it holds none.
int bodyOf(const legacy::Op& op);

}  // namespace pirbridge::control
