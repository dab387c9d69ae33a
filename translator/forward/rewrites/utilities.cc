#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

void nop(Lowering& op) { op.outputs("Out", op.inputs("X")); }

/// Paddle 3 frees a value after its last reader.
void delete_var(Lowering& op) { op.ignore("X"); }

/// Only the stream for communication had to wait for the computation. PIR's op makes the host wait, which is safe.
void c_wait_compute(Lowering& op) {
  Tensors tensors = op.inputs("X");
  for (Tensor& tensor : tensors) {
    const Results results = op.emit("sync_calc_stream", {{"x", tensor}});
    results.op().ordered = true;
    tensor = results;
  }
  op.outputs("Out", tensors);
}

}  // namespace pirbridge::rewrites
