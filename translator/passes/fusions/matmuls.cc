// The predictor's fusions of a matmul with its operands, a bias, a residual and the merging of attention heads.

#include <algorithm>
#include <functional>
#include <numeric>

#include "translator/infermeta/dims.h"
#include "translator/passes/fusions/forecast.h"

namespace pirbridge {
namespace {

/// Whether a constant comes from an `assign_value`. The predictor does not fold that op, so its address changes.
bool isMadeInEachRun(const pir::Value* constant) {
  while (constant != nullptr && constant->op != nullptr && !constant->op->operands.empty()) {
    constant = constant->op->operands.front();
  }
  return pir::makerNamed(constant, "assign_value") != nullptr;
}

/// The fused op takes its batch dims from the operand of the higher rank, or else the larger of each two, even where
/// the smaller stands for an unknown one.
bool hasBatchOfFusedMatmul(const Ints& x, const Ints& y, const Ints& out) {
  const Ints& longer = x.size() < y.size() ? y : x;
  for (size_t axis = 0; axis + 2 < longer.size() && axis < out.size(); ++axis) {
    if (out[axis] != (x.size() == y.size() ? std::max(x[axis], y[axis]) : longer[axis])) {
      return false;
    }
  }
  return true;
}

/// The fused op infers a reshape as if an unknown dim were the number -1. Gives whether that does no harm.
bool isInferredRightlyWhenFused(const pir::Op& reshape, const Ints& shape) {
  const Ints& from = reshape.operands[0]->type.dims;
  Floats dims(shape.size());
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    dims[axis] = static_cast<double>(shape[axis] == 0 && axis < from.size() ? from[axis] : shape[axis]);
  }
  if (const auto open = std::ranges::find(dims, -1); open != dims.end()) {
    *open = std::accumulate(from.begin(), from.end(), 1.0, std::multiplies()) /
            std::accumulate(dims.begin(), dims.end(), -1.0, std::multiplies());
  }
  return std::ranges::equal(dims, reshape.results[0]->type.dims,
                            [](double inferred, int64_t dim) { return inferred == static_cast<double>(dim); });
}

bool hasMatrices(const pir::Op& matmul) {
  return matmul.operands[0]->type.rank() >= 2 && matmul.operands[1]->type.rank() >= 2;
}

/// Whether the passes make an fc of the matmul and an added bias.
bool isLinearLayer(const pir::Op& matmul, const Ints& bias) {
  const Type& x = matmul.operands[0]->type;
  const Type& weight = matmul.operands[1]->type;
  return (weight.dtype == DType::F32 || weight.dtype == DType::F64) && weight.rank() == 2 && x.rank() >= 2 &&
         x.dims.back() == weight.dims[0] && !matmul.attr("transpose_x").asBool() &&
         !matmul.attr("transpose_y").asBool() && (bias == Ints{weight.dims[1]} || bias == Ints{1, weight.dims[1]});
}

/// Whether the sum is larger than the product, whose shape the fused op keeps.
bool enlarges(const Ints& residual, const Ints& product) {
  const auto fits = [](int64_t added, int64_t dim) { return added <= 1 || dim != 1; };
  return residual.size() > product.size() || !std::equal(residual.rbegin(), residual.rend(), product.rbegin(), fits);
}

/// Two unknown dims are taken to be equal, as they are in attention.
bool mayEnlarge(const Ints& residual, const Ints& product) {
  const auto fits = [](int64_t added, int64_t dim) { return added == 1 || dim > 1 || added == dim; };
  return residual.size() > product.size() || !std::equal(residual.rbegin(), residual.rend(), product.rbegin(), fits);
}

/// The fused kernel repeats such a residual along the batch by itself, as if it and the product were plain and 4-D.
bool mayBeRepeatedByKernel(const Ints& residual) {
  return residual.size() == 4 && mayEqual(residual[0], 1) && std::count(residual.begin() + 1, residual.end(), 1) == 0;
}

}  // namespace

void FusionForecast::followMatmul(const pir::Op& op) {
  const Type& x = op.operands[0]->type;
  const Type& y = op.operands[1]->type;
  // A fused matmul passes no LoD on.
  const bool hasLod = op.operands[0]->hasLod || op.results[0]->hasLod;
  // The product of two vectors would get one dim.
  start(op, Role::Matmul,
        !hasLod && op.results[0]->type.rank() > 0 &&
            trusts(hasBatchOfFusedMatmul(x.dims, y.dims, op.results[0]->type.dims)));
  Chain& chain = factsOf(op.results[0]).chain;
  for (pir::Value* operand : op.operands) {
    if (chain.role == Role::Matmul && takeOperand(op, operand)) {
      chain.last = Step::Operand;
    }
  }
}

