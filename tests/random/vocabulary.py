"""The names that a random program may use. They work in Paddle 2.6's static graph, and eagerly while it is drawn."""

import re

import numpy as np
import paddle
from paddle import tensor
from paddle.static import nn

FEEDS = 2


def shape_in(feed, dims):
    """A dim is a number, or a tuple that holds its size in each feed."""
    return [dim[feed] if isinstance(dim, tuple) else dim for dim in dims]


def sample(seed, dtype, dims, bounds=None, feed=0):
    random, shape = np.random.RandomState([seed, feed]), shape_in(feed, dims)
    if dtype == "bool":
        return np.array(random.uniform(size=shape) < 0.5)
    if dtype.startswith("int"):
        return np.array(random.randint(*(bounds or (-4, 5)), size=shape), dtype)
    return np.array(random.uniform(*(bounds or (-2, 2)), size=shape), dtype)


def held(make):
    """Paddle 2.6 cannot give a float64 constant or parameter its values, so those are cast from float32."""

    def tensor_of(seed, dtype, dims, bounds=None):
        if dtype == "float64":
            return make(sample(seed, "float32", dims, bounds)).astype(dtype)
        return make(sample(seed, dtype, dims, bounds))

    return tensor_of


def parameter(array):
    return paddle.create_parameter(array.shape, array.dtype, default_initializer=paddle.nn.initializer.Assign(array))


def names():
    return {
        "P": paddle,
        "F": paddle.nn.functional,
        "nn": nn,
        "at": np.s_,
        "constant": held(paddle.assign),
        "stacked": lambda *arguments: tensor.manipulation.tensor_array_to_tensor(*arguments)[0],
    }


def eager_names(feed):
    def put(target, index, value):
        result = target.clone()
        result[index] = value
        return result

    def data(seed, dtype, dims, bounds=None):
        return paddle.to_tensor(sample(seed, dtype, dims, bounds, feed))

    return names() | {
        "data": data,
        "weight": held(paddle.assign),
        "put": put,
        "batch_norm": lambda x, channels: x.clone(),
        "group_norm": lambda x, groups: x.clone(),
        "array_of": lambda first: [first],
        "length": lambda array: paddle.full([1], len(array), "int64"),
        "write": lambda array, index, value: array.__setitem__(slice(int(index), int(index) + 1), [value]),
        "read": lambda array, index: array[int(index)].clone(),
    }


def static_names(inputs):
    def data(seed, dtype, dims, bounds=None):
        arrays = [sample(seed, dtype, dims, bounds, feed) for feed in range(FEEDS)]
        return inputs.given(
            f"x{len(inputs.variables)}", arrays, [-1 if isinstance(dim, tuple) else dim for dim in dims]
        )

    return names() | {
        "data": data,
        "weight": held(parameter),
        "put": paddle.static.setitem,
        "batch_norm": lambda x, channels: nn.batch_norm(x, epsilon=1e-3),
        "group_norm": lambda x, groups: nn.group_norm(x, groups, 0.1),
        "array_of": lambda first: tensor.array_write(first, paddle.zeros([1], "int64")),
        "length": tensor.array_length,
        "write": lambda array, index, value: tensor.array_write(value, index, array),
        "read": tensor.array_read,
    }


def shaken(value, shake):
    """Adds an error of a few roundings to each real number. Equal numbers get equal errors, so exact ties remain."""
    if not paddle.is_floating_point(value):
        return value
    factor = 1 + 3e-6 * bool(shake) * paddle.sin(value * 1e7 * (shake + 0.5) + shake)
    factor.stop_gradient = True
    return value * factor


def build(source, inputs, shake=None):
    """Builds the program, and gives its outputs. Each `shake` above 0 adds other errors to every statement."""
    outputs, losses = [], []

    def minimize(optimizer):
        outputs.append(sum(paddle.sin(value).astype("float32").sum() for value in losses) * 0.1)
        optimizer.minimize(outputs[-1])

    if shake is not None:
        source = re.sub(r"(v\d+ = )(.*)(  # 'float)", rf"\1shaken(\2, {shake})\3", source)
    ends = {"fetch": outputs.append, "loss": losses.append, "minimize": minimize, "shaken": shaken}
    exec(source, static_names(inputs) | ends)  # noqa: S102 (the test's own program)
    unique = {output.name: output for output in outputs}
    # An inference model is pruned, and Paddle does not save one with an input that it has lost.
    if not losses:
        blocks = paddle.static.default_main_program()._prune(outputs).blocks
        kept = {*unique, *(name for block in blocks for op in block.ops for name in op.input_arg_names)}
        inputs.variables = [variable for variable in inputs.variables if variable.name in kept]
        inputs.runs = [{name: tensor for name, tensor in run.items() if name in kept} for run in inputs.runs]
    return list(unique.values())
