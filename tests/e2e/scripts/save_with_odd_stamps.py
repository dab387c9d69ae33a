"""FOLDER: saves one legacy model in each way that hides its writer, with the results that this release computes."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle
from paddle import inference, static
from paddle.base.proto import framework_pb2

FEED = {"n": [-7, 7, -1], "x": [[0.5, -1.5, 2.5], [3.0, 0.25, -2.0]]}


def remove_stamp(path):
    program = framework_pb2.ProgramDesc()
    program.ParseFromString(path.read_bytes())
    program.version.version = 0
    path.write_bytes(program.SerializeToString())


folder = Path(sys.argv[1])
paddle.enable_static()
n = static.data("n", [3], "int64")
x = static.data("x", [-1, 3], "float32")
masked = paddle.where(x > x.min(), static.nn.fc(x, 3), paddle.full([1], -np.inf))
outputs = [n // 2, n % 2, paddle.nn.functional.softmax(masked), x.mean(), x * 1e-9 == 0]
executor = static.Executor()
executor.run(static.default_startup_program())
feed = {"n": np.array(FEED["n"], "int64"), "x": np.array(FEED["x"], "float32")}
expected = [result.ravel().tolist() for result in executor.run(feed=feed, fetch_list=outputs)]
(folder / "recorded.json").write_text(json.dumps({"feed": FEED, "expected": expected}))

static.save_inference_model(str(folder / "legacy_format"), [n, x], outputs, executor, legacy_format=True)
static.save_inference_model(str(folder / "nightly"), [n, x], outputs, executor)
remove_stamp(folder / "nightly.pdmodel")
if paddle.__version__.startswith("2."):
    files = [str(folder / f"{name}.{kind}") for name in ("nightly", "mixed") for kind in ("pdmodel", "pdiparams")]
    # This build has no GPU kernels, so every op stays in float32.
    inference.convert_to_mixed_precision(*files, inference.PrecisionType.Half, inference.PlaceType.GPU)
    remove_stamp(folder / "mixed.pdmodel")
