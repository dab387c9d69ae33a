#pragma once

// What the expansions of this folder share.

#include <limits>
#include <optional>

#include "translator/build/masks.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using masks::both;
using masks::indicator;
using masks::numberLike;
using masks::whereAlike;
using masks::whereElse;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Decompositions of the folder above.
void bitwise_as_logical(Decomposing& op);
void round_half_away(Decomposing& op);
void round_half_to_even(Decomposing& op);

/// The operand, which must hold float32 or float64.
Tensor floatsIn(const Decomposing& op, std::string_view operand = "x");
/// The operand, which must be of an integer dtype.
Tensor integersIn(const Decomposing& op, std::string_view operand = "x");
/// The operand in the dtype of the result, which must be one of those two. Paddle 3 takes the sine of an integer too.
Tensor realArgument(const Decomposing& op);
/// The number in a Scalar operand; none if it is computed.
std::optional<double> constantIn(Tensor scalar);
/// A Scalar operand as a 0-D tensor of like's dtype.
Tensor scalarFrom(Tensor scalar, Tensor like);

/// Whether `wide` has every value of `narrow`.
bool holdsAllOf(DType wide, DType narrow);
/// A cast that looks through the casts before it which lose nothing, and that fills a constant anew.
Tensor converted(Tensor x, DType dtype);
/// The shape to which the tensors are broadcast.
Extents commonExtents(const Tensors& tensors);
/// The tensors, each expanded to their common shape.
Tensors broadcastTogether(Tensors tensors);
/// A reduced x in the shape of the op's result, which either has the reduced axes with size 1 or lacks them.
Tensor withAxesOf(const Decomposing& op, Tensor x, const Ints& reducedAxes);

Tensor either(Tensor a, Tensor b);
Tensor isNan(Tensor x);
/// x where it lies between the bounds, and else the nearer bound.
Tensor bounded(Tensor x, double low, double high);
/// The coefficients go from the highest power down, and are at least two.
Tensor polynomial(Tensor x, const Floats& coefficients);
/// log(1 + exp(x)), which does not overflow.
Tensor smoothRelu(Tensor x);
/// x to a constant power, by the cheapest ops that give it.
Tensor raisedTo(Tensor x, double exponent);
/// x multiplied by itself, as `times` multiplies, with few products. The count is positive.
Tensor repeatedProduct(Tensor x, int64_t count, Tensor (*times)(Tensor, Tensor));
/// 0, 1, ... along one of x's axes, in a shape that broadcasts to x's.
Tensor positionsAlong(Tensor x, int axis, DType dtype);

}  // namespace pirbridge::decompositions
