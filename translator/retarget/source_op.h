#pragma once

#include <span>
#include <string_view>
#include <unordered_map>

#include "compat/table.h"
#include "translator/build/tensor_ops.h"

namespace pirbridge::retargeting {

/// For each constant that has been looked through: whether it has no negative element. Many ops may share a large one.
using KnownSigns = std::unordered_map<const pir::Op*, bool>;

/// One op of the program that is being rewritten, with its operands as tensors.
struct SourceOp {
  Builder& builder;
  const pir::Op& op;
  /// The release that the file is for, and whose meaning is to be kept.
  Release from;
  KnownSigns& signs;

  Tensor operator[](std::string_view name) const { return {builder, op.operand(name)}; }
  bool flag(std::string_view name) const { return op.attr(name).asBool(); }
  double real(std::string_view name) const { return op.attr(name).asFloat(); }
  const Type& resultType() const { return op.results.at(0)->type; }
  /// Without the `_` of an in-place twin.
  std::string_view name() const {
    const compat::PirOp& facts = *op.signature->op;
    return facts.pureTwin ? facts.pureTwin->name : facts.name;
  }

  bool isMissing() const { return op.signature->op->in(builder.program().release) == nullptr; }
  /// Whether a release that is to run the result lies on the other side of a change that came with `change`.
  bool crosses(Release change) const {
    return from >= change ? builder.program().release < change
                          : builder.targets(change, builder.table().newestRelease());
  }
};

/// Another way to write an op. Each function may be null.
struct Form {
  std::string_view op;
  /// Emits ops that compute the op's first result, or gives an absent tensor if the op can stay.
  Tensor (*rebuild)(const SourceOp&) = nullptr;
  /// Changes the arguments of an op that stays.
  void (*adjust)(const SourceOp&, Call&) = nullptr;
};

/// For ops that an older release lacks, or holds an attribute of with less precision.
std::span<const Form> formsForOlderReleases();
/// For ops whose results changed from one release to the next.
std::span<const Form> formsThatKeepMeaning();
/// For ops that Paddle 2.6 lacks, or computes otherwise than 3.0.
std::span<const Form> formsForLegacy();

/// Whether the op computes in more than float32, and so would give other results with this value narrowed.
bool suffersFromNarrowing(const pir::Op& op, const Attribute& value);

}  // namespace pirbridge::retargeting
