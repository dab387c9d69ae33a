#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

int64_t blockSideOf(Lowering& op) {
  const int64_t side = op.integer("blocksize");
  refuseIf(side < 1, "its blocksize {} is not positive", side);
  return side;
}

}  // namespace

/// Despite its name, the kernel spreads channels over blocks of pixels, and only then takes the opposite shape.
void space_to_depth(Lowering& op) {
  const Tensor x = op.input("X");
  const int64_t side = blockSideOf(op);
  const Extent area = Extent(side) * side;
  const Extents size = extentsOf(x, 1, 4);
  const Tensor blocks = reshape(x, intList({0, side, side, size[0] / area, size[1], size[2]}));
  const Tensor spread = transpose(blocks, {0, 3, 4, 1, 5, 2});
  op.output("Out", reshape(spread, intList({0, size[0] * area, size[1] / side, size[2] / side})));
}

void space_to_depth_grad(Lowering& op) {
  const int64_t side = blockSideOf(op);
  const Extents size = extentsOf(op.input("X"), 1, 4);
  const Extent planes = size[0] / (Extent(side) * side);
  const Tensor spread = reshape(op.input("Out@GRAD"), intList({0, planes, size[1], side, size[2], side}));
  op.output("X@GRAD", reshape(transpose(spread, {0, 3, 5, 1, 2, 4}), intList({0, size[0], size[1], size[2]})));
}

}  // namespace pirbridge::rewrites
