#include "translator/build/gates.h"

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"

namespace pirbridge {

Tensor gateActivation(std::string_view name, Tensor x) {
  if (name.empty() || name == "identity") {
    return x;
  }
  refuseIf(name != "sigmoid" && name != "tanh" && name != "relu", "there is no activation {}", quoted(name));
  return unary(name, x);
}

}  // namespace pirbridge
