#include "translator/decompositions/widening.h"

#include "translator/passes/kernels.h"

namespace pirbridge::decompositions {

void widen(Decomposing& op) {
  const DType dtype = kernelDType(op.source());
  const DType wider = isInteger(dtype) ? DType::I32 : DType::F64;
  if (op.runsOnCpu(wider)) {
    op.replace(emitWidened(op.builder(), op.source(), dtype, wider));
  } else {
    op.warn();
  }
}

}  // namespace pirbridge::decompositions
