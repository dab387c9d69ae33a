// Ops that make a tensor from numbers and shapes.

#include <algorithm>
#include <array>
#include <cmath>

#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

/// The most elements that are written into the program as a constant.
constexpr int64_t kMostListed = 65'536;

/// Evenly spaced numbers. Like Paddle, it counts the second half back from the end, so that both ends are exact.
Tensor evenlySpaced(Decomposing& op, const Extent& count, DType dtype) {
  Builder& builder = op.builder();
  const Tensor start = scalarOperand(op, "start", dtype);
  const Tensor stop = scalarOperand(op, "stop", dtype);
  const DType real = isFloating(dtype) ? dtype : DType::F32;
  const Tensor span = cast(stop - start, real);
  const Tensor gaps = cast(larger(builder, count - 1, 1).tensor(builder), real);
  const Tensor steps = arange(builder, count);
  const Tensor rising = ((cast(steps, real) * span) / gaps) + cast(start, real);
  const Tensor falling = cast(stop, real) - ((cast(backwards(builder, count), real) * span) / gaps);
  return overlay(with("less_than", steps, larger(builder, count / 2, 1)), rising, falling);
}

}  // namespace

/// For `full_like` and `fill`.
void full_like_by_shape(Decomposing& op) {
  const Extents shape = extentsOf(op["x"]);
  const Tensor value = scalarOperand(op, "value", op.resultType().dtype);
  const pir::Op* constant = Decomposing::makerOf(value, "full");
  op.replace(constant != nullptr ? full(op.builder(), shape, constant->attr("value"), value.dtype())
                                 : spread(value, shape));
}

void full_with_batch_size(Decomposing& op) {
  const Extents given = extentsIn(op.attr("shape"));
  const int axis = normalAxis(op.integer("output_dim_idx"), static_cast<int>(given.size()));
  refuseIf(op["input"].value().hasLod, "it counts the sequences of a LoD");
  const Extents shape = replaced(given, axis, axis + 1, {extentOf(op["input"], op.integer("input_dim_idx"))});
  op.replace(full(op.builder(), shape, op.attr("value"), op.resultType().dtype));
}

void empty_as_zeros(Decomposing& op) {
  op.replace(full(op.builder(), extentsInOperand(op, "shape"), 0, op.resultType().dtype));
}

void increment_by_add(Decomposing& op) {
  const Tensor x = op["x"];
  op.replace(binary("add", x, isFloating(x.dtype()) ? op.real("value") : std::trunc(op.real("value"))));
}

void eye_by_comparison(Decomposing& op) {
  const Extent rows = extentInOperand(op, "num_rows");
  const Extent columns = extentInOperand(op, "num_columns");
  const Tensor row = arange(op.builder(), ifEqual(columns, -1, rows, columns));
  op.replace(cast(binary("equal", alongAxis(arange(op.builder(), rows), 0, 2), row), op.resultType().dtype));
}

/// Where the bounds are constants, and the elements are few.
void arange_as_constant(Decomposing& op) {
  const DType dtype = op.resultType().dtype;
  const auto number = [&](std::string_view name) {
    const pir::Op* constant = Decomposing::makerOf(scalarOperand(op, name, dtype), "full");
    refuseIf(constant == nullptr, "its {} is computed", name);
    const double value = constant->attr("value").asFloat();
    return dtype == DType::F32 ? static_cast<float>(value) : value;
  };
  const double start = number("start");
  const double step = number("step");
  const int64_t count = product(op.resultType().dims);
  refuseIf(count <= 0 || count > kMostListed || !(std::abs(start) + std::abs(step) < kMaxDim),
           "it is too large to list");
  Floats values = {start};
  while (std::ssize(values) < count) {
    values.push_back(dtype == DType::F32 ? static_cast<float>(values.back() + step) : values.back() + step);
  }
  op.replace(op.builder().constant({count}, values, dtype));
}

