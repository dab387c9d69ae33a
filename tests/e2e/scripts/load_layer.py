"""FOLDER: on Paddle 3, loads the conversions of save_layer.py's model, and writes what it finds."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle

folder = Path(sys.argv[1])
x = np.array(json.loads((folder / "recorded.json").read_text())["x"], "float32")
codec = paddle.jit.load(str(folder / "new" / "codec"))
results = {
    "forward": codec(paddle.to_tensor(x)).tolist(),
    "project": codec.project(paddle.to_tensor(x)).tolist(),
    "tuned": paddle.jit.load(str(folder / "tuned"))(paddle.to_tensor(x)).tolist(),
}

codec.train()
codec(paddle.to_tensor(x)).sum().backward()
results["trained"] = sorted(parameter.shape for parameter in codec.parameters() if parameter.grad is not None)

paddle.enable_static()
executor = paddle.static.Executor(paddle.CPUPlace())
program, _, outputs = paddle.static.load_inference_model(str(folder / "new" / "codec"), executor)
ops = program.global_block().ops
names = json.loads((folder / "names.json").read_text())["names"]
results["op_names"] = {name: ops[place["op"]].name() for name, place in names.items()}
place = names["tanh_0.tmp_0"]
hidden = ops[place["op"]].result(place["result"])
with paddle.static.program_guard(program):
    paddle._pir_ops.fetch(hidden, "hidden", len(outputs)).persistable = True
results["hidden"] = executor.run(program, {"x": x}, [*outputs, hidden])[-1].tolist()
(folder / "results.json").write_text(json.dumps(results))
