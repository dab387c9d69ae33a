"""Models for the page's tests, written without Paddle."""

import os
import struct

from folders import PROGRAM, lay_model
from synthetic import BOOL, attr, field, op, program, var

FLOAT32 = 5
UNKNOWN = 2**64 - 1


def _tensor(dims):
    return field(1, FLOAT32) + b"".join(field(2, dim) for dim in dims)


def _variable(name, dims=(), kind=7, persistable=False):
    declared = field(1, kind) + (field(3, field(1, _tensor(dims))) if kind == 7 else b"")
    return field(3, field(1, name) + field(2, declared) + field(3, int(persistable)))


def _program(name, dims, body):
    """It has the input `name` and the output y."""
    column = attr("col", 0, field(3, 0))
    parts = [_variable("feed", kind=9, persistable=True), _variable("fetch", kind=10, persistable=True)]
    parts += [_variable(name, dims), _variable("y"), op("feed", {"X": ["feed"]}, {"Out": [name]}, column), *body]
    parts += [op("fetch", {"X": ["y"]}, {"Out": ["fetch"]}, column)]
    return field(1, field(1, 0) + field(2, UNKNOWN) + b"".join(parts))


def one_op(kind, input_name="x"):
    return _program(input_name, [2, 3], [op(kind, {"X": [input_name]}, {"Out": ["y"]})])


def text_recognizer():
    """It has the interface of one that tells five classes apart."""
    shape = attr("shape", 3, b"".join(field(6, dim) for dim in (0, 960, 5)))
    body = [_variable("lines"), op("reshape2", {"X": ["x"]}, {"Out": ["lines"]}, shape)]
    return _program("x", [UNKNOWN, 3, 32, 50], [*body, op("softmax", {"X": ["lines"]}, {"Out": ["y"]})])


def fault_of_onednn():
    """With oneDNN on, the predictor does not compute this result."""
    normalise = op("lrn", {"X": ["x"]}, {"Out": ["unused"], "MidOut": ["y"]})
    return _program("x", [1, 6, 2, 2], [_variable("unused"), normalise])


def lay_program(folder, content):
    return lay_model(folder, program=content, weights=b"")


def lay_refused(folder):
    return lay_model(folder, program=PROGRAM.replace(b"\x1a\x04relu", b"\x1a\x04zelu"))


def lay_large(folder, megabytes):
    """It adds parameters of 16 MB to its input."""
    elements = 4 << 20
    names = [f"w{index:04}" for index in range(megabytes // 16)]
    body = [_variable(name, [elements], persistable=True) for name in names]
    lay_program(folder, _program("x", [elements], [*body, op("sum", {"X": ["x", *names]}, {"Out": ["y"]})]))
    header = struct.pack("<IQIi", 0, 0, 0, len(_tensor([elements]))) + _tensor([elements])
    data = os.urandom(elements * 4 - 8)
    with open(folder / "inference.pdiparams", "wb") as weights:
        weights.writelines(header + struct.pack("<Q", index) + data for index in range(len(names)))
    return folder


def nested_branches(depth):
    def branch(block):
        settings = attr("sub_block", 8, field(12, block)) + attr("is_scalar_condition", 6, field(10, 1))
        return op("conditional_block", {"Cond": ["more"], "Input": ["v0"]}, {"Out": ["v0"]}, settings)

    inner = [*(branch(block + 1) for block in range(1, depth)), op("tanh", {"X": ["v0"]}, {"Out": ["v0"]})]
    return program([var("more", BOOL), branch(1)], "v0", inner)
