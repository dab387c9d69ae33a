#pragma once

// Follows the elements of small tensors through ops, so that a reshape to a computed shape still gets a static type.

#include <optional>

#include "translator/infermeta/inference.h"

namespace pirbridge {

/// Larger tensors are not followed.
inline constexpr int64_t kLongestContent = 64;

/// Whether a tensor of this type can have its integer elements followed.
bool holdsFewInts(const Type& type);
/// The values in a list; none if it was not put together from single values.
std::vector<const pir::Value*> valuesIn(const pir::Value& list);
/// The elements of a tensor, or of a list's tensors in a row. Nothing if even their number is unknown.
std::optional<PartialInts> intsIn(const pir::Value& value);
/// The elements of a tensor of any dtype. Nothing unless every element is known.
std::optional<Floats> floatsIn(const pir::Value& value);
/// Whether what is known of it rests on declared input dims.
bool restsOnDims(const pir::Value& value);
/// The content of a tensor that is made from a constant: one value for all elements, or one for each.
pir::Content contentOf(const Type& type, const Attribute& values);

}  // namespace pirbridge