/// Leaves only the form that counts in int64, from 0 and in steps of 1.
void arange_from_zero(Decomposing& op) {
  const DType dtype = op.resultType().dtype;
  const auto isWide = [&](std::string_view name) { return op[name].dtype() == DType::I64; };
  if (dtype == DType::I64 && std::ranges::all_of(std::array{"start", "end", "step"}, isWide) &&
      op.intsIn("start") == Ints{0} && op.intsIn("step") == Ints{1}) {
    return;
  }
  const Tensor start = scalarOperand(op, "start", dtype);
  const Tensor step = scalarOperand(op, "step", dtype);
  const Tensor span = scalarOperand(op, "end", dtype) - start;
  Extent count = product(op.resultType().dims);
  if (!allKnown(op.resultType().dims) && isFloating(dtype)) {
    count = Extent(cast(unary("ceil", unary("abs", span / step)), DType::I64));
  } else if (!allKnown(op.resultType().dims)) {
    const auto size = [&](Tensor number) { return larger(op.builder(), Extent(number), Extent(0) - Extent(number)); };
    count = (size(span) + size(step) - 1) / size(step);
  }
  op.replace((cast(arange(op.builder(), count), dtype) * step) + start);
}

void linspace_by_arange(Decomposing& op) {
  const DType dtype = op.resultType().dtype;
  const Tensor numbers = evenlySpaced(op, extentInOperand(op, "number"), dtype);
  op.replace(cast(numbers, dtype));
}

void logspace_by_power(Decomposing& op) {
  const DType dtype = op.resultType().dtype;
  refuseIf(!isFloating(dtype), "its integers depend on how a power is rounded");
  const Tensor exponents = evenlySpaced(op, extentInOperand(op, "num"), dtype);
  op.replace(
      binary("elementwise_pow", expandLike(withRank(scalarOperand(op, "base", dtype), 1), exponents), exponents));
}

/// For `tril_indices` and `triu_indices`.
void triangle_indices_as_constant(Decomposing& op) {
  const bool isLower = op.name() == "tril_indices";
  const int64_t rows = op.integer(isLower ? "rows" : "row");
  const int64_t columns = op.integer(isLower ? "cols" : "col");
  refuseIf(rows <= 0 || columns <= 0 || rows * columns > kMostListed, "it has {} by {} elements", rows, columns);
  Ints downs;
  Ints acrosses;
  for (int64_t cell = 0; cell < rows * columns; ++cell) {
    const int64_t above = (cell % columns) - (cell / columns) - op.integer("offset");
    if (isLower ? above <= 0 : above >= 0) {
      downs.push_back(cell / columns);
      acrosses.push_back(cell % columns);
    }
  }
  op.replace(op.builder().constant({2, std::ssize(downs)}, joined(downs, acrosses), op.resultType().dtype));
}

void one_hot_by_comparison(Decomposing& op) {
  const Tensor classes = arange(op.builder(), extentInOperand(op, "num_classes"));
  const Tensor column = shaped(op["x"], replaced({1}, 0, 0, extentsOf(op["x"])));
  op.replace(cast(binary("equal", cast(column, DType::I64), classes), op.resultType().dtype));
}

void sequence_mask_by_comparison(Decomposing& op) {
  const Tensor lengths = cast(op["x"], isFloating(op["x"].dtype()) ? op["x"].dtype() : DType::I64);
  Extent width = extentInOperand(op, "max_len");
  if (!width.isStatic() || width.value() < 0) {
    width = ifEqual(larger(op.builder(), width, -1), -1, Extent(reduce("max", lengths, {})), width);
  }
  const Tensor column = shaped(lengths, replaced({1}, 0, 0, extentsOf(lengths)));
  const Tensor steps = cast(arange(op.builder(), width), lengths.dtype());
  op.replace(cast(binary("greater_than", column, steps), op.resultType().dtype));
}

void shard_index_by_comparison(Decomposing& op) {
  const Extent size = (Extent(op.integer("index_num")) + op.integer("nshards") - 1) / op.integer("nshards");
  const Tensor local = with("subtract", cast(op["input"], DType::I64), size * op.integer("shard_id"));
  const Tensor ignored = Extent(op.integer("ignore_value")).tensor(op.builder());
  op.replace(cast(keptOr(isWithin(local, size), local, ignored), op.resultType().dtype));
}

}  // namespace pirbridge::decompositions
