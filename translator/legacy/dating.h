#pragma once

#include <string>
#include <vector>

#include "translator/legacy/program.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::legacy {

struct Dating {
  ReleaseSpan writer;
  /// The findings that led there, as clauses. None if the stamp can be believed.
  std::vector<std::string> evidence = {};
};

/// Finds out which release wrote a program, from its stamp, its op versions and what it holds.
Dating dateWriter(const Program& program, const compat::Table& table);

}  // namespace pirbridge::legacy
