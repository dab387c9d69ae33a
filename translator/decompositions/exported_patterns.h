#pragma once

// Looking back from an op at those before it, for the decompositions that write several ops as one.

#include <initializer_list>
#include <optional>
#include <string_view>

#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

/// A row for an op applies to its in-place twin too, whose first operand must stay the one that it overwrites.
inline bool worksInPlace(const Decomposing& op) { return op.source().signature->op->overwrites; }

/// The op that computes the tensor, if it has that name and the tensor is read only once; else null.
const pir::Op* soleMakerOf(const Decomposing& op, Tensor tensor, std::string_view name);

/// The number that fills the tensor, if it is a constant of one element.
std::optional<double> numberIn(const Decomposing& op, Tensor tensor);

/// Whether the tensor is the result of a convolution of images.
bool isConvolved(Tensor tensor);

/// Whether the tensor is a batch of images that a convolution gave, at most a few ops ago.
bool followsConvolution(const Decomposing& op, Tensor tensor);

/// Lets the ops that compute these tensors go, although legacy variables stand for them. Absent ones are skipped.
void absorb(std::initializer_list<Tensor> tensors);

}  // namespace pirbridge::decompositions
