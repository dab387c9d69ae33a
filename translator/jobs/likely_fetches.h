#pragma once

// A checkpoint has no outputs, and its variables have names that nobody chose. This guesses which ones people want.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compat/table.h"
#include "translator/legacy/program.h"
#include "translator/pir/program.h"

namespace pirbridge::jobs {

struct NamedType {
  std::string name;
  /// As the file declares it.
  Type type;
};

/// Both are empty for an inference model.
struct LikelyFetches {
  std::vector<NamedType> losses;
  std::vector<NamedType> outputs;

  /// As the end of a message.
  std::string listed() const;
};

LikelyFetches likelyFetches(const legacy::Program& program, const compat::Table& table);
/// `fileIds` is what pir::readJson() gave.
LikelyFetches likelyFetches(const pir::Program& program, const std::vector<int64_t>& fileIds);

/// `; inputs: "x", "y"`, or nothing if there are none.
std::string listOfNames(std::string_view heading, const std::vector<NamedType>& all);

}  // namespace pirbridge::jobs
