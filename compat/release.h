#pragma once

#include <compare>
#include <string_view>

#include "compat/flat.h"

namespace pirbridge {

namespace compat {

/// A row of the table's `releases` section.
struct ReleaseEntry {
  Text name;
  /// The numbers in its name.
  int major = 0;
  int minor = 0;
  /// 0 for the oldest.
  int position = 0;
  /// The version of the PIR format that it writes.
  int format = 0;
  /// Its predictor loads no model without a weights file.
  bool needsWeights = false;
};

}  // namespace compat

/// A release of Paddle 3, as a table lists it. A default one stands for the middle of the translator, where every op
/// has the meaning that it had when it first appeared. It therefore comes before all releases.
class Release {
 public:
  Release() = default;
  explicit Release(const compat::ReleaseEntry& entry) : entry_(&entry) {}

  explicit operator bool() const { return entry_ != nullptr; }
  const compat::ReleaseEntry* operator->() const { return entry_; }
  int position() const { return entry_ == nullptr ? -1 : entry_->position; }

  bool operator==(Release other) const { return position() == other.position(); }
  std::strong_ordering operator<=>(Release other) const { return position() <=> other.position(); }

 private:
  const compat::ReleaseEntry* entry_ = nullptr;
};

/// "3.0".
inline std::string_view nameOf(Release release) { return release ? release->name.view() : "none"; }

}  // namespace pirbridge
