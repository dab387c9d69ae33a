#pragma once

// Each function lists where the golden files fall short of the table.

#include "compat/attribute.h"
#include "tests/runner/case_file.h"

namespace pirbridge::test {

/// The legacy ops that occur in no case which converts, except those that the table only refuses.
Strings opsWithoutCase(const std::vector<CaseFile>& files);

/// The ops that yaml/unverified.yaml lists although a case runs them, or omits although none does.
Strings opsWronglyListedAsUnverified(const std::vector<CaseFile>& files);

/// The reverse rewrites none of whose ops occurs in a case that goes from PIR to the legacy format.
Strings reverseRewritesWithoutCase(const std::vector<CaseFile>& files);

/// The rows of `changes` in yaml/releases.yaml that no case takes from PIR across their release, in each direction for
/// which the row says something.
Strings changesWithoutCase(const std::vector<CaseFile>& files);

/// The rows of yaml/destinations/ for which no case takes one of their ops from PIR to their destination.
Strings curesWithoutCase(const std::vector<CaseFile>& files);

}  // namespace pirbridge::test
