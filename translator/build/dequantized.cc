#include "translator/build/dequantized.h"

#include <algorithm>

#include "translator/build/tensor_ops.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {

Tensor dequantized(const Call& call) {
  const Tensor x = call.tensor("x");
  if (call.constant("only_observer").asBool()) {
    return x;
  }
  const Tensor given = call.tensor("scale");
  const int64_t axis = call.constant("quant_axis").asInt();
  // Without an axis the kernel reads only the first scale.
  const Tensor scales = axis < 0 && product(given.dims()) != 1 ? slice(flatten(given), 0, 0, 1) : given;
  const Ints trailing(axis < 0 ? 0 : std::max(x.rank() - 1 - normalAxis(axis, x.rank()), 0), 1);
  const Tensor aligned = trailing.empty() && scales.rank() <= 1 ? scales : reshape(scales, joined({-1}, trailing));
  // A CPU has no float16 arithmetic.
  const DType dtype = scales.dtype() == DType::F16 ? DType::F32 : scales.dtype();
  return cast(cast(x, dtype) * cast(aligned, dtype) / call.constant("qmax").asFloat(), scales.dtype());
}

}  // namespace pirbridge
