#pragma once

#include <functional>
#include <vector>

#include "translator/forward/control/region.h"

namespace pirbridge::control {

/// An `if` that is being put together.
class Branch {
 public:
  /// One result. Either side may be absent. `var` is where it goes, if that is a variable.
  struct Choice {
    Tensor taken;
    Tensor otherwise;
    const legacy::Var* var = nullptr;
  };

  Branch(Flow& flow, const legacy::Op& op, Tensor condition);

  Region taken;
  Region otherwise;

  /// Emits the op, and gives a tensor for each choice.
  Tensors emit(const std::vector<Choice>& choices);
  /// Emits the op, and binds those variables written by either region that are `wanted`.
  void emitAndBind(const std::function<bool(const legacy::Var&)>& wanted);
  pir::Op& emitted() const { return *emitted_; }

 private:
  Flow& flow_;
  const legacy::Op& op_;
  Tensor condition_;
  pir::Op* emitted_ = nullptr;
};

/// One tensor or another, of which only the chosen one is computed.
Tensor choose(Flow& flow, const legacy::Op& op, Tensor condition, const std::function<Tensor()>& taken,
              const std::function<Tensor()>& otherwise, const legacy::Var* var = nullptr);

}  // namespace pirbridge::control
