#pragma once

#include "compat/attribute.h"
#include "tests/runner/case_file.h"

namespace pirbridge::test {

/// Converts a golden case, and gives the text that belongs below it.
std::string runGolden(const CaseFile& file, const Case& golden);

/// Leaves in a folder what tests/e2e/run_goldens needs to run the case on Paddle.
void exportGolden(const CaseFile& file, const Case& golden, const std::string& folder);

/// The table's ops that occur in no case which converts, except those that it only refuses.
Strings opsWithoutCase(const std::vector<CaseFile>& files);

}  // namespace pirbridge::test
