// The ops around the recurrent layers of a text recogniser of Paddle 1.

#include "translator/build/masks.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

void im2sequence_as_unfold(Decomposing& op) {
  refuseIf(static_cast<bool>(op["y"]), "its images have sizes of their own");
  const Tensor patches = op.builder().op("unfold", {{"x", op.ofRank("x", 4)},
                                                    {"kernel_sizes", op.attr("kernels")},
                                                    {"strides", op.attr("strides")},
                                                    {"paddings", op.attr("paddings")},
                                                    {"dilations", Ints{1, 1}}});
  op.replace(flatten(transpose(patches, {0, 2, 1}), 0, 1));
}

/// For padded sequences. A product with a mask [sequences, new place, old place] moves the tokens that stay.
void ctc_align_by_masks(Decomposing& op) {
  refuseIf(!op["input_length"], "it tells the sequences apart by a LoD");
  const Tensor tokens = op.ofRank("input", 2);
  const Tensor places = arange(op.builder(), extentOf(tokens, 1), tokens.dtype());
  const auto holds = [&](std::string_view comparison, Tensor x, Tensor y) {
    return cast(binary(comparison, x, y), tokens.dtype());
  };
  Tensor stays = holds("less_than", places, reshape(op["input_length"], Ints{-1, 1})) *
                 masks::indicator("not_equal", tokens, op.real("blank"));
  if (op.flag("merge_repeated")) {
    const Tensor before = concat({fullLike(slice(tokens, 1, 0, 1), -1), tokens}, 1);
    stays = stays * holds("not_equal", tokens, slice(before, 1, 0, -1));
  }
  const Tensor lengths = reduce("sum", stays, {1}, true);
  const Tensor moves = holds("equal", unsqueeze(cumsum(stays, 1) * stays - 1, {1}), unsqueeze(places, {1}));
  const Tensor padding = holds("greater_equal", places, lengths) * op.real("padding_value");
  op.replace({reduce("sum", moves * unsqueeze(tokens, {1}), {2}) + padding, lengths});
}

}  // namespace pirbridge::decompositions
