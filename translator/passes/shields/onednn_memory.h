#pragma once

#include "translator/passes/fit.h"
#include "translator/passes/shields/foresight.h"

namespace pirbridge {

/// Whether the predictor may give the op to oneDNN, if that has a kernel for its dtype.
bool mayRunOnOneDnn(const pir::Op& op);

/// Whether oneDNN may compute the value in each run, and so give it a layout of its own.
bool comesFromOneDnn(const pir::Value& value, const Foresight& foresight);

/// Keeps ops that run in place from overwriting a result of oneDNN. The foresight must have seen all ops.
void convertOneDnnResultsOnce(Fitting& fitting, const Foresight& foresight);

}  // namespace pirbridge
