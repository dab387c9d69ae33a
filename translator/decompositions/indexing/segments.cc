// Ops that reduce the rows which share an index: segments, messages in a graph, and bins.

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/decompositions/indexing/rows.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

/// `kind` is SUM, MEAN, MAX or MIN. A row that nothing is sent to is 0.
Tensor pooledAt(std::string_view kind, Tensor ids, Tensor x, const Extent& rows) {
  const Tensor positions = cast(asVector(ids), DType::I64);
  const Tensor updates = asRows(x, 1);
  const Extents shape = replaced(extentsOf(x), 0, 1, {rows});
  const Tensor zeros = full(x.builder(), {rows, extentOf(updates, 1)}, 0, x.dtype());
  if (kind == "SUM") {
    return shaped(rowsAdded(zeros, positions, updates), shape);
  }
  const Tensor counts = updatesPerRow(positions, rows, DType::F32);
  if (kind == "MEAN") {
    return shaped(rowsAdded(zeros, positions, updates) / cast(binary("maximum", counts, 1), x.dtype()), shape);
  }
  refuseIf(kind != "MAX" && kind != "MIN", "it reduces by {}", kind);
  const Tensor extremes = reducedByPairs(kind == "MAX" ? "max" : "min", positions, updates, rows);
  return shaped(overlay(binary("greater_than", counts, 0), extremes, zeros), shape);
}

/// Joins two tensors that have a row for each edge. Their other axes are broadcast.
Tensor messageOf(const Decomposing& op, Tensor x, Tensor y) {
  const std::string& kind = op.text("message_op");
  refuseIf(kind != "ADD" && kind != "MUL", "its messages are made by {}", kind);
  const int rank = std::max(x.rank(), y.rank());
  const auto aligned = [&](Tensor rows) {
    return shaped(rows, replaced(extentsOf(rows), 1, 1, Extents(rank - rows.rank(), 1)));
  };
  const Tensor left = aligned(x);
  return binary(kind == "ADD" ? "add" : "multiply", left, aligned(y));
}

}  // namespace

void segment_pool_by_rows(Decomposing& op) {
  const Tensor ids = asVector(op["segment_ids"]);
  op.replace(pooledAt(op.text("pooltype"), ids, op["x"], Extent(element(ids, 0, -1)) + 1));
}

/// For `send_u_recv` and `send_ue_recv`.
void send_and_receive_by_rows(Decomposing& op) {
  const Extents sizes = extentsInOperand(op, "out_size");
  refuseIf(sizes.size() != 1, "it has {} sizes", sizes.size());
  const Extent rows = ifEqual(larger(op.builder(), sizes.front(), 0), 0, extentOf(op["x"], 0), sizes.front());
  const Tensor sent = gather(op["x"], asVector(op["src_index"]));
  op.replace(
      pooledAt(op.text("reduce_op"), op["dst_index"], op.takes("y") ? messageOf(op, sent, op["y"]) : sent, rows));
}

void send_uv_by_gather(Decomposing& op) {
  const Tensor sent = gather(op["x"], asVector(op["src_index"]));
  op.replace(messageOf(op, sent, gather(op["y"], asVector(op["dst_index"]))));
}

void bincount_by_rows(Decomposing& op) {
  const Tensor x = op.ofRank("x", 1);
  const DType dtype = op.resultType().dtype;
  const Extent bins = larger(op.builder(), Extent(reduce("max", x, {})) + 1, extentInOperand(op, "minlength"));
  op.replace(pooledAt("SUM", x, op["weights"] ? cast(op["weights"], dtype) : fullLike(x, 1, dtype), bins));
}

void histogram_by_rows(Decomposing& op) {
  const Tensor x = asVector(op["input"]);
  const bool isReal = isFloating(x.dtype());
  const double givenLow = isReal ? op.real("min") : std::trunc(op.real("min"));
  const double givenHigh = isReal ? op.real("max") : std::trunc(op.real("max"));
  Tensor low = scalarLike(x, givenLow);
  Tensor high = scalarLike(x, givenHigh);
  if (givenLow == givenHigh) {
    low = reduce("min", x, {});
    high = reduce("max", x, {});
    const Tensor margin = cast(binary("greater_equal", low, high), x.dtype());
    low = low - margin;
    high = high + margin;
  }
  const Tensor range = high - low;
  const int64_t bins = op.integer("bins");
  const Tensor isCounted = binary("logical_and", binary("greater_equal", x, low), binary("less_equal", x, high));
  const Tensor scaled = binary("multiply", keptOr(isCounted, x, low) - low, static_cast<double>(bins));
  const Tensor places = isReal ? unary("floor", scaled / range) : binary("floor_divide", scaled, range);
  const DType dtype = op.resultType().dtype;
  const Tensor weights = op["weight"] ? cast(asVector(op["weight"]), dtype) : fullLike(x, 1, dtype);
  const Tensor counted = keptOr(isCounted, weights, scalarLike(weights, 0));
  const Tensor sums = pooledAt("SUM", clamped(cast(places, DType::I64), bins), counted, bins);
  op.replace(op.flag("density") ? (sums * static_cast<double>(bins)) / (cast(range, dtype) * reduce("sum", sums, {}))
                                : sums);
}

void overlap_add_by_rows(Decomposing& op) {
  const bool isLast = op.integer("axis") != 0;
  Tensor x = op["x"];
  refuseIf(x.rank() < 2, "its input has no frames");
  const int last = x.rank() - 1;
  x = isLast ? withAxisMoved(withAxisMoved(x, last - 1, 0), last, 0) : x;
  const Extents shape = extentsOf(x);
  const int64_t hop = op.integer("hop_length");
  const Tensor starts = alongAxis(times(arange(op.builder(), shape[0]), hop), 0, 2);
  const Tensor samples = shaped(x, replaced(shape, 0, 2, {shape[0] * shape[1]}));
  const Tensor sums =
      pooledAt("SUM", starts + arange(op.builder(), shape[1]), samples, ((shape[0] - 1) * hop) + shape[1]);
  op.replace(isLast ? withAxisMoved(sums, 0, last - 1) : sums);
}

}  // namespace pirbridge::decompositions
