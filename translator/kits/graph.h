#pragma once

// What a program's ops show of its purpose.

#include <initializer_list>
#include <string_view>
#include <vector>

#include "translator/pir/program.h"

namespace pirbridge::kits {

/// The layers that lead to a value along first operands, the last one first. Reshapes, biases, quantisation and most
/// activations are left out, since exports differ in them.
class Head {
 public:
  explicit Head(const pir::Value& value);

  /// Whether the last layers have these names. A batch_norm counts only where it is the very last.
  bool is(std::initializer_list<std::string_view> names) const;

 private:
  std::vector<const pir::Op*> layers_;
};

/// Whether it decodes boxes or runs NMS, as only a detector does.
bool findsBoxes(const pir::Program& program);
bool hasLoop(const pir::Program& program);
/// Whether a convolution shrinks the height more than the width, as the nets for a line of text do.
bool keepsWidth(const pir::Program& program);

}  // namespace pirbridge::kits
