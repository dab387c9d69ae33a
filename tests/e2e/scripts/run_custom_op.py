"""FOLDER MODEL: on Paddle 2.6 or 3, builds the op row_sums, and runs FOLDER/MODEL, which holds it."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle
from paddle.utils import cpp_extension

SOURCE = """
#include "paddle/extension.h"

std::vector<paddle::Tensor> rowSums(const paddle::Tensor& x, float factor) {
  return {paddle::experimental::sum(x, {1}, x.dtype(), true) * factor};
}

std::vector<std::vector<int64_t>> shapeOf(const std::vector<int64_t>& x, float) { return {{x[0], 1}}; }

PD_BUILD_OP(row_sums).Inputs({"X"}).Outputs({"Out"}).Attrs({"factor: float"})
    .SetKernelFn(PD_KERNEL(rowSums)).SetInferShapeFn(PD_INFER_SHAPE(shapeOf));
"""

folder = Path(sys.argv[1])
built = folder / paddle.__version__
built.mkdir()
(built / "row_sums.cc").write_text(SOURCE)
cpp_extension.load("row_sums", [str(built / "row_sums.cc")], ["-O0"], build_directory=str(built))
paddle.enable_static()
executor = paddle.static.Executor(paddle.CPUPlace())
program, _, outputs = paddle.static.load_inference_model(str(folder / sys.argv[2]), executor)
(sums,) = executor.run(program, feed={"x": np.array([[1, 2, 3], [-1, -2, 0]], "float32")}, fetch_list=outputs)
(folder / "results.json").write_text(json.dumps({"declared": outputs[0].shape, "sums": sums.tolist()}))
