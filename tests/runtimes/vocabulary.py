"""The words with which a sample declares its inputs and weights."""

import zlib
from typing import NamedTuple

import numpy as np
import paddle
from gpu_ops import GpuOp

DTYPES = {"f16": "float16", "f32": "float32", "f64": "float64", "bool": "bool", "u8": "uint8"}
DTYPES.update(i8="int8", i16="int16", i32="int32", i64="int64")
DIMS_BY_RANK = (2, 3, 4, 2, 3, 2, 2, 2, 2)


class Unknown(NamedTuple):
    """A dim that the model leaves open, with its size in each of the two runs."""

    first: int
    second: int


class Declarations:
    """The inputs and weights of one sample."""

    def __init__(self):
        # By name: the value in the program, and its array in each run.
        self.inputs = {}
        self.weights = {}
        self.gpu_op = None

    def add_input(self, name, dims, first, second):
        value = paddle.static.data(name, dims, first.dtype.name)
        self.inputs[name] = (value, [first, second])
        return value

    def draw(self, dtype, shape, lo, hi):
        random = np.random.RandomState(zlib.crc32(f"{len(self.inputs)} {len(self.weights)} {shape}".encode()))
        if dtype == "bool":
            # Both values occur wherever there is room for them.
            return random.permutation(np.arange(int(np.prod(shape))) % 2 == 0).reshape(shape)
        reach = 1 if dtype.startswith("float") else 5
        if lo is None:
            lo = 0 if dtype == "uint8" else -reach if hi is None or hi > -reach else hi - reach
        if hi is None:
            hi = reach if lo < reach else lo + reach
        drawn = random.uniform(lo, hi, shape) if reach == 1 else random.randint(lo, hi + 1, shape, "int64")
        return np.asarray(drawn).astype(dtype)

    def on_gpu(self, name, operands, formulas, **attributes):
        self.gpu_op = GpuOp(name, operands, attributes, formulas)
        return formulas

    def words(self):
        words = {short: Dtype(name, self) for short, name in DTYPES.items()}
        words["on_gpu"] = self.on_gpu
        return {**words, "dim": Unknown, "N": Unknown(2, 3), "H": Unknown(6, 9), "W": Unknown(8, 5), "L": Unknown(5, 7)}


class Dtype(str):
    """The name of a dtype, which declares an input when it is called."""

    def __new__(cls, name, declarations):
        dtype = super().__new__(cls, name)
        dtype.declarations = declarations
        return dtype

    def __deepcopy__(self, _):
        return self

    @property
    def type(self):
        return paddle.pir.core.convert_np_dtype_to_dtype_(str(self))

    def declare(self, dims, first, second):
        return self.declarations.add_input(f"input{len(self.declarations.inputs)}", dims, first, second)

    def __call__(self, *dims, lo=None, hi=None):
        shapes = [[dim[run] if isinstance(dim, Unknown) else dim for dim in dims] for run in (0, 1)]
        arrays = [self.declarations.draw(str(self), shape, lo, hi) for shape in shapes]
        return self.declare([-1 if isinstance(dim, Unknown) else dim for dim in dims], *arrays)

    def rank(self, rank, **limits):
        return self(*DIMS_BY_RANK[:rank], **limits)

    def of(self, first, second=None):
        first, second = (np.array(values, str(self)) for values in (first, first if second is None else second))
        dims = [one if one == other else -1 for one, other in zip(first.shape, second.shape, strict=True)]
        return self.declare(dims, first, second)

    def const(self, *dims, lo=None, hi=None):
        array = self.declarations.draw(str(self), list(dims), lo, hi)
        zeros = paddle.nn.initializer.Constant(0)
        weight = paddle.create_parameter(list(dims), str(self), default_initializer=zeros)
        self.declarations.weights[weight.name] = array
        return weight
