#include <cmath>
#include <string>

#include "translator/forward/rewrites/epilogue.h"

namespace pirbridge::rewrites {
namespace {

/// Normalises over the axes from `axis` on, which by default is only the last.
Tensor layerNormed(Tensor x, Tensor scale, Tensor bias, double epsilon, int64_t axis = -1) {
  const int first = normalAxis(axis, x.rank());
  return x.builder().op("layer_norm",
                        {{"x", x}, {"scale", scale}, {"bias", bias}, {"epsilon", epsilon}, {"begin_norm_axis", first}});
}

/// Applies a layer norm with the slots PREFIXScale and PREFIXBias. A block has two norms, of which only one applies.
Tensor normedIf(bool applies, Lowering& op, Tensor x, const std::string& prefix, std::string_view epsilonName) {
  const Tensor scale = op.optionalInput(prefix + "Scale");
  const Tensor bias = op.optionalInput(prefix + "Bias");
  const double epsilon = op.real(epsilonName);
  return applies ? layerNormed(x, scale, bias, epsilon) : x;
}

/// Applies the dropout that the attributes beginning with `prefix` describe.
Tensor droppedOut(Lowering& op, Tensor x, const std::string& prefix) {
  const std::string mode = op.text(prefix + "_implementation");
  Call call = op.builder().call("dropout", {{"x", x},
                                            {"p", op.real(prefix + "_rate")},
                                            {"is_test", op.flag("is_test")},
                                            {"mode", mode},
                                            {"seed", op.integer(prefix + "_seed")},
                                            {"fix_seed", op.flag(prefix + "_fix_seed")}});
  return op.flag("is_test") && mode == "upscale_in_train" ? x : op.run(std::move(call)).at(0);
}

/// Queries, keys and values, each [batch, heads, length, depth].
struct Heads {
  /// From [batch, length, 3, heads, depth].
  explicit Heads(Tensor packed) {
    const Tensor parts = transpose(packed, {2, 0, 3, 1, 4});
    queries = element(parts, 0, 0);
    keys = element(parts, 0, 1);
    values = element(parts, 0, 2);
  }

  Tensor weights(double factor, Tensor mask) const {
    const Tensor scores = plusOptional(matmul(queries * factor, keys, false, true), mask);
    return scores.builder().op("softmax", {{"x", scores}, {"axis", -1}});
  }

  /// [batch, length, heads, depth].
  Tensor mix(Tensor weighting) const { return transpose(matmul(weighting, values), {0, 2, 1, 3}); }

