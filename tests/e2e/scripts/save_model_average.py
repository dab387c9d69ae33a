"""Paddle 2.6: saves a training program with ModelAverage, and records what training, apply and restore do."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle

folder = Path(sys.argv[1])
paddle.enable_static()
paddle.seed(1)
x = paddle.static.data("x", [4, 3])
loss = paddle.mean(paddle.nn.Linear(3, 2)(x) ** 2)
scheduler = paddle.optimizer.lr.ExponentialDecay(0.2, gamma=0.5)
paddle.optimizer.Momentum(scheduler, momentum=0.9).minimize(loss)
average = paddle.incubate.ModelAverage(0.9, min_average_window=2, max_average_window=10)

executor = paddle.static.Executor(paddle.CPUPlace())
executor.run(paddle.static.default_startup_program())
paddle.static.save(paddle.static.default_main_program(), str(folder / "main"))
(folder / "apply.pdmodel").write_bytes(average.apply_program.desc.serialize_to_string())
(folder / "restore.pdmodel").write_bytes(average.restore_program.desc.serialize_to_string())


def value_of(name):
    return np.array(paddle.static.global_scope().find_var(name).get_tensor()).ravel().tolist()


recorded = {"loss": loss.name, "rates": [], "losses": []}
for _ in range(4):
    recorded["rates"].append(scheduler())
    batch = np.arange(12, dtype="float32").reshape(4, 3) / 12
    recorded["losses"].append(float(executor.run(feed={"x": batch}, fetch_list=[loss])[0]))
    scheduler.step()
recorded["sum"] = value_of("linear_0.b_0_sum_1_0")
with average.apply(executor):
    recorded["averaged"] = value_of("linear_0.w_0")
recorded["restored"] = value_of("linear_0.w_0")
(folder / "recorded.json").write_text(json.dumps(recorded))
