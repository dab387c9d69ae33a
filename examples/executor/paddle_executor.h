#pragma once

// Paddle 3.3's wheel exports its executor but ships no header for it. These declarations stand in for the ones in its
// source tree; an application that builds against that tree includes those instead.

#include <array>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "paddle/phi/core/framework/feed_fetch_type.h"
#include "paddle/pir/include/core/block.h"

namespace paddle::framework {

/// More room than any of the real classes needs.
struct alignas(std::max_align_t) OpaqueStorage {
  std::array<std::byte, 4096> bytes = {};
};

class Scope {
 public:
  Scope();
  ~Scope();

 private:
  OpaqueStorage storage_;
};

namespace interpreter {

/// Paddle copies this struct, so it has the real layout.
struct ExecutionConfig {
  bool createLocalScope = false;
  /// Whether it serves CINN, control flow, jit and so on.
  std::array<bool, 7> uses = {};
  size_t deviceThreads = 0;
  size_t hostThreads = 0;
  std::set<std::pair<int, std::string>> forceSyncOps;
  std::set<std::string> forceRootScopeVars;
  std::set<std::string> jitInputVars;
  std::set<std::string> skipGcVars;
};

}  // namespace interpreter

class InterpreterCore {
 public:
  InterpreterCore(const phi::Place& place, const std::vector<std::string>& fetchNames, const pir::Block* block,
                  Scope* scope, const interpreter::ExecutionConfig& config);
  ~InterpreterCore();

  FetchList Run(const std::vector<std::string>& feedNames, bool needFetch, bool profileJobs, bool profileOps,
                bool switchStream);

 private:
  OpaqueStorage storage_;
};

void InitMemoryMethod();
void InitDevices();
void SetVariable(Scope* scope, const phi::DenseTensor& tensor, const std::string& name);

}  // namespace paddle::framework
