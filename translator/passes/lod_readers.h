#pragma once

// What the ops that read a LoD compute, given the lengths of the sequences in its place.

#include "translator/build/tensor_ops.h"

namespace pirbridge::lod_readers {

/// `box_clip`, with the image of each row.
Tensor clippedBoxes(const Call& call, Tensor images);
/// `ctc_align`, with the sequence of each row.
Tensor alignedTokens(const Call& call, Tensor sequences);
/// The results of `lstm` or `gru`, for sequences that all have one length.
Tensors recurrentStates(const Call& call, const Extent& sequences, const Extent& steps);

}  // namespace pirbridge::lod_readers
