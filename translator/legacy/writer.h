#pragma once

#include <string>

#include "translator/legacy/program.h"

namespace pirbridge::legacy {

/// The program as a ProgramDesc. Refuses one that readProgram() would refuse for its size.
std::string writeProgram(const Program& program);

/// The message that describes a tensor, in a program and in a weights record alike.
std::string writeTensorDesc(DType dtype, const Ints& dims);

}  // namespace pirbridge::legacy
