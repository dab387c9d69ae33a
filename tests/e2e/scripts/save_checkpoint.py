"""FOLDER PROTOCOL: on Paddle 1.8 or 2.6, trains, saves FOLDER/ckpt, and records what further training gives."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle

folder, protocol = Path(sys.argv[1]), int(sys.argv[2])
random = np.random.RandomState(0)
feed = {"x": random.rand(6, 4).astype("float32"), "label": random.rand(6, 1).astype("float32")}

if paddle.__version__.startswith("1."):
    from paddle import fluid as static

    dense, mean, square, adam = static.layers.fc, static.layers.mean, static.layers.square, static.optimizer.Adam
    options = {}
else:
    paddle.enable_static()
    static = paddle.static
    dense, mean, square, adam = static.nn.fc, paddle.mean, paddle.square, paddle.optimizer.Adam
    options = {"protocol": protocol}

prediction = dense(dense(static.data("x", [-1, 4], "float32"), 8), 1)
loss = mean(square(prediction - static.data("label", [-1, 1], "float32")))
adam(0.05).minimize(loss)

executor = static.Executor()
executor.run(static.default_startup_program())
for _ in range(2):
    executor.run(feed=feed)
static.save(static.default_main_program(), str(folder / "ckpt"), **options)

steps = [executor.run(feed=feed, fetch_list=[loss, prediction]) for _ in range(3)]
recorded = {
    "feed": {name: value.tolist() for name, value in feed.items()},
    "loss": loss.name,
    "prediction": prediction.name,
    "losses": [step[0].item() for step in steps],
    "predictions": steps[0][1].ravel().tolist(),
}
(folder / "recorded.json").write_text(json.dumps(recorded))
