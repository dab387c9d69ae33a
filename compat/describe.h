#pragma once

// The table in words, for `pirbridge ops` and docs/ops.md.

#include <string>

#include "compat/table.h"

namespace pirbridge::compat {

/// One line a forward op: its name and what it becomes.
std::string listOps(const Table& table);

/// How one op and its gradients are mapped, argument by argument, with their limits.
std::string describeOp(const Table& table, const LegacyOp& op);

/// A Markdown page with a table for each family.
std::string opsPage(const Table& table);

}  // namespace pirbridge::compat
