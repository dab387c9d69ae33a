"""FOLDER: on Paddle 2.6, saves the small models that deployments.py opens, each with an input and its results."""

import sys
from pathlib import Path

import numpy as np
import paddle
from paddle import static
from paddle.nn import functional
from save_models_to_verify import suppressed

RANDOM = np.random.default_rng(0)


def pixels(*shape):
    return RANDOM.uniform(-1, 1, shape).astype("float32")


def block(x, channels):
    return functional.hardswish(static.nn.batch_norm(static.nn.conv2d(x, channels, 3, padding=1), is_test=True))


def recognizer():
    x = static.data("x", [-1, 3, 8, -1])
    columns = block(block(x, 4), 6).mean(2).transpose([0, 2, 1])
    scores = functional.softmax(static.nn.fc(columns, 5, num_flatten_dims=2))
    return [x], [scores], [{"x": pixels(2, 3, 8, 12)}, {"x": pixels(1, 3, 8, 20)}]


def detector():
    """Neither its inputs nor its outputs are in alphabetical order. It finds nothing in its second image."""
    scale, image = static.data("scale_factor", [-1, 1, 1]), static.data("image", [-1, 3, 8, 8])
    coarse = functional.interpolate(block(functional.avg_pool2d(image, 2), 4), scale_factor=2, mode="bilinear")
    corners = static.nn.conv2d(block(image, 4) + coarse, 2, 1).reshape([0, 2, 64]).transpose([0, 2, 1]) * 8
    found, count = suppressed(paddle.concat([corners, corners + 1], 2) / scale, image.reshape([0, 3, 64]))
    twice = np.full([1, 1, 1], 2, "float32")
    images = [pixels(1, 3, 8, 8), pixels(1, 3, 8, 8) / 9]
    return [scale, image], [count, found], [{"scale_factor": twice, "image": each} for each in images]


def weightless():
    x = static.data("x", [-1, 3])
    return [x], [paddle.tanh(x)], [{"x": pixels(2, 3)}]


def refused():
    """Paddle passes over an attribute that it does not know, and pirbridge does not."""
    x = static.data("x", [-1, 3])
    y = paddle.tanh(static.nn.fc(x, 2))
    y.op._set_attr("vendor_hint", 1)
    return [x], [y], [{"x": pixels(2, 3)}]


def echo():
    x = static.data("x", [-1, 3])
    return [x], [static.nn.fc(x, 2), x], [{"x": pixels(2, 3)}]


def save(build, folder):
    program, startup = static.Program(), static.Program()
    with static.program_guard(program, startup), paddle.utils.unique_name.guard():
        inputs, outputs, feeds = build()
    executor = static.Executor(paddle.CPUPlace())
    executor.run(startup)
    prefix = str(folder / "inference")
    static.save_inference_model(prefix, inputs, outputs, executor, program=program, clip_extra=False)
    program, names, targets = static.load_inference_model(prefix, executor)
    if build is echo:
        # Paddle 2.6 puts a scale before each output, and earlier releases did not.
        fetch = program.global_block().ops[-1]
        fetch._rename_input(fetch.input("X")[0], "x")
        targets[-1] = program.global_block().var("x")
        (folder / "inference.pdmodel").write_bytes(program.desc.serialize_to_string())
    for number, feed in enumerate(feeds):
        results = executor.run(program, feed, targets)
        np.savez(folder / f"inputs{number}.npz", **{name: feed[name] for name in names})
        np.savez(
            folder / f"outputs{number}.npz",
            **{each.name: result for each, result in zip(targets, results, strict=True)},
        )
    # The layout of Paddle 1.x.
    static.save_vars(executor, str(folder), program, predicate=static.io.is_persistable)
    (folder / "__model__").write_bytes((folder / "inference.pdmodel").read_bytes())


if __name__ == "__main__":
    paddle.enable_static()
    paddle.seed(1)
    for each in recognizer, detector, weightless, refused, echo:
        save(each, Path(sys.argv[1], each.__name__))
