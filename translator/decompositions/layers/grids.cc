// Sampling grids, and sampling by them.

#include "translator/build/masks.h"
#include "translator/build/rounding.h"
#include "translator/decompositions/grid_sample.h"
#include "translator/decompositions/layers/line.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

using namespace layers;

/// For each point of a grid, a row of the table of pixels, and that row's share of the result.
struct Neighbour {
  Tensor row;
  Tensor weight;
};

/// The pixels that the points read along one axis. They are counted from the frame of zeros around the image.
std::vector<Neighbour> neighboursAlong(const Decomposing& op, Tensor grid, const Extent& dim) {
  const std::string& padding = op.text("padding_mode");
  const Tensor size = masks::numberLike(grid, dim);
  const Tensor coordinates = coordinatesOf(grid, size, op.flag("align_corners"), padding);
  const auto framed = [&](Tensor pixels) {
    return cast(binary("minimum", binary("maximum", pixels, -1.0), size) + 1, DType::I32);
  };
  if (op.text("mode") == "bilinear") {
    const Tensor below = unary("floor", coordinates);
    const Tensor past = coordinates - below;
    return {{framed(below), 1 - past}, {framed(below + 1), past}};
  }
  Tensor pixels = roundedHalfAway(coordinates);
  if (op["x"].rank() == 5) {
    // In a volume, the kernel looks for the edge before it rounds.
    const Tensor isPastStart = binary("greater_equal", coordinates, 0.0);
    pixels = masks::whereElse(masks::both(isPastStart, binary("less_equal", coordinates, size - 1)), pixels, -1);
  }
  return {{framed(pixels), {}}};
}

/// Each of the `outer` neighbours with each of those along the next axis, which has `dim` pixels.
std::vector<Neighbour> crossed(const std::vector<Neighbour>& outer, const std::vector<Neighbour>& inner, Tensor dim) {
  std::vector<Neighbour> all;
  for (const Neighbour& first : outer) {
    const Tensor start = first.row * dim;
    for (const Neighbour& second : inner) {
      all.push_back({start + second.row, first.weight ? first.weight * second.weight : second.weight});
    }
  }
  return all;
}

}  // namespace

/// Gathers from a table that has a row of channels for each pixel of the batch.
void grid_sample_by_gather(Decomposing& op) {
  const Tensor x = op["x"];
  refuseIf(x.rank() != 4 && x.rank() != 5, "its input has rank {}, not 4 or 5", x.rank());
  refuseIf(op.text("mode") != "bilinear" && op.text("mode") != "nearest", "its mode is {}", quoted(op.text("mode")));
  const int axes = x.rank() - 2;
  const Tensor grid = op.ofRank("grid", x.rank());
  const Extents dims = extentsOf(x);
  const Extents size = extentsOf(grid, 1, axes + 1);
  const Tensor points = flatten(grid, 1, axes);
  std::vector<Neighbour> neighbours = {{unsqueeze(arange(op.builder(), dims[0], DType::I32), {1}), {}}};
  for (int axis = 2; axis < x.rank(); ++axis) {
    // A point names the last axis first.
    const auto along = neighboursAlong(op, element(points, 2, x.rank() - 1 - axis), dims[axis]);
    neighbours = crossed(neighbours, along, masks::numberLike(along[0].row, dims[axis] + 2));
  }
  const Tensor framed = pad(x, joined(Ints(4, 0), Ints(2 * size.size(), 1)));
  const Tensor table = flatten(transpose(flatten(framed, 2), {0, 2, 1}), 0, 1);
  Tensor sum;
  for (const Neighbour& neighbour : neighbours) {
    const Tensor pixels = gather(table, flatten(neighbour.row));
    const Tensor term = neighbour.weight ? pixels * reshape(neighbour.weight, Ints{-1, 1}) : pixels;
    sum = sum ? sum + term : term;
  }
  Extents shape = {dims[0], dims[1]};
  shape.insert(shape.end(), size.begin(), size.end());
  op.replace(shaped(transpose(shaped(sum, {dims[0], product(size), dims[1]}), {0, 2, 1}), shape));
}

/// Multiplies the maps by a matrix with a row for each point: its coordinates from the last axis to the first, and 1.
void affine_grid_as_product(Decomposing& op) {
  const Tensor theta = op.ofRank("input", 3);
  const Extents shape = extentsOfOperand(op, "output_shape");
  refuseIf(shape.size() != 4 && shape.size() != 5, "its output shape has neither 4 nor 5 dims");
  Extents size(shape.begin() + 2, shape.end());
  const Extent points = product(size);
  Line rest = Line::counting(op.builder(), points);
  Tensors columns;
  for (auto dim = size.rbegin(); dim != size.rend(); ++dim) {
    const Line count = Line::of(op.builder(), *dim);
    const Line rows = quotient(rest, count);
    const Line fromMiddle = ((rest - (rows * count)) * 2) - (count - 1);
    columns.push_back(
        (fromMiddle / (op.flag("align_corners") ? count - 1 : count)).tensor(op.builder(), theta.dtype()));
    rest = rows;
  }
  columns.push_back(fullLike(columns[0], 1));
  const Tensor mapped = transpose(matmul(theta, stack(columns, 0)), {0, 2, 1});
  size.insert(size.begin(), extentOf(theta, 0));
  size.emplace_back(std::ssize(shape) - 2);
  op.replace(shaped(mapped, size));
}

}  // namespace pirbridge::decompositions
