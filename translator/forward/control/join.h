#pragma once

// A legacy variable may hold a tensor of any type at any time. Where paths meet, PIR needs one type.

#include <cstdint>
#include <optional>

#include "translator/build/call.h"
#include "translator/forward/control/usage.h"

namespace pirbridge::control {

struct Flow;

/// The type of what may arrive at a meeting point.
struct Joint {
  enum class Standing : uint8_t {
    /// Unset, a placeholder, or an empty array: it takes any type that the other path gives.
    Blank,
    /// The float64 zero that stood for a function's result before 2.4: it gives way to another dtype.
    Weak,
    Real,
  };

  Type type;
  Standing standing = Standing::Real;
  /// The paths differ in rank, and not just as [] and [1] do. The type has the higher rank.
  bool ranksDiffer = false;

  bool isBlank() const { return standing == Standing::Blank; }
  bool operator==(const Joint& other) const = default;
};

bool isBlank(Flow& flow, Tensor tensor);

/// `tensor` may be absent, and `var` null.
Joint jointOf(Flow& flow, Tensor tensor, const legacy::Var* var);
/// Nothing if the dtypes or kinds differ.
std::optional<Joint> join(const Joint& a, const Joint& b, const legacy::Var* var);
/// Joins two types. If their dtypes or kinds differ, an unused variable becomes blank, and any other is refused.
Joint joinOrRefuse(Flow& flow, const Joint& a, const Joint& b, const legacy::Var* var);

/// Paddle 3 runs an op on whatever rank arrives, but many ops are translated for one rank. This refuses unless the
/// ops in `span` that read the variable, or a value computed from it, are translated alike for all ranks.
void checkRankFree(Flow& flow, const legacy::Op& op, const legacy::Var* var, int rank, Usage::Span span);

/// A blank value of that type.
Tensor standIn(Flow& flow, const Type& type, bool asPlaceholder = false);
/// The tensor, or a stand-in if it has given way to the joint's type.
Tensor fitted(Flow& flow, Tensor tensor, const Joint& joint);

}  // namespace pirbridge::control
