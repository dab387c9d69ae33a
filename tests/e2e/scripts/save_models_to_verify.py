"""Saves, with Paddle 2.6, small models that hide a wrong conversion or make a right one look wrong."""

import sys
from pathlib import Path

import paddle
from paddle import static
from paddle.base.layer_helper import LayerHelper
from paddle.nn import functional

MODELS = []


def model(build):
    MODELS.append(build)
    return build


def suppressed(boxes, scores):
    helper = LayerHelper("multiclass_nms3")
    found, index, count = (helper.create_variable_for_type_inference(dtype) for dtype in ("float32", "int32", "int32"))
    attrs = {"score_threshold": 0.3, "nms_top_k": 100, "keep_top_k": 10, "nms_threshold": 0.5, "background_label": -1}
    outputs = {"Out": found, "Index": index, "NmsRoisNum": count}
    helper.append_op(type="multiclass_nms3", inputs={"BBoxes": boxes, "Scores": scores}, outputs=outputs, attrs=attrs)
    return found, count


def detector_head():
    """As a trained detector does, it gives noise no score near the threshold."""
    image, scale = static.data("image", [1, 3, 8, 8]), static.data("scale_factor", [1, 1])
    corners = static.nn.conv2d(image, 2, 1).reshape([1, 2, 64]).transpose([0, 2, 1]) * 8
    scores = functional.sigmoid(static.nn.conv2d(image, 3, 1).reshape([1, 3, 64]) - 9)
    return [image, scale], paddle.concat([corners, corners + 1], 2), scores


@model
def divides_before():
    inputs, boxes, scores = detector_head()
    return inputs, suppressed(boxes / inputs[1], scores)


@model
def divides_after():
    inputs, boxes, scores = detector_head()
    found, count = suppressed(boxes, scores)
    return inputs, [found / inputs[1], count]


@model
def divides_beside():
    inputs, _, scores = detector_head()
    return inputs, [paddle.where(scores > 0.5, scores / inputs[1], scores)]


@model
def divides_before_argmax():
    x, scale = static.data("x", [4, 9]), static.data("scale", [1])
    return [x, scale], [paddle.argmax(x / scale, 1)]


@model
def overwrites_after_argmax():
    x, scale = static.data("x", [4, 9]), static.data("scale", [1])
    scores = x / scale
    best = paddle.argmax(scores, 1)
    paddle.assign(x, scores)
    return [x, scale], [best, scores + 1]


@model
def ranks_in_a_branch():
    x, scale = static.data("x", [4, 9]), static.data("scale", [1])
    scores = x / scale
    return [x, scale], [static.nn.cond(x.sum() > 0, lambda: paddle.argmax(scores, 1), lambda: paddle.argmin(scores, 1))]


@model
def on_the_threshold():
    x = static.data("x", [4, 9])
    return [x], [functional.leaky_relu(-x, 0.5) >= x * -0.5]


@model
def sorts_ties():
    x = static.data("x", [1, 99])
    return [x], [paddle.argsort(functional.relu(x - 0.8))]


@model
def tells_nothing():
    x = static.data("x", [4, 9])
    return [x], [paddle.log(-x), functional.relu(-x)]


@model
def detects_in_nan():
    boxes, scores = static.data("boxes", [1, 9, 4]), static.data("scores", [1, 3, 9])
    return [boxes, scores], suppressed(paddle.log(-boxes), paddle.log(-scores))


@model
def needs_its_size():
    image = static.data("image", [1, 3, -1, -1])
    return [image], [functional.relu(image.reshape([1, 3 * 5 * 5]))]


@model
def needs_sequences():
    words = static.data("words", [-1, 4], lod_level=1)
    return [words], [static.nn.sequence_pool(words, "sum")]


@model
def square():
    x = static.data("x", [3, 3])
    return [x], [functional.relu(x - 0.8)]


@model
def scatters_onto_itself():
    """The predictor merges the two flattens, and then scatters in place."""
    x = static.data("x", [2, 9])
    doubled = x * 2
    return [x], [paddle.scatter(doubled.flatten(), paddle.argsort(x.flatten()), doubled.flatten())]


@model
def resizes():
    image = static.data("image", [1, 2, 4, 4])
    return [image], [functional.interpolate(image, scale_factor=2, mode="bilinear")]


@model
def scales_integers():
    a, b = static.data("a", [4, 9], "int64"), static.data("b", [4, 9], "int64")
    return [a, b], [paddle.scale(a - b, 3)]


def save_training(prefix):
    main, startup = static.Program(), static.Program()
    with static.program_guard(main, startup):
        loss = paddle.assign(
            static.nn.fc(static.data("x", [2, 3]), 1).mean(), main.global_block().create_var(name="loss")
        )
        paddle.optimizer.SGD(0.1).minimize(loss)
    static.Executor().run(startup)
    static.save(main, prefix)


def main(folder):
    paddle.enable_static()
    paddle.seed(1)
    executor = static.Executor(paddle.CPUPlace())
    for build in MODELS:
        program, startup = static.Program(), static.Program()
        with static.program_guard(program, startup), paddle.utils.unique_name.guard():
            inputs, outputs = build()
        executor.run(startup)
        static.save_inference_model(str(folder / build.__name__), inputs, list(outputs), executor, program=program)
    save_training(str(folder / "training"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