/// Gives whether a scale, or a reshape and a transpose, become a part of the matmul.
bool FusionForecast::takeOperand(const pir::Op& matmul, pir::Value* operand) {
  const bool isSound = factsOf(matmul.results[0]).chain.isSound;
  bool isTaken = false;
  needPlainOrder(operand);
  const auto isScaled = [&](const pir::Value* value) {
    const pir::Op* scale = isInner(value) ? pir::makerNamed(value, "scale") : nullptr;
    return scale != nullptr && isInner(scale->operands[1]) && scale->operands[0] != nullptr &&
           constantNumber(scale->operands[1]).value_or(0) > 0 && scale->attr("bias").asComplex().real == 0;
  };
  for (; isScaled(operand); operand = operand->op->operands[0]) {
    if (!admit(matmul, operand, isSound)) {
      return false;
    }
    isTaken = true;
  }
  const pir::Op* transpose = loneMaker(operand, Role::Transpose);
  pir::Value* reshaped = transpose == nullptr ? nullptr : transpose->operands[0];
  const pir::Op* reshape = isInner(reshaped) ? pir::makerNamed(reshaped, "reshape") : nullptr;
  const std::optional<Ints> shape = reshape == nullptr ? std::nullopt : constantList(*reshape);
  if (!shape || shape->size() < 2 || shape->size() > 4 || reshape->operands[0] == nullptr) {
    return isTaken;
  }
  needPlainOrder(reshape->operands[0]);
  // The kernel only computes strides, for plain memory and for the rank of the product.
  const bool isRight = isSound && !provenance_.mayBeReordered(*reshape->operands[0]) &&
                       operand->type.rank() >= matmul.results[0]->type.rank() &&
                       trusts(hasMatrices(matmul) && isInferredRightlyWhenFused(*reshape, *shape));
  return admit(*transpose, reshaped, isRight) || isTaken;
}

bool FusionForecast::addToMatmul(const pir::Op& op) {
  bool isFused = false;
  for (size_t side = 0; side < 2; ++side) {
    pir::Value* product = op.operands[side];
    const pir::Value* added = op.operands[1 - side];
    const Chain chain = chainOf(product);
    if (chain.role != Role::Matmul || chain.last >= Step::Residual) {
      isFused = addToReshapedMatmul(op, product, added) || isFused;
    } else if (side == 0 && chain.last == Step::None && isLinearLayer(*chain.head, added->type.dims)) {
      // oneDNN's fc keeps the weight and the bias's address of its first run, and needs some elements.
      const bool suitsKernel = trusts(isConstant(chain.head->operands[1]) && isConstant(added) &&
                                      !isMadeInEachRun(added) && hasElements(product));
      if (admit(op, product, product->type.dtype != DType::F32 || suitsKernel)) {
        start(op, Role::Fc);
        factsOf(op.results[0]).chain.head = chain.head;
        return true;
      }
    } else {
      const Ints& residual = added->type.dims;
      const bool isMisread = mayBeRepeatedByKernel(residual) &&
                             (product->type.rank() > 4 || (residual[0] == 1 && provenance_.mayBeReordered(*added)));
      const Ints& dims = product->type.dims;
      const bool isRight = chain.last != Step::Heads && !enlarges(residual, dims) && !isMisread &&
                           trusts(hasMatrices(*chain.head) && !mayEnlarge(residual, dims));
      isFused = extend(op, product, Step::Residual, isRight) || isFused;
    }
  }
  return isFused;
}

/// A pass makes an fc of a matmul between three reshapes and a bias, and forgets the last reshape.
bool FusionForecast::addToReshapedMatmul(const pir::Op& op, pir::Value* reshaped, const pir::Value* bias) {
  const pir::Op* reshape = loneMaker(reshaped, Role::Reshape);
  const pir::Op* matmul = reshape == nullptr ? nullptr : loneMaker(reshape->operands[0], Role::Matmul);
  const auto isReshaped = [&](const pir::Value* operand) {
    return isInner(operand) && pir::makerNamed(operand, "reshape") != nullptr && constantList(*operand->op);
  };
  if (matmul == nullptr || !std::ranges::all_of(matmul->operands, isReshaped) ||
      !isLinearLayer(*matmul, bias->type.dims)) {
    return false;
  }
  const bool isRight =
      reshaped->type == matmul->results[0]->type &&
      trusts(isConstant(matmul->operands[1]) && isConstant(bias) && !isMadeInEachRun(bias) && hasElements(reshaped));
  if (!admit(op, reshaped, isRight)) {
    return false;
  }
  start(op, Role::Fc);
  return true;
}

/// Gives whether a transpose and a reshape become a part of the matmul before them.
bool FusionForecast::mergeHeads(const pir::Op& reshape, const pir::Op& transpose, const Ints& shape) {
  pir::Value* product = transpose.operands[0];
  const Chain chain = chainOf(product);
  if (chain.role != Role::Matmul || chain.last > Step::Operand || shape.size() != 3 ||
      transpose.attr("perm").asInts() != Ints{0, 2, 1, 3}) {
    return false;
  }
  if (!admit(transpose, product,
             chain.isSound && trusts(hasMatrices(*chain.head) && isInferredRightlyWhenFused(reshape, shape)))) {
    return false;
  }
  factsOf(reshape.results[0]).chain = {.head = chain.head, .role = Role::Matmul, .last = Step::Heads, .isSound = true};
  return true;
}

}  // namespace pirbridge
