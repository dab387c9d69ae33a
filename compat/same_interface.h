#pragma once

#include <algorithm>

#include "compat/signature.h"

namespace pirbridge::compat {

/// Whether a file spells an op alike under both signatures.
inline bool sameInterface(const Signature& a, const Signature& b) {
  const auto same = [](const auto& x, const auto& y) { return x.name == y.name.view() && x.kind == y.kind; };
  return std::ranges::equal(a.operands, b.operands, same) && std::ranges::equal(a.attrs, b.attrs, same) &&
         std::ranges::equal(a.results, b.results, same);
}

}  // namespace pirbridge::compat
