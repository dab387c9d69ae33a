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
  /// It is a Python number, whose dtype of int64 or float64 only `to_static` chose.
  bool isNumber = false;
  /// The paths differ in dtype, and are cast to this one.
  bool isCast = false;
  /// A Python number has taken the other path's dtype, although a result may show which dtype it has.
  bool numberShows = false;

  bool isBlank() const { return standing == Standing::Blank; }
  bool operator==(const Joint& other) const = default;
};

bool isBlank(Flow& flow, Tensor tensor);

/// to_static declares the result of an item assignment outside the block that computes it, and may set it to a scalar
/// zero there. This marks those zeros as blank. Call it before the op's block is lowered.
void markHoistedZeros(Flow& flow, const legacy::Op& op);

/// `tensor` may be absent, and `var` null.
Joint jointOf(Flow& flow, Tensor tensor, const legacy::Var* var);
/// Nothing if the dtypes or kinds differ.
std::optional<Joint> join(const Joint& a, const Joint& b, const legacy::Var* var);
/// Joins two types. If their dtypes or kinds differ, an unused variable becomes blank, and any other is refused.
Joint joinOrRefuse(Flow& flow, const Joint& a, const Joint& b, const legacy::Var* var);

/// As joinOrRefuse, for the paths through a branch or loop. Two dtypes become one where the readers allow it.
Joint joinPaths(Flow& flow, const legacy::Op& op, Joint a, Joint b, const legacy::Var* var);
/// Refuses or warns, as the joint's differences demand. `readers` is the span for checkRankFree.
void checkJoint(Flow& flow, const legacy::Op& op, const Joint& joint, const legacy::Var* var, Usage::Span readers);

/// A blank value of that type.
Tensor standIn(Flow& flow, const Type& type, bool asPlaceholder = false);
/// The tensor in the joint's dtype, or a stand-in if it has given way to the joint's type.
Tensor fitted(Flow& flow, Tensor tensor, const Joint& joint);

}  // namespace pirbridge::control
