"""FOLDER: on Paddle 3, runs FOLDER/train and FOLDER/infer three times each, and writes what they gave."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle

folder = Path(sys.argv[1])
feed = json.loads((folder / "recorded.json").read_text())["feed"]
paddle.enable_static()
results = {}
for model in ("train", "infer"):
    with paddle.static.scope_guard(paddle.static.Scope()):
        executor = paddle.static.Executor(paddle.CPUPlace())
        program, inputs, outputs = paddle.static.load_inference_model(str(folder / model), executor)
        arrays = {name: np.array(feed[name], "float32") for name in inputs}
        results[model] = [executor.run(program, feed=arrays, fetch_list=outputs)[0].ravel().tolist() for _ in range(3)]
(folder / "results.json").write_text(json.dumps(results))
