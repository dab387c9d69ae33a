#pragma once

#include <span>
#include <string>

#include "translator/files/weights.h"

namespace pirbridge::files {

/// Fills the records that a pickled dict of numpy arrays has, as `paddle.static.save` and `paddle.save` write it.
/// `records` has one element for each of `saved`.
void readCheckpoint(const std::string& path, std::span<const SavedVar> saved, std::span<Record> records);

}  // namespace pirbridge::files
