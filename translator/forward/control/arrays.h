#pragma once

// Paddle 3 writes arrays in place, and passes them out of regions without copying their elements. These keep one
// array's writes from showing in another.

#include "translator/build/call.h"
#include "translator/legacy/program.h"

namespace pirbridge::control {

struct Flow;

inline bool isArray(Tensor tensor) { return tensor && tensor.type().kind == Type::Kind::Array; }
/// The type of an array of such tensors.
Type arrayOf(Type element);

Tensor lengthOf(Tensor array);
Tensor elementAt(Tensor array, Tensor index);
/// Writes in place, into an array that nothing else uses. x must fit the array's type.
Tensor written(Tensor array, Tensor index, Tensor x);
/// Writes in place, into an array that only the translation sees. A blank array takes on x's type.
Tensor collected(Flow& flow, Tensor array, Tensor index, Tensor x);
/// The elements on a new axis.
Tensor stacked(Tensor array, int64_t axis);
/// The elements joined along an axis, in which they may differ.
Tensor concatenated(Flow& flow, const legacy::Op& op, Tensor array, int64_t axis);
/// Element by element; an element that one array lacks counts as zero.
Tensor sumOfArrays(Flow& flow, const Tensors& arrays);

/// `var` may be null.
Tensor copyArray(Flow& flow, Tensor array, const legacy::Var* var);
/// What `op` gives another variable that it copies `source` to. An array is copied only if `source` goes on in use.
Tensor handedOver(Flow& flow, Tensor tensor, const legacy::Var& source, const legacy::Op& op);

/// Zeros in the shape of a tensor, or of each element of an array.
Tensor zerosLike(Flow& flow, Tensor tensor);

}  // namespace pirbridge::control
