#include <cmath>
#include <limits>
#include <string>

#include "translator/build/masks.h"
#include "translator/build/rounding.h"
#include "translator/forward/rewrites/epilogue.h"

namespace pirbridge::rewrites {
namespace {

/// The kernels compute in float32 what is stored in 16 bits. An absent tensor stays absent.
Tensor inFullPrecision(Tensor x) { return x && x.dtype() != DType::F64 ? cast(x, DType::F32) : x; }

Tensor preciseInput(Lowering& op, std::string_view slot) { return inFullPrecision(op.optionalInput(slot)); }

/// The result as int8 if the op has a quant_scale, and else in the dtype.
Tensor storedAs(Lowering& op, Tensor x, DType dtype) {
  const double factor = op.real("quant_scale");
  const double lowest = op.real("quant_min_bound");
  const double highest = op.real("quant_max_bound");
  const bool roundsToEven = op.integer("quant_round_type") == 0;
  if (factor <= 0) {
    return cast(x, dtype);
  }
  refuseIf(lowest < INT8_MIN || highest > INT8_MAX, "its bounds {} and {} do not fit int8", lowest, highest);
  const Tensor scaled = x * (highest * factor);
  return cast(clip(roundsToEven ? roundedHalfToEven(scaled) : roundedHalfAway(scaled), lowest, highest), DType::I8);
}

/// What a fused norm normalises, with the normalised axes merged into one. The kernels add the bias only together with
/// a residual.
Tensor rowsToNormalize(Lowering& op, double residualFactor) {
  const Tensor x = op.input("x");
  const int64_t axis = op.integer("begin_norm_axis");
  refuseIf(axis < 0 || axis >= x.rank(), "its begin_norm_axis is {}, for {} dims", axis, x.rank());
  const Tensor rows = flatten(inFullPrecision(x), axis);
  const Tensor residual = preciseInput(op, "residual");
  if (!residual) {
    op.ignore("bias");
    op.drop("residual_out");
    return rows;
  }
  const Tensor kept = flatten(residualFactor == 1 ? residual : residual * residualFactor, axis);
  const Tensor sum = plusOptional(rows + kept, preciseInput(op, "bias"));
  op.output("residual_out", cast(reshapeLike(sum, x), x.dtype()));
  return sum;
}

DType dtypeOfActivation(Lowering& op, Tensor x) {
  const std::string name = op.text("compute_dtype");
  if (x.dtype() != DType::I32) {
    return x.dtype();
  }
  refuseIf(name != "fp32" && name != "fp16" && name != "bf16", "its compute_dtype is {}, for integers", quoted(name));
  if (name == "fp32") {
    return DType::F32;
  }
  return name == "fp16" ? DType::F16 : DType::BF16;
}

/// Queries, keys and values are [batch, heads, length, depth]. `allowed` says which keys a query sees, if not all.
Tensor attended(Lowering& op, const Tensors& queriesKeysValues, double factor, Tensor bias, Tensor allowed) {
  Tensor scores = plusOptional(matmul(queriesKeysValues[0] * factor, queriesKeysValues[1], false, true), bias);
  if (allowed) {
    // A finite number, so that a query which sees no key gives no NaN.
    scores = masks::whereElse(allowed, scores, std::numeric_limits<float>::lowest());
  }
  return matmul(op.emit("softmax", {{"x", scores}, {"axis", -1}}), queriesKeysValues[2]);
}

/// Each position of a packed axis, as its sequence and its place in that sequence.
struct PackedPlaces {
  /// Without offsets, there is one sequence.
  PackedPlaces(Builder& builder, const Extent& length, Tensor offsets) : place(arange(builder, length)) {
    if (offsets) {
      const Tensor starts = cast(offsets, DType::I64);
      const Results begun = builder.op(
          "searchsorted", {{"sorted_sequence", starts}, {"values", place}, {"out_int32", false}, {"right", true}});
      sequence = begun.at(0) - 1;
      place = place - gather(starts, sequence);
    }
  }

