// Ops that read a tensor at indices.

#include <algorithm>

#include "translator/build/masks.h"
#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

/// Where the index is 0-D or a column.
void gather_by_vector(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor index = op["index"];
  if (index.rank() != 1) {
    op.replace(pick(x, index.rank() == 0 ? index : asVector(index), axisOperand(op, x.rank())));
  }
}

void gather_along_first_axis(Decomposing& op) {
  const int axis = axisOperand(op, op["x"].rank());
  if (axis != 0 && op["index"].rank() == 1) {
    op.replace(withAxisMoved(gather(withAxisMoved(op["x"], axis, 0), op["index"]), 0, axis));
  }
}

void index_select_as_gather(Decomposing& op) { op.replace(gather(op["x"], asVector(op["index"]), op.integer("axis"))); }

void gather_nd_by_rows(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor index = op["index"];
  const Tensor rows = rowsAtCoordinates(op, x, index);
  const int axes = static_cast<int>(index.dim(-1));
  const Tensor picked = gather(asRows(x, axes), rows);
  op.replace(shaped(picked, replaced(extentsOf(x), 0, axes, extentsOf(index, 0, index.rank() - 1))));
}

void take_along_axis_by_gather(Decomposing& op) {
  const Tensor x = op["arr"];
  const int axis = normalAxis(op.integer("axis"), x.rank());
  op.replace(pickAlongAxis(x, fromStart(op, op["indices"], extentOf(x, axis)), axis));
}

void index_sample_by_gather(Decomposing& op) {
  op.replace(pickAlongAxis(op.ofRank("x", 2), cast(op["index"], DType::I64), 1));
}

void embedding_by_gather(Decomposing& op) {
  const Tensor weight = op.ofRank("weight", 2);
  const Tensor ids = cast(asVector(op["x"]), DType::I64);
  const int64_t padding = op.integer("padding_idx");
  Tensor rows;
  if (padding == -1) {
    rows = gather(weight, ids);
  } else {
    // The padding may lie outside the table.
    const Tensor isPadding = with("equal", ids, padding);
    rows = gather(weight, overlay(isPadding, scalarLike(ids, 0), ids));
    rows = overlay(alongAxis(isPadding, 0, 2), scalarLike(rows, 0), rows);
  }
  op.replace(shaped(rows, replaced(extentsOf(weight), 0, 1, extentsOf(op["x"]))));
}

void multiplex_by_gather(Decomposing& op) {
  const Tensors candidates = op.builder().separate(op["inputs"]);
  refuseIf(candidates.empty(), "it has no input");
  const Tensor choices = cast(asVector(op["index"]), DType::I64);
  const Tensor rows = times(choices, extentOf(candidates.front(), 0)) + arange(op.builder(), extentOf(choices, 0));
  op.replace(gather(concat(candidates, 0), rows));
}

void repeat_interleave_by_gather(Decomposing& op) {
  const Tensor x = op["x"];
  const int64_t repeats = op.integer("repeats");
  refuseIf(repeats <= 0, "it repeats {} times", repeats);
  const Tensor all = arange(op.builder(), extentOf(x, op.integer("axis")) * repeats);
  op.replace(gather(x, with("floor_divide", all, repeats), op.integer("axis")));
}

/// The source of each slice is the number of runs that end at or before it.
void repeat_interleave_by_counts(Decomposing& op) {
  const Tensor counts = cast(asVector(op["repeats"]), DType::I64);
  const Extent total(reduce("sum", counts, {}));
  const Tensor endsHere = masks::sumByBin(fullLike(counts, 1), cumsum(counts, 0), total + 1);
  op.replace(gather(op["x"], slice(cumsum(endsHere, 0), 0, 0, -1), op.integer("axis")));
}

void frame_by_gather(Decomposing& op) {
  const Tensor x = op["x"];
  const bool isLast = op.integer("axis") != 0;
  const int axis = isLast ? normalAxis(-1, x.rank()) : 0;
  const int64_t length = op.integer("frame_length");
  const Extent count = ((extentOf(x, axis) - length) / op.integer("hop_length")) + 1;
  const Tensor starts = alongAxis(times(arange(op.builder(), count), op.integer("hop_length")), isLast ? 1 : 0, 2);
  op.replace(pick(x, starts + alongAxis(arange(op.builder(), length), isLast ? 0 : 1, 2), axis));
}

void masked_select_by_gather(Decomposing& op) {
  const Extents shape = commonShape({op["x"], op["mask"]});
  const Tensor positions = truePositions(spread(op["mask"], shape));
  op.replace(gather(asVector(spread(op["x"], shape)), positions));
}

/// Each element first points to its parent one step before. Every round doubles the steps that a pointer spans, until
/// all lead from the last step.
void gather_tree_by_doubling(Decomposing& op) {
  Builder& builder = op.builder();
  const Tensor ids = op.ofRank("ids", 3);
  const Extents shape = extentsOf(ids);
  const Extent width = shape[1] * shape[2];
  const Tensor parents = cast(op.ofRank("parents", 3), DType::I64);
  const Tensor own = arange(builder, width);
  const Tensor firstBeams = alongAxis(times(arange(builder, shape[1]), shape[2]), 1, 3);
  // Row t maps the beams of step t + 1 to those of step t, and the last row keeps them.
  const Tensor links = concat({asRows(parents + firstBeams, 1), alongAxis(own, 1, 2)}, 0);
  const Tensor steps = arange(builder, shape[0]);
  const Tensor rowStarts = alongAxis(times(steps, width), 0, 2);
  Tensor beams = gather(links, plus(steps, 1));
  for (const int64_t span : doublingSteps(ids.dim(0))) {
    const Tensor later = gather(beams, with("minimum", plus(steps, std::min(span, kToEnd / 2)), shape[0] - 1));
    beams = pick(asVector(beams), later + rowStarts);
  }
  op.replace(shaped(gather(asVector(ids), asVector(beams + rowStarts)), shape));
}

}  // namespace pirbridge::decompositions
