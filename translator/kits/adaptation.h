#pragma once

// Some old exports take or give their tensors in a form that no inference.yml can describe. A few ops around the model
// bridge that.

#include "translator/build/builder.h"

namespace pirbridge::kits {

struct Adaptation {
  /// The kit feeds RGB, and the model was trained on BGR.
  bool swapsColours = false;
  /// Makes the outputs that the kit reads from the model's own. Null: they are the same.
  Tensors (*outputs)(const Tensors& own) = nullptr;
};

/// Whether the program begins by reversing its input's channels, as it does once it is adapted.
bool swapsColours(const pir::Program& program);

/// The program's parameters stay as they are.
void adapt(const Adaptation& adaptation, pir::Program& program, const compat::Table& table);

}  // namespace pirbridge::kits
