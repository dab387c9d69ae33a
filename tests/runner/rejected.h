#pragma once

#include "compat/attribute.h"
#include "tests/runner/case_file.h"

namespace pirbridge::test {

/// Gives an op's infermeta function the input that a case spells, and gives the text that belongs below the case.
/// Throws if the function accepts the input.
std::string runRejected(const CaseFile& file, const Case& rejected);

/// The infermeta functions that no case reaches and no `accepts-all` names.
Strings functionsWithoutCase(const std::vector<CaseFile>& files);

}  // namespace pirbridge::test
