#pragma once

#include <string_view>

#include "translator/legacy/limits.h"
#include "translator/legacy/program.h"

namespace pirbridge::legacy {

/// Reads a ProgramDesc, and refuses a damaged one with the cause and the byte. `bytes` must outlive the program.
Program readProgram(std::string_view bytes);

struct TensorDesc {
  DType dtype = DType::Undefined;
  Ints dims;
};

/// The message that describes a tensor, in a program and in a weights record alike.
TensorDesc readTensorDesc(std::string_view bytes);

}  // namespace pirbridge::legacy
