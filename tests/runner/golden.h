#pragma once

#include "tests/runner/case_file.h"
#include "tests/support/model_text.h"

namespace pirbridge::test {

TextModel modelOf(const CaseFile& file, const Case& golden, Purpose purpose = Purpose::Convert);

/// Converts a golden case, and gives the text that belongs below it.
/// Unless `keptIn` is empty, that folder gets the files that the command read and wrote.
std::string runGolden(const CaseFile& file, const Case& golden, const std::string& keptIn);

/// Leaves in a folder what tests/e2e/run_goldens needs to run the case on Paddle.
void exportGolden(const CaseFile& file, const Case& golden, const std::string& folder);

}  // namespace pirbridge::test
