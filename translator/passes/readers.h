#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "translator/pir/program.h"

namespace pirbridge {

/// How often each value is an operand, while a pass rewrites the program. Ops that will be removed do not count.
class Readers {
 public:
  /// Until this is called, the other members do nothing.
  void countIn(const pir::Program& program);
  int32_t countOf(const pir::Value& value) const { return value.id < counts_.size() ? counts_[value.id] : 0; }

  void add(const pir::Op& op);
  void remove(const pir::Op& op);
  /// An op reads `fresh` in the place of `old`. Either may be null.
  void exchange(const pir::Value* old, const pir::Value* fresh);
  void handOver(const pir::Value& old, const pir::Value& replacement);
  /// Takes back what was removed or exchanged. It waits until now because the new ops may read the same values.
  void settle();
  /// Whether the op will be removed.
  bool isUnused(const pir::Op& op) const;

  /// From the first mark on, every change is recorded, so that those since a mark can be taken back.
  size_t mark();
  void revertTo(size_t mark);

 private:
  void raise(const pir::Value* value, int32_t count);

  bool isCounting_ = false;
  /// By Value::id.
  std::vector<int32_t> counts_;
  std::vector<const pir::Value*> released_;
  bool isRecording_ = false;
  /// A Value::id, and what was added to its count.
  std::vector<std::pair<uint32_t, int32_t>> changes_;
};

}  // namespace pirbridge
