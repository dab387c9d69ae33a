"""FOLDER: on Paddle 1.8 or 2.6, saves FOLDER/KIND as save_checkpoint.py does, for each kind of reader."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle

random = np.random.RandomState(0)
BATCH = [random.rand(6, 4).astype("float32"), random.rand(6, 1).astype("float32")]
IS_FLUID = paddle.__version__.startswith("1.")

if IS_FLUID:
    from paddle import fluid

    static, base, dense, adam = fluid, fluid, fluid.layers.fc, fluid.optimizer.Adam
    mean, square = fluid.layers.mean, fluid.layers.square
else:
    paddle.enable_static()
    static, base, dense, adam = paddle.static, paddle.base, paddle.static.nn.fc, paddle.optimizer.Adam
    mean, square = paddle.mean, paddle.square


def batches():
    for _ in range(5):
        yield BATCH


def data_loader(buffered):
    batch = [static.data("x", [-1, 4], "float32"), static.data("label", [-1, 1], "float32")]
    loader = base.io.DataLoader.from_generator(batch, capacity=8, iterable=False, use_double_buffer=buffered)
    loader.set_batch_generator(batches)
    return loader, batch


def py_reader(buffered):
    reader = fluid.layers.py_reader(8, [[-1, 4], [-1, 1]], ["float32", "float32"], use_double_buffer=buffered)
    reader.decorate_tensor_provider(batches)
    return reader, fluid.layers.read_file(reader)


def save(folder, reader, batch):
    prediction = dense(dense(batch[0], 8), 1)
    loss = mean(square(prediction - batch[1]))
    adam(0.05).minimize(loss)
    executor = static.Executor(static.CPUPlace() if IS_FLUID else paddle.CPUPlace())
    executor.run(static.default_startup_program())
    reader.start()
    for _ in range(2):
        executor.run(fetch_list=[loss])
    static.save(static.default_main_program(), str(folder / "ckpt"))
    steps = [executor.run(fetch_list=[loss, prediction]) for _ in range(3)]
    reader.reset()
    recorded = {
        "feed": {batch[0].name: BATCH[0].tolist(), batch[1].name: BATCH[1].tolist()},
        "loss": loss.name,
        "prediction": prediction.name,
        "losses": [step[0].item() for step in steps],
        "predictions": steps[0][1].ravel().tolist(),
    }
    (folder / "recorded.json").write_text(json.dumps(recorded))


for make in [data_loader, py_reader] if IS_FLUID else [data_loader]:
    for buffered in (False, True):
        with static.program_guard(static.Program(), static.Program()), static.scope_guard(base.Scope()):
            save(Path(sys.argv[1]) / (make.__name__ + ("_buffered" if buffered else "")), *make(buffered))
