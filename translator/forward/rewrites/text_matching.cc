// In var_conv_2d and sequence_topk_avg_pooling, X holds one flattened [channels, height, width] image for each pair of
// texts. The heights are the lengths in ROW's LoD, and the widths those in COLUMN's.

#include <algorithm>
#include <array>
#include <limits>

#include "translator/forward/rewrites/sequence.h"

namespace pirbridge::rewrites {
namespace {

/// Bounds the constants and unrolled steps that an attribute can ask for.
constexpr int64_t kLargestSize = 1 << 20;
constexpr int64_t kDeepestTree = 64;

int64_t sizeIn(Lowering& op, std::string_view name, int64_t largest = kLargestSize) {
  const int64_t size = op.integer(name);
  refuseIf(size < 1 || size > largest, "its attribute {} is {}, not between 1 and {}", name, size, largest);
  return size;
}

Tensor times(Tensor x, int64_t factor) { return x * x.builder().full({}, factor, x.dtype()); }

Tensor isWithin(Tensor x, Tensor end) {
  return binary("logical_and", binary("greater_equal", x, 0), binary("less_than", x, end));
}

/// The output pixels of all images, and the window of X under each.
class Windows {
 public:
  explicit Windows(Lowering& op) {
    const Tensor heights = sequencesIn(op, "ROW").lengths;
    const Tensor widths = sequencesIn(op, "COLUMN").lengths;
    const auto strided = [&](Tensor sizes, std::string_view name) {
      const auto stride = static_cast<double>(sizeIn(op, name));
      return binary("floor_divide", sizes + (stride - 1), stride);
    };
    const Tensor outWidths = strided(widths, "StrideW");
    pixels_ = Sequences::withLengths(strided(heights, "StrideH") * outWidths);

    // The axes are the pixel, the channel, and the kernel's row and column.
    const auto perPixel = [&](Tensor values) { return unsqueeze(values, {1, 2, 3}); };
    const auto covered = [&](Tensor place, std::string_view stride, std::string_view kernel, const Ints& shape) {
      const int64_t size = sizeIn(op, kernel);
      const int64_t half = size / 2;
      const Tensor offsets = arange(op.builder(), size) - static_cast<double>(half);
      return perPixel(times(place, sizeIn(op, stride))) + reshape(offsets, shape);
    };
    const Tensor outWidth = pixels_.perRow(outWidths);
    const Tensor ys = covered(binary("floor_divide", pixels_.positions, outWidth), "StrideH", "KernelH", {-1, 1});
    const Tensor xs = covered(binary("remainder", pixels_.positions, outWidth), "StrideW", "KernelW", {-1});
    const Tensor height = perPixel(pixels_.perRow(heights));
    const Tensor width = perPixel(pixels_.perRow(widths));
    const int64_t channelCount = sizeIn(op, "InputChannel");
    const Tensor channels = reshape(arange(op.builder(), channelCount), Ints{-1, 1, 1});
    const Tensor start = perPixel(pixels_.perRow(sequencesIn(op, "X").starts));
    index_ = asMatrix(start + (((channels * height) + ys) * width) + xs, 1);
    const Tensor inside = binary("logical_and", isWithin(ys, height), isWithin(xs, width));
    inside_ = asMatrix(tile(inside, Ints{1, channelCount, 1, 1}), 1);
  }

  /// [pixels, window].
  Tensor from(Tensor x) const { return takeValidRows(flatten(x), index_, inside_); }
  Tensor addedInto(Tensor x, Tensor windows) const {
    return withSequencesOf(reshape(addValidRows(rowCount(flatten(x)), index_, inside_, windows), shapeOf(x)), x);
  }

  /// Where the elements of a [pixels, planes] matrix lie when each image is stored plane after plane.
  Tensor places(const Extent& planes) const {
    Builder& builder = index_.builder();
    const Tensor first = (pixels_.perRow(pixels_.starts) * planes.tensor(builder)) + pixels_.positions;
    return unsqueeze(first, {1}) + (unsqueeze(pixels_.perRow(pixels_.lengths), {1}) * arange(builder, planes));
  }

  Tensor asImages(Tensor matrix) const {
    const Extent planes = extentOf(matrix, 1);
    const Tensor column = unsqueeze(addRows(rowCount(matrix) * planes, places(planes), matrix), {1});
    return withLodLengths(column, pixels_.lengths * planes.tensor(matrix.builder()));
  }