  Tensor place;
  Tensor sequence;
};

/// [queries, keys]: whether the key does not come after the query.
Tensor isNotAhead(Tensor queryPlaces, Tensor keyPlaces) {
  return binary("greater_equal", unsqueeze(queryPlaces, {1}), keyPlaces);
}

/// Gives each head of the queries its own copy of the keys or values that a group of heads shares.
Tensor repeatedForHeads(Tensor x, int64_t heads) {
  refuseIf(heads < 1 || x.dim(1) < 1 || heads % x.dim(1) != 0, "{} heads of queries cannot share {} heads of keys",
           heads, x.dim(1));
  const int64_t copies = heads / x.dim(1);
  return copies == 1 ? x : flatten(tile(unsqueeze(x, {2}), Ints{1, 1, copies, 1, 1}), 1, 2);
}

/// [batch, 1, 1, 1], from a vector or a column.
Tensor lengthsIn(Lowering& op, std::string_view slot) {
  return reshape(cast(op.input(slot), DType::I64), Ints{-1, 1, 1, 1});
}

}  // namespace

void rms_norm(Lowering& op) {
  const Tensor x = op.input("x");
  const Tensor rows = rowsToNormalize(op, 1);
  const Tensor meanSquare = reduce("mean", unary("square", rows), {-1}, true);
  const Tensor weighted = rows * unary("rsqrt", meanSquare + op.real("epsilon")) * preciseInput(op, "norm_weight");
  op.output("out", storedAs(op, reshapeLike(plusOptional(weighted, preciseInput(op, "norm_bias")), x), x.dtype()));
}

void fused_bias_residual_layernorm(Lowering& op) {
  const Tensor x = op.input("x");
  const Tensor rows = rowsToNormalize(op, op.real("residual_alpha"));
  const Tensor weight = preciseInput(op, "norm_weight");
  const Tensor bias = preciseInput(op, "norm_bias");
  const Tensor normalized = op.emit("layer_norm", {{"x", rows},
                                                   {"scale", weight},
                                                   {"bias", bias},
                                                   {"epsilon", op.real("epsilon")},
                                                   {"begin_norm_axis", rows.rank() - 1}});
  op.output("out", storedAs(op, reshapeLike(normalized, x), x.dtype()));
  if (op.hasInput("residual") && !weight && !bias) {
    // Without weights, the kernel only adds.
    op.output("out", cast(reshapeLike(rows, x), x.dtype()));
    op.drop("residual_out");
  }
}

void fused_bias_act(Lowering& op) {
  const Tensor x = op.input("x");
  const Tensor scales = preciseInput(op, "dequant_scales");
  const Tensor sum = plusOptional(scales ? inFullPrecision(x) * scales : inFullPrecision(x), preciseInput(op, "bias"));
  const std::string method = op.text("act_method");
  Tensor result;
  if (method == "geglu" || method == "swiglu") {
    const Tensors halves = splitEvenly(sum, 2, -1);
    result = (method == "geglu" ? activated(halves[0], "gelu") : unary("silu", halves[0])) * halves[1];
  } else {
    refuseIf(method != "gelu" && method != "relu", "its kernel has no activation {}", quoted(method));
    result = activated(sum, method);
  }
  if (op.hasInput("shift")) {
    result = (result + preciseInput(op, "shift")) * preciseInput(op, "smooth");
  }
  op.output("out", storedAs(op, result, dtypeOfActivation(op, x)));
}

void fused_dropout_add(Lowering& op) { op.output("out", op.run(op.mapped()).at(0) + op.input("y")); }

/// The operands are [batch, length, heads, depth]. With offsets, the batch is 1 and its sequences are packed.
void memory_efficient_attention(Lowering& op) {
  Tensors operands;
  for (const std::string_view slot : {"query", "key", "value"}) {
    operands.push_back(transpose(inFullPrecision(op.inputOfRank(slot, 4)), {0, 2, 1, 3}));
  }
  const PackedPlaces queries(op.builder(), extentOf(operands[0], 2), op.optionalInput("cu_seqlens_q"));
  const PackedPlaces keys(op.builder(), extentOf(operands[1], 2), op.optionalInput("cu_seqlens_k"));
  Tensor allowed = op.flag("causal") ? isNotAhead(queries.place, keys.place) : Tensor();
  if (queries.sequence || keys.sequence) {
    refuseIf(op.hasInput("bias"), "it has both a bias and packed sequences");
    const Tensor isSameSequence = binary("equal", unsqueeze(queries.sequence, {1}), keys.sequence);
    allowed = allowed ? masks::both(allowed, isSameSequence) : isSameSequence;
  }
  double factor = op.real("scale");
  if (factor < 0) {
    refuseIf(operands[0].dim(3) < 1, "the depth of its heads is not known");
    factor = 1 / std::sqrt(static_cast<double>(operands[0].dim(3)));
  }
  const Tensor mixed = attended(op, operands, factor, preciseInput(op, "bias"), allowed);
  op.output("output", cast(transpose(mixed, {0, 2, 1, 3}), op.input("query").dtype()));
}

/// The operands are [batch, heads, length, depth], and padded to the longest sequence.
void variable_length_memory_efficient_attention(Lowering& op) {
  const Tensor query = op.inputOfRank("query", 4);
  Tensors operands = {inFullPrecision(query)};
  for (const std::string_view slot : {"key", "value"}) {
    operands.push_back(repeatedForHeads(inFullPrecision(op.inputOfRank(slot, 4)), query.dim(1)));
  }
  const Extent queryCount = extentOf(query, 2);
  const Extent keyCount = extentOf(operands[1], 2);
  const Tensor queryPlaces = arange(op.builder(), queryCount);
  const Tensor keyPlaces = arange(op.builder(), keyCount);
  const Tensor keyLengths = lengthsIn(op, "kv_seq_lens") + static_cast<double>(op.integer("pre_cache_length"));
  Tensor allowed = binary("less_than", keyPlaces, keyLengths);
  if (op.flag("causal")) {
    allowed = masks::both(allowed, isNotAhead(queryPlaces, keyPlaces));
  }
  Tensor mask = preciseInput(op, "mask");
  if (mask) {
    // It may be made for the longest sequence that the model allows.
    mask = slice(slice(mask, 2, 0, queryCount), 3, 0, keyCount);
  }
  const Tensor mixed = attended(op, operands, op.real("scale"), mask, allowed);
  const Tensor isQuery = binary("less_than", unsqueeze(queryPlaces, {1}), lengthsIn(op, "seq_lens"));
  op.output("out", cast(masks::whereElse(isQuery, mixed, 0), query.dtype()));
}

}  // namespace pirbridge::rewrites
