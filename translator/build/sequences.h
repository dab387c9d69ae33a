#pragma once

// Index arithmetic on sequences that lie one after another along a tensor's first axis. Paddle 3 kept few ops that
// read a LoD, so the LoD is turned into int64 tensors once, and rows are moved by ordinary gathers and scatters.

#include <functional>

#include "translator/build/tensor_ops.h"

namespace pirbridge {

struct Sequences {
  /// The sequences in the last level of x's LoD.
  static Sequences of(Tensor x);
  static Sequences withLengths(Tensor lengths);

  /// For each row, its sequence's element of `values`.
  Tensor perRow(Tensor values) const;
  /// For each sequence, the sum of its rows of x.
  Tensor sums(Tensor x) const;
  /// x as [sequences, width, ...], with `filler` after each sequence's end. The default filler is 0.
  Tensor padded(Tensor x, const Extent& width, Tensor filler = {}) const;
  /// The inverse of padded(), without a LoD.
  Tensor unpadded(Tensor x) const;
  /// The rows of x with each sequence back to front, without a LoD.
  Tensor reversed(Tensor x) const;
  Extent longest() const;

  // One element for each sequence.
  Tensor lengths;
  Tensor starts;
  // One element for each row: its sequence, and its place in that sequence.
  Tensor owners;
  Tensor positions;
};

/// x's first dim as it is at run time, whatever the program declares.
Extent rowCount(Tensor x);
Tensor withoutLod(Tensor x);
/// withLodOf in one op, for a source that is sure to have a LoD.
Tensor withSequencesOf(Tensor x, Tensor source);
/// A [rows, 1] tensor with two levels of LoD: the outer one of `source`, and one from these lengths.
Tensor withInnerLengths(Tensor column, Tensor lengths, Tensor source);
/// x with two levels of LoD: sequences of the `inner` lengths, in groups of the `outer` ones.
Tensor withNestedLengths(Tensor x, Tensor outer, Tensor inner);
/// A bool [lengths, width] that is true before each length.
Tensor lengthMask(Tensor lengths, const Extent& width);

/// The positions that sort a vector, with ties in their order.
Tensor orderOf(Tensor keys);
/// The positions at which a vector is not zero.
Tensor truePositions(Tensor mask);

/// x's rows at an index of any rank, without a LoD.
Tensor takeRows(Tensor x, Tensor index);
/// The gradient of takeRows: a tensor of `count` rows, each the sum of the updates that name it.
Tensor addRows(const Extent& count, Tensor index, Tensor updates);
/// Like takeRows, but `filler` (0 by default) wherever `valid` is false.
Tensor takeValidRows(Tensor x, Tensor index, Tensor valid, Tensor filler = {});
Tensor addValidRows(const Extent& count, Tensor index, Tensor valid, Tensor updates);

struct ScanStep {
  Tensors state;
  /// [sequences, outputWidth].
  Tensor output;
};

/// Emits a while loop over the second axis of `inputs`, which are [sequences, steps, ...]. The body gets the state and
/// one step of each input. The result is [sequences, steps, outputWidth], of the first input's dtype.
Tensor scan(const Tensors& state, const Tensors& inputs, const Extent& outputWidth,
            const std::function<ScanStep(const Tensors& state, const Tensors& step)>& body);

}  // namespace pirbridge