  Tensor queries;
  Tensor keys;
  Tensor values;
};

Heads splitHeads(Tensor projected, Tensor bias, int64_t count) {
  refuseIf(count < 1, "its number of heads, {}, is not positive", count);
  const int64_t depth = divideDims(projected.dim(-1), multiplyDims(3, count));
  return Heads(reshape(bias ? projected + flatten(bias) : projected, Ints{0, 0, 3, count, depth}));
}

/// The weight is [width, 3 * width] if it is transposed, and else [3, heads, depth, width].
Heads projectHeads(Lowering& op, Tensor x) {
  const Tensor weight = op.input("QKVW");
  const Tensor bias = op.optionalInput("QKVBias");
  const int64_t stated = op.integer("num_heads");
  return op.flag("transpose_qkv_wb") ? splitHeads(matmul(x, weight), bias, stated)
                                     : splitHeads(matmul(x, flatten(weight, 0, 2), false, true), bias, weight.dim(1));
}

}  // namespace

void fused_attention(Lowering& op) {
  const Tensor x = op.input("X");
  const bool normsFirst = op.flag("pre_layer_norm");
  Heads heads = projectHeads(op, normedIf(normsFirst, op, x, "Ln", "epsilon"));
  if (const Tensor cache = op.optionalInput("CacheKV")) {
    heads.keys = concat({element(cache, 0, 0), heads.keys}, 2);
    heads.values = concat({element(cache, 0, 1), heads.values}, 2);
    op.output("CacheKVOut", stack({heads.keys, heads.values}, 0));
  }
  const int64_t depth = heads.queries.dim(-1);
  refuseIf(depth < 1, "the depth of its heads is not known");
  const Tensor weights = heads.weights(1 / std::sqrt(static_cast<double>(depth)), op.optionalInput("SrcMask"));
  const Tensor mixed = flatten(heads.mix(droppedOut(op, weights, "attn_dropout")), 2);
  const Tensor projected = plusOptional(matmul(mixed, op.input("OutLinearW")), op.optionalInput("OutLinearBias"));
  const Tensor sum = plusOptional(droppedOut(op, projected, "dropout"), op.flag("add_residual") ? x : Tensor());
  op.output("Y", normedIf(!normsFirst, op, sum, "Ln2", "ln_epsilon"));
}

void fused_feedforward(Lowering& op) {
  const Tensor x = op.input("X");
  const bool normsFirst = op.flag("pre_layer_norm");
  const auto linear = [&](Tensor input, const std::string& prefix) {
    return plusOptional(matmul(input, op.input(prefix + "Weight")), op.optionalInput(prefix + "Bias"));
  };
  const Tensor widened = linear(normedIf(normsFirst, op, x, "Ln1", "ln1_epsilon"), "Linear1");
  const Tensor hidden = droppedOut(op, activated(widened, op.text("act_method")), "dropout1");
  const Tensor narrowed = droppedOut(op, linear(hidden, "Linear2"), "dropout2");
  const Tensor sum = plusOptional(narrowed, op.flag("add_residual") ? x : Tensor());
  op.output("Out", normedIf(!normsFirst, op, sum, "Ln2", "ln2_epsilon"));
}

void fused_bias_dropout_residual_layer_norm(Lowering& op) {
  const Tensor branch = droppedOut(op, plusOptional(op.input("X"), op.optionalInput("Bias")), "dropout");
  op.output("Y", normedIf(true, op, branch + op.input("Residual"), "Ln", "ln_epsilon"));
}

void skip_layernorm(Lowering& op) {
  op.output("Out", normedIf(true, op, op.input("X") + op.input("Y"), "", "epsilon"));
}

void fused_fc_elementwise_layernorm(Lowering& op) {
  const Tensor plain = matmul(flatten(op.input("X"), op.integer("x_num_col_dims")), op.input("W"));
  const Tensor projected = activated(plusOptional(plain, op.optionalInput("Bias0")), op.text("activation_type"));
  op.output("Out", layerNormed(projected + op.input("Y"), op.optionalInput("Scale"), op.optionalInput("Bias1"),
                               op.real("epsilon"), op.integer("begin_norm_axis")));
}

void fused_embedding_eltwise_layernorm(Lowering& op) {
  const Tensors ids = op.inputs("Ids");
  const Tensors tables = op.inputs("Embs");
  refuseIf(ids.size() != tables.size(), "it has {} lists of ids for {} tables", ids.size(), tables.size());
  Tensor sum;
  for (size_t i = 0; i < ids.size(); ++i) {
    // The ids may end in an axis of 1.
    const Tensor rows = op.emit(
        "embedding", {{"x", flatten(ids[i], 1)}, {"weight", tables[i]}, {"padding_idx", -1}, {"sparse", false}});
    sum = plusOptional(rows, sum);
  }
  op.output("Out", normedIf(true, op, sum, "", "epsilon"));
}

void multihead_matmul(Lowering& op) {
  const Tensor projected = matmul(op.input("Input"), flatten(op.input("W"), 1));
  const Heads heads = splitHeads(projected, op.input("Bias"), op.integer("head_number"));
  const Tensor mask = op.optionalInput("BiasQK");
  refuseIf(mask && mask.rank() != 4, "its BiasQK has rank {}, not 4", mask ? mask.rank() : 0);
  op.output("Out", flatten(heads.mix(heads.weights(op.real("alpha"), mask)), 2));
}

void self_dp_attention(Lowering& op) {
  const Heads heads(op.input("X"));
  op.output("Out", heads.mix(heads.weights(op.real("alpha"), {})));
}

}  // namespace pirbridge::rewrites
