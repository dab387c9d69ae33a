#pragma once

#include <string>

#include "compat/dtype.h"
#include "translator/legacy/program.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::lite {

/// The program in the forms that Paddle-Lite's optimiser and kernels get right. It is for Lite alone, and points into
/// `source` and `table`. Its parameters have the dtypes that storedAs() gives.
legacy::Program respell(const legacy::Program& source, const compat::Table& table);

/// The dtype in which Lite can load a parameter. It computes only in float32, int32 and int64.
DType storedAs(DType dtype);

/// The parameter that a program gets if it has none, since Lite loads no model without a weights file.
std::string placeholderName();

}  // namespace pirbridge::lite
