"""FOLDER: runs each model of FOLDER/runs.json twice on its inputs, and writes the outputs to FOLDER/results.json."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle

sys.path.insert(0, str(Path(__file__).parent.parent / "worker"))
import loaders
from tensors import Tensor

folder = Path(sys.argv[1])
results = []
for job in json.loads((folder / "runs.json").read_text()):
    arrays = {name: np.array(values) for name, values in job["feed"].items()}
    feed = {name: Tensor(a.astype("float32" if a.dtype.kind == "f" else "int64"), []) for name, a in arrays.items()}
    with paddle.static.scope_guard(paddle.static.Scope()):
        run = loaders.LOADERS[job["loader"]](job["model"])
        loaders.seed()
        results.append([{name: out.array.ravel().tolist() for name, out in run(feed).items()} for _ in range(2)])
(folder / "results.json").write_text(json.dumps(results))
