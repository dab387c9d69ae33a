#pragma once

// Values that stand for "nothing yet".

#include <optional>

#include "translator/build/builder.h"

namespace pirbridge {

/// Paddle's RETURN_NO_VALUE_MAGIC_NUM. `paddle.jit.to_static` fills a tensor of shape [1] with this arbitrary number
/// for a Python variable that is not defined yet, such as one that only one half of an `if` assigns.
inline constexpr double kPlaceholder = 1.77113e27;

/// The value that this one is a copy of, or the value itself.
const pir::Value& originalOf(const pir::Value& value);
/// The element of a floating constant of shape [1].
std::optional<double> realConstant(const pir::Value& value);
/// Whether the value is the constant that `to_static` gives a variable that is not defined yet.
bool isPlaceholder(const pir::Value& value);

Tensor emptyArray(Builder& builder, const Type& type);

}  // namespace pirbridge
