"""Paddle 3: runs the three converted programs on one scope, setting the rate as docs/training.md says."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle

folder = Path(sys.argv[1])
paddle.enable_static()
executor = paddle.static.Executor(paddle.CPUPlace())
apply, restore, main = (
    paddle.static.load_inference_model(str(folder / "new" / name), executor) for name in ("apply", "restore", "main")
)


def tensor_of(name):
    return paddle.static.global_scope().find_var(name).get_tensor()


def value_of(name):
    return np.array(tensor_of(name)).ravel().tolist()


results = {"losses": []}
for rate in json.loads((folder / "recorded.json").read_text())["rates"]:
    tensor_of("learning_rate_0").set(np.full(tensor_of("learning_rate_0").shape(), rate, "float32"), paddle.CPUPlace())
    batch = np.arange(12, dtype="float32").reshape(4, 3) / 12
    results["losses"].append(float(executor.run(main[0], feed={"x": batch}, fetch_list=main[2])[0]))
results["sum"] = value_of("linear_0.b_0_sum_1_0")
executor.run(apply[0])
results["averaged"] = value_of("linear_0.w_0")
executor.run(restore[0])
results["restored"] = value_of("linear_0.w_0")
(folder / "results.json").write_text(json.dumps(results))
