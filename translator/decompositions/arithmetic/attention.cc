// Attention and the fused ops of transformers. Most have a kernel for GPUs only.

#include <array>
#include <cmath>

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// A finite score for a key that is hidden, so that a query which sees no key gives no NaN.
constexpr double kHiddenScore = -1e30;

/// Adds kHiddenScore where the key, along the last axis, comes after the query. The last query sees the last key.
Tensor withoutLaterKeys(Tensor scores) {
  const Tensor queries = positionsAlong(scores, scores.rank() - 2, DType::I64);
  const Tensor keys = positionsAlong(scores, scores.rank() - 1, DType::I64);
  const Tensor cached = numberLike(keys, extentOf(scores, -1) - extentOf(scores, -2));
  return scores + (cast(binary("greater_than", keys - cached, queries), scores.dtype()) * kHiddenScore);
}

Tensor softmaxOfRows(Tensor scores) { return scores.builder().op("softmax", {{"x", scores}, {"axis", -1}}); }

/// From [batch, length, heads, depth] to [batch, heads, length, depth], with a shared head repeated for its group.
Tensor headsFirst(Tensor x, int64_t heads) {
  refuseIf(x.dim(2) < 1 || heads < 1 || heads % x.dim(2) != 0, "its numbers of heads are unknown, or do not fit");
  const Tensor turned = transpose(x, {0, 2, 1, 3});
  if (heads == x.dim(2)) {
    return turned;
  }
  const int64_t group = heads / x.dim(2);
  return gather(turned, binary("floor_divide", arange(x.builder(), heads), static_cast<double>(group)), 1);
}

/// The names of an op's queries, keys, values and added mask.
using AttentionOperands = std::array<std::string_view, 4>;

/// A factor below 0 asks for the usual one.
Tensor attention(const Decomposing& op, const AttentionOperands& names, double factor) {
  const Tensor given = floatsIn(op, names[0]);
  const auto heads = [&](size_t index) { return headsFirst(op.ofRank(names[index], 4), given.dim(2)); };
  refuseIf(factor < 0 && given.dim(3) < 1, "the depth of its heads is not known");
  const double used = factor < 0 ? 1 / std::sqrt(static_cast<double>(given.dim(3))) : factor;
  Tensor scores = matmul(heads(0) * used, heads(1), false, true);
  scores = op[names[3]] ? scores + floatsIn(op, names[3]) : scores;
  return transpose(matmul(softmaxOfRows(op.flag("causal") ? withoutLaterKeys(scores) : scores), heads(2)),
                   {0, 2, 1, 3});
}

/// The sines or cosines of a rotary embedding as [batch or 1, length, 1, depth].
Tensor rotaryTable(const Decomposing& op, std::string_view function, const Extent& length) {
  const Tensor q = op["q"];
  const int64_t depth = q.dim(3);
  Tensor rows;
  if (!op["sin"] || !op["cos"]) {
    refuseIf(op["position_ids"] || !op.flag("use_neox_rotary_style"), "it needs its sines and cosines");
    const Tensor pairs = unary("floor", arange(op.builder(), depth, q.dtype()) * 0.5);
    const Tensor rates = unary("exp", pairs * (-2 * std::log(op.real("rotary_emb_base")) / static_cast<double>(depth)));
    rows = unary(function, unsqueeze(arange(op.builder(), length, q.dtype()), {1}) * rates);
  } else {
    rows = reshape(cast(op[function], q.dtype()), Ints{-1, depth});
    rows = op["position_ids"] ? gather(rows, flatten(op["position_ids"])) : slice(rows, 0, 0, length);
  }
  return reshape(rows, intList({-1, length, 1, depth}));
}

/// Each pair (a, b) along the last axis becomes (-b, a). Its elements are neighbours, or half the axis apart.
Tensor quarterTurned(Tensor x, bool areNeighbours) {
  const int64_t depth = x.dim(3);
  Ints partners;
  Floats signs;
  for (int64_t place = 0; place < depth; ++place) {
    partners.push_back(areNeighbours ? place ^ 1 : (place + (depth / 2)) % depth);
    signs.push_back(partners.back() > place ? -1 : 1);
  }
  return gather(x, x.builder().constant({depth}, partners, DType::I64), 3) * masks::vectorLike(x, signs);
}

}  // namespace

void flash_attn_by_matmul(Decomposing& op) {
  refuseIf(!op.flag("is_test") && op.real("dropout") != 0, "it drops scores at random");
  op.replace(attention(op, {"q", "k", "v", "attn_mask"}, -1));
}

void memory_efficient_attention_by_matmul(Decomposing& op) {
  refuseIf(op.real("dropout_p") != 0, "it drops scores at random");
  refuseIf(op["cu_seqlens_q"] || op["cu_seqlens_k"] || op["seqlen_k"] || op["causal_diagonal"],
           "its sequences are packed or padded");
  refuseIf(op.flag("causal") && (op["query"].dim(1) != op["key"].dim(1) || !isKnown(op["key"].dim(1))),
           "its queries and keys are not known to be equally many");
  op.replace(attention(op, {"query", "key", "value", "bias"}, op.real("scale")));
}

void rotary_embedding_by_formula(Decomposing& op) {
  constexpr int64_t kDeepestHead = 4096;
  floatsIn(op, "q");
  const int64_t depth = op.ofRank("q", 4).dim(3);
  refuseIf(depth < 2 || depth > kDeepestHead || depth % 2 != 0, "its heads need a known and even depth");
  const bool isTimeMajor = op.flag("time_major");
  const auto table = [&](std::string_view function) {
    const Tensor rows = rotaryTable(op, function, extentOf(op["q"], isTimeMajor ? 0 : 1));
    return isTimeMajor ? transpose(rows, {1, 0, 2, 3}) : rows;
  };
  const Tensor sines = table("sin");
  const Tensor cosines = table("cos");
  Tensors results;
  for (const std::string_view operand : {"q", "k", "v"}) {
    const Tensor x = op[operand];
    results.push_back(x ? (x * cosines) + (quarterTurned(x, op.flag("use_neox_rotary_style")) * sines) : x);
  }
  op.replace(results);
}

void softmax_of_masked(Decomposing& op) { op.replace(softmaxOfRows(op["x"] + cast(op["mask"], op["x"].dtype()))); }

void softmax_of_earlier_keys(Decomposing& op) {
  floatsIn(op, "X");
  op.replace(softmaxOfRows(withoutLaterKeys(op.ofRank("X", 4))));
}

/// For `fused_gemm_epilogue`.
void linear_by_matmul(Decomposing& op) {
  refuseIf(op.text("activation") != "none", "it has the activation {}", quoted(op.text("activation")));
  op.replace(matmul(op["x"], op["y"], op.flag("trans_x"), op.flag("trans_y")) + op["bias"]);
}

}  // namespace pirbridge::decompositions