 private:
  Sequences pixels_;
  Tensor index_;
  Tensor inside_;
};

Tensor filterMatrix(Lowering& op) { return reshape(op.input("W"), Ints{sizeIn(op, "OutputChannel"), -1}); }

/// One line of pixels for each row of ROW and each channel.
struct Lines {
  /// [rows, channels, 1]: where each begins in X.
  Tensor starts;
  /// [rows, 1, 1].
  Tensor widths;
};

Lines linesOf(Lowering& op) {
  const Sequences rows = sequencesIn(op, "ROW");
  const auto perRow = [&](Tensor values) { return unsqueeze(rows.perRow(values), {1, 2}); };
  const Tensor widths = perRow(sequencesIn(op, "COLUMN").lengths);
  const Tensor channels = unsqueeze(arange(op.builder(), sizeIn(op, "channel_num")), {1});
  const Tensor line = (perRow(rows.lengths) * channels) + unsqueeze(rows.positions, {1, 2});
  return {perRow(sequencesIn(op, "X").starts) + (line * widths), widths};
}

struct Averaging {
  /// Each k of `topks`.
  Tensor counts;
  /// [each k, the largest k]: a row sums the first k values.
  Tensor firsts;
};

Averaging averagingOf(Lowering& op, DType dtype) {
  const Ints counts = op.ints("topks");
  const auto isValid = [&](int64_t count) { return count >= 1 && count <= counts.back(); };
  refuseIf(counts.empty() || !std::ranges::all_of(counts, isValid),
           "its topks must be positive and end at the largest");
  const Tensor sizes = op.builder().constant({std::ssize(counts)}, counts, DType::I64);
  return {cast(sizes, dtype), cast(lengthMask(sizes, counts.back()), dtype)};
}

/// Three [trees, nodes, nodes] tensors that weigh each node's descendants by how far left, right and up they are.
std::array<Tensor, 3> patchWeights(Lowering& op) {
  const Tensor features = op.input("NodesVector");
  const Tensor edges = cast(op.input("EdgeSet"), DType::I64);
  expect(features.rank() == 3 && edges.rank() == 3, "NodesVector and EdgeSet must have rank 3");
  const auto asNumber = [&](Tensor x) { return cast(x, features.dtype()); };
  // Nodes are numbered from 1, and the list of edges ends at the first that holds a 0.
  const Tensor nodes = arange(op.builder(), extentOf(features, 1)) + 1;
  const Tensor isEdge = cast(reduce("all", binary("not_equal", edges, 0), {2}, true), DType::I64);
  const Tensor isListed = asNumber(binary("equal", cumsum(1 - isEdge, 1), 0));
  const Tensor parents = asNumber(binary("equal", slice(edges, 2, 0, 1), nodes)) * isListed;
  const Tensor children = asNumber(binary("equal", slice(edges, 2, 1, 2), nodes));

  // For each edge, how far along its siblings the child stands; an only child is in the middle.
  const Tensor elder = reduce("sum", cumsum(parents, 1, true) * parents, {2}, true);
  const Tensor others = reduce("sum", reduce("sum", parents, {1}, true) * parents, {2}, true) - 1;
  const Tensor along = (elder / binary("maximum", others, 1)) + (asNumber(binary("equal", others, 0)) * 0.5);
  const Tensor adjacent = matmul(parents, children, true);
  const Tensor adjacentAlong = matmul(parents, children * along, true);

  const Tensor exists = binary("less_equal", nodes, reduce("sum", isEdge, {1}, true) + 1);
  Tensor reached = asNumber(binary("logical_and", exists, binary("equal", unsqueeze(nodes, {1}), nodes)));
  Tensor left = fullLike(reached, 0);
  Tensor right = left;
  Tensor top = reached;
  const int64_t maxDepth = sizeIn(op, "max_depth", kDeepestTree);
  for (int64_t depth = 1; depth < maxDepth; ++depth) {
    const double down = static_cast<double>(depth) / static_cast<double>(maxDepth);
    const Tensor leftward = matmul(reached, adjacentAlong) * down;
    reached = matmul(reached, adjacent);
    left = left + leftward;
    right = right + ((reached - leftward) * down);
    top = top + (reached * (1 - down));
  }
  return {left, right, top};
}

/// [trees, nodes, 3 * features], with the three weightings of each feature side by side.
Tensor patchesOf(const std::array<Tensor, 3>& weights, Tensor features, bool transposed) {
  Tensors parts(weights.size());
  std::ranges::transform(weights, parts.begin(), [&](Tensor weight) { return matmul(weight, features, transposed); });
  return flatten(stack(parts, 3), 2, 3);
}

}  // namespace

void var_conv_2d(Lowering& op) {
  const Windows windows(op);
  const Tensor columns = windows.from(op.input("X"));
  op.output("Out", windows.asImages(matmul(columns, filterMatrix(op), false, true)));
  op.output("Col", windows.asImages(columns));
}

void var_conv_2d_grad(Lowering& op) {
  const Windows windows(op);
  const Tensor x = op.input("X");
  const Tensor filter = filterMatrix(op);
  const Tensor incoming = takeRows(flatten(op.input("Out@GRAD")), windows.places(filter.dim(0)));
  op.output("X@GRAD", windows.addedInto(x, matmul(incoming, filter)));
  op.output("W@GRAD", reshapeLike(matmul(incoming, windows.from(x), true), op.input("W")));
}

void sequence_topk_avg_pooling(Lowering& op) {
  Builder& builder = op.builder();
  const Tensor x = flatten(op.input("X"));
  const Lines lines = linesOf(op);
  const Averaging averaging = averagingOf(op, x.dtype());
  const int64_t most = averaging.firsts.dim(1);

  const Tensor widest = binary("maximum", reduce("max", lines.widths, {}), static_cast<double>(most));
  const Tensor columns = arange(builder, Extent(widest));
  const Tensor lowest = builder.full({1}, -std::numeric_limits<double>::infinity(), x.dtype());
  const Tensor padded = takeValidRows(x, lines.starts + columns, binary("less_than", columns, lines.widths), lowest);
  // Of equal values the first is taken, which decides where the gradient goes.
  const Results sorted = op.emit("argsort", {{"x", padded}, {"axis", -1}, {"descending", true}, {"stable", true}});
  const Tensor best = slice(sorted["indices"], 2, 0, most);
  const Tensor isFound = binary("less_than", best, lines.widths);

  const Tensor sums = matmul(takeValidRows(x, lines.starts + best, isFound), averaging.firsts, false, true);
  op.output("Out", withSequencesOf(asMatrix(sums / averaging.counts, 1), op.input("ROW")));
  op.output("pos", cast(flatten(((best + 1) * cast(isFound, DType::I64)) - 1), DType::I32));
}

void sequence_topk_avg_pooling_grad(Lowering& op) {
  const Tensor x = op.input("X");
  const Averaging averaging = averagingOf(op, x.dtype());
  const int64_t channels = sizeIn(op, "channel_num");
  const Tensor best = cast(reshape(op.input("pos"), Ints{-1, channels, averaging.firsts.dim(1)}), DType::I64);
  const Tensor incoming = reshape(op.input("Out@GRAD"), Ints{-1, channels, averaging.counts.dim(0)});
  const Tensor added = addValidRows(rowCount(flatten(x)), linesOf(op).starts + best, binary("greater_equal", best, 0),
                                    matmul(incoming / averaging.counts, averaging.firsts));
  op.output("X@GRAD", withSequencesOf(reshape(added, shapeOf(x)), x));
}

void tree_conv(Lowering& op) {
  const Tensor filter = op.input("Filter");
  expect(filter.rank() == 4, "Filter has rank {}, not 4", filter.rank());
  const Tensor out = matmul(patchesOf(patchWeights(op), op.input("NodesVector"), false), asMatrix(filter, 2));
  op.output("Out", reshape(out, intList({0, 0, extentOf(filter, 2), extentOf(filter, 3)})));
}

void tree_conv_grad(Lowering& op) {
  const Tensor filter = op.input("Filter");
  const std::array<Tensor, 3> weights = patchWeights(op);
  const Tensor incoming = flatten(op.input("Out@GRAD"), 2, 3);
  const Tensor patches = patchesOf(weights, op.input("NodesVector"), false);
  op.output("Filter@GRAD", reshapeLike(matmul(asMatrix(patches, 2), asMatrix(incoming, 2), true), filter));
  // The legacy kernel pairs these with the filter in this order, which is the true gradient only for one output.
  op.output("NodesVector@GRAD", matmul(patchesOf(weights, incoming, true), asMatrix(filter, 1), false, true));
}

}  // namespace pirbridge::rewrites
