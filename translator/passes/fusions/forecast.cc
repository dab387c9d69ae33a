#include "translator/passes/fusions/forecast.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "translator/infermeta/dims.h"
#include "translator/pir/training.h"

namespace pirbridge {
namespace {

/// The fused kernel takes the operand with more elements for the dividend.
bool isDividendSmaller(const pir::Op& divide) {
  const auto countOf = [](const pir::Value* value) {
    return std::accumulate(value->type.dims.begin(), value->type.dims.end(), 1.0, std::multiplies());
  };
  return allKnown(divide.operands[0]->type.dims) && allKnown(divide.operands[1]->type.dims) &&
         countOf(divide.operands[0]) < countOf(divide.operands[1]);
}

bool isDividendBroadcast(const pir::Op& divide) {
  const Ints& dividend = divide.operands[0]->type.dims;
  const Ints& divisor = divide.operands[1]->type.dims;
  for (size_t back = 1; back <= divisor.size(); ++back) {
    if (divisor[divisor.size() - back] != 1 && (back > dividend.size() || dividend[dividend.size() - back] == 1)) {
      return true;
    }
  }
  return false;
}

/// False only in a damaged file.
bool isComplete(const pir::Op& op) {
  const auto& specs = op.signature->operands;
  for (size_t i = 0; i < op.operands.size(); ++i) {
    if (op.operands[i] == nullptr && (i >= specs.size() || !specs[i].optional)) {
      return false;
    }
  }
  return !op.operands.empty() && !op.results.empty();
}

}  // namespace

std::vector<FusionForecast::Fault> FusionForecast::faultsOf(const pir::Program& program, Release newest,
                                                            Doubts doubts) {
  FusionForecast forecast(program, newest, doubts);
  forecast.visit(program.top);
  return std::move(forecast.faults_);
}

FusionForecast::FusionForecast(const pir::Program& program, Release newest, Doubts doubts)
    : newest_(newest), doubts_(doubts), facts_(program.valueCount()) {
  readers_.countIn(program);
}

FusionForecast::Role FusionForecast::roleNamed(std::string_view name) {
  static const std::unordered_map<std::string_view, Role> roles = {
      {"abs", Role::Activation},
      {"abs_", Role::Activation},
      {"add", Role::Add},
      {"batch_norm", Role::BatchNorm},
      {"batch_norm_", Role::BatchNorm},
      {"builtin.combine", Role::Combine},
      {"clip", Role::Activation},
      {"clip_", Role::Activation},
      {"concat", Role::Concat},
      {"conv2d", Role::Conv2d},
      {"conv2d_transpose", Role::Conv2dTranspose},
      {"conv3d", Role::Conv3d},
      {"depthwise_conv2d", Role::Conv2d},
      {"divide", Role::Divide},
      {"fc", Role::Fc},
      {"gelu", Role::Activation},
      {"hardsigmoid", Role::Activation},
      {"hardswish", Role::Activation},
      {"leaky_relu", Role::Activation},
      {"leaky_relu_", Role::Activation},
      {"matmul", Role::Matmul},
      {"mish", Role::Activation},
      {"multiply", Role::Multiply},
      {"relu", Role::Activation},
      {"relu6", Role::Activation},
      {"relu_", Role::Activation},
      {"reshape", Role::Reshape},
      {"scale", Role::Scale},
      {"sigmoid", Role::Activation},
      {"sigmoid_", Role::Activation},
      {"softplus", Role::Softplus},
      {"sqrt", Role::Activation},
      {"sqrt_", Role::Activation},
      {"squeeze", Role::Squeeze},
      {"subtract", Role::Subtract},
      {"swish", Role::Activation},
      {"tanh", Role::Activation},
      {"tanh_", Role::Activation},
      {"transpose", Role::Transpose},
      {"unsqueeze", Role::Unsqueeze},
  };
  const auto found = roles.find(name);
  return found == roles.end() ? Role::None : found->second;
}

FusionForecast::Role FusionForecast::roleOf(const pir::Op& op) {
  const compat::PirOp* facts = op.signature->op.get();
  auto& [known, role] = recentRoles_[reinterpret_cast<uintptr_t>(facts) % recentRoles_.size()];
  if (std::exchange(known, facts) != facts) {
    role = roleNamed(op.name());
  }
  return role != Role::None && isComplete(op) ? role : Role::None;
}

void FusionForecast::visit(const pir::Block& block) {
  for (const pir::Op* op : block.ops) {
    provenance_.enter(*op);
    for (const pir::Block& region : op->regions) {
      visit(region);
    }
    provenance_.note(*op);
    const Role role = roleOf(*op);
    noteOrigins(*op, role);
    if (op->signature->op->variadic) {
      needTrueTypes(*op);
    }
    if (role != Role::None) {
      follow(*op, role);
    }
    if (op->signature->op->overwrites) {
      for (const compat::InPlace& pair : op->signature->inPlace) {
        if (const pir::Value* overwritten = op->operands.at(pair.operand)) {
          factsOf(overwritten).isOverwritten = true;
        }
      }
    }
  }
}

void FusionForecast::noteOrigins(const pir::Op& op, Role role) {
  bool looksConstant = op.regions.empty() && (!op.operands.empty() || !pir::isInput(op));
  const pir::Op* reorderer = nullptr;
  for (const pir::Value* operand : op.operands) {
    if (operand == nullptr) {
      continue;
    }
    const Facts& facts = factsOf(operand);
    looksConstant = looksConstant && facts.looksConstant;
    if (facts.reorderer != nullptr && op.signature->op->has(compat::Trait::KeepsOrder)) {
      reorderer = facts.reorderer;
    }
    // The pass that fuses a squeeze comes first, so all others would build on the wrong shape.
    if (facts.mistyper != nullptr && !trusts(role == Role::None || facts.mistyper->name() != "transpose")) {
      needTrueTypes(op);
    }
  }
  for (const pir::Value* result : op.results) {
    Facts& facts = factsOf(result);
    facts.looksConstant = looksConstant;
    facts.reorderer = reorderer;
  }
}

void FusionForecast::follow(const pir::Op& op, Role role) {
  switch (role) {
    case Role::Activation:
      return followActivation(op);
    case Role::Add:
      return followAdd(op);
    case Role::BatchNorm:
      return followBatchNorm(op);
    case Role::Combine:
      return followCombine(op);
    case Role::Concat:
      if (const Chain list = chainOf(op.operands[0]); list.role == Role::Combine && constantNumber(op.operands[1])) {
        start(op, role, list.isSound);
      }
      return;
    case Role::Divide:
      return start(op, role, !isDividendSmaller(op) && trusts(!isDividendBroadcast(op)));
    case Role::Matmul:
      return followMatmul(op);
    case Role::Reshape:
      return followReshape(op);
    case Role::Scale:
      return followScale(op);
    case Role::Transpose:
      return followTranspose(op);
    case Role::Unsqueeze:
      return followUnsqueeze(op);
    default:
      return start(op, role);
  }
}

bool FusionForecast::isInner(const pir::Value* value) const {
  return value != nullptr && readers_.countOf(*value) == 1 && !facts_[value->id].isFenced;
}

FusionForecast::Chain FusionForecast::chainOf(const pir::Value* value) const {
  return isInner(value) ? facts_[value->id].chain : Chain();
}

const pir::Op* FusionForecast::loneMaker(const pir::Value* value, Role role) const {
  const Chain chain = chainOf(value);
  return chain.role == role && chain.last == Step::None ? chain.head : nullptr;
}

std::optional<Ints> FusionForecast::constantList(const pir::Op& op) const {
  const pir::Op* constant = pir::makerNamed(op.operands[1], "full_int_array");
  if (constant == nullptr || !isInner(op.operands[1])) {
    return std::nullopt;
  }
  return constant->attr("value").asInts();
}

std::optional<double> FusionForecast::constantNumber(const pir::Value* value) const {
  const pir::Op* constant = pir::makerNamed(value, "full");
  if (constant == nullptr || !isInner(value)) {
    return std::nullopt;
  }
  return constant->attr("value").asComplex().real;
}

void FusionForecast::start(const pir::Op& op, Role role, bool isSound) {
  // Where an op has no kernel for its half floats, the model is not meant for a CPU, and a fence would only hold up the
  // fusions of another device.
  const pir::Value* result = op.results[0];
  const DType dtype = result->type.dtype;
  if ((dtype == DType::F16 || dtype == DType::BF16) && !op.signature->runsOnCpu(dtype)) {
    return;
  }
  // The passes take any tensor, but the fused kernels only float32 with some elements.
  const bool hasKernel = dtype == DType::F32 && trusts(hasElements(result)) && result->type.rank() <= kMostDims;
  factsOf(result).chain = {.head = &op, .role = role, .isSound = isSound && hasKernel};
}

bool FusionForecast::admit(const pir::Op& op, pir::Value* inner, bool isRight) {
  // The fused op stands where the last of its operands is ready, which is not always where its head stood.
  const auto hasChanged = [&](const pir::Value* operand) {
    return operand != nullptr && factsOf(operand).isOverwritten;
  };
  Facts& facts = factsOf(inner);
  const pir::Op* head = facts.chain.head;
  const bool mayMove = op.name() != "add" || head == nullptr || std::ranges::none_of(head->operands, hasChanged);
  if (isRight && mayMove) {
    return true;
  }
  if (!std::exchange(facts.isFenced, true)) {
    faults_.push_back({.value = inner, .reader = &op});
  }
  return false;
}

bool FusionForecast::extend(const pir::Op& op, pir::Value* inner, Step step, bool isRight) {
  const Chain chain = factsOf(inner).chain;
  if (!admit(op, inner, isRight && chain.isSound)) {
    return false;
  }
  Chain& longer = factsOf(op.results[0]).chain;
  longer = chain;
  longer.last = step;
  return true;
}

void FusionForecast::needTrueTypes(const pir::Op& op) {
  for (const pir::Value* operand : op.operands) {
    if (const pir::Op* mistyper = operand == nullptr ? nullptr : std::exchange(factsOf(operand).mistyper, nullptr)) {
      admit(*mistyper, mistyper->operands[0], false);
    }
  }
}

void FusionForecast::needPlainOrder(const pir::Value* value) {
  if (const pir::Op* reorderer = factsOf(value).reorderer) {
    admit(*reorderer, reorderer->operands[0], false);
  }
}

}  // namespace pirbridge
