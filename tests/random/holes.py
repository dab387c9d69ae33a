"""What may stand between the braces of a form: operands that fit, and odd attributes."""

import math
from dataclasses import dataclass

KINDS = {"real": ["float32"] * 4 + ["float64"], "integer": ["int32", "int64"], "bool": ["bool"], "array": ["array"]}
KINDS["number"] = KINDS["real"] + KINDS["integer"]
KINDS["any"] = KINDS["number"] + KINDS["bool"]
# A tuple is a dim that the program does not know, with its size in each feed.
DIMS = [1, 2, 2, 3, 3, 4, 6, (2, 3), (2, 3), (3, 1), (4, 2)]
SIDES = [3, 4, 5, 6, 7, 8, (4, 6), (7, 5)]


class Unfit(Exception):
    """The statement cannot be made from these values."""


@dataclass(frozen=True)
class Value:
    name: str
    dtype: str
    dims: tuple
    # Of an array: what it holds.
    element: "Value | None" = None

    def __str__(self):
        return self.name

    @property
    def rank(self):
        return len(self.dims)

    def fixed(self, axis):
        if isinstance(self.dims[axis], tuple):
            raise Unfit
        return self.dims[axis]

    def least(self, axis):
        dim = self.dims[axis]
        return min(dim) if isinstance(dim, tuple) else dim


class Holes:
    """Each public method is a word of forms.txt. `x` is the first operand of the form."""

    def __init__(self, random, pool):
        self.random, self.pool, self.x = random, pool, None

    def chance(self, probability=0.5):
        return self.random.random() < probability

    def one(self, *choices):
        """One of the arguments, or of the words of the only argument."""
        return self.random.choice(choices[0].split() if len(choices) == 1 else choices)

    def n(self, low, high):
        return self.random.randint(low, max(low, high))

    def ns(self, count, low, high):
        return [self.n(low, high) for _ in range(count)]

    def real(self):
        return self.one(0.0, 1.0, -1.0, 0.5, 2.0, -0.3, 1.7, 0.1)

    def scalar(self):
        return self.real() if self.x.dtype in KINDS["real"] else self.n(-3, 3)

    def dtype(self, kind="any"):
        return self.random.choice(KINDS[kind])

    def recent(self, values):
        """Late values are likelier, which makes long chains."""
        return values[-1 - min(int(self.random.expovariate(0.6)), self.random.randrange(len(values)))]

    def leaf(self, dims, dtype=None, bounds=None, makers="data weight weight constant"):
        """A new input, parameter or constant."""
        dtype, dims = dtype or self.x.dtype, tuple(dims)
        maker = "data" if any(isinstance(dim, tuple) for dim in dims) else self.one(makers)
        if any(0 in (dim if isinstance(dim, tuple) else [dim]) for dim in dims):
            raise Unfit
        if maker == "weight" and dtype not in KINDS["real"]:
            maker = "constant"
        return Value(
            f"{maker}({self.n(0, 9999)}, '{dtype}', {list(dims)}{f', {bounds}' if bounds else ''})", dtype, dims
        )

    def w(self, *dims, bounds=(-1, 1)):
        return self.leaf(dims, bounds=bounds, makers="data constant" + " weight" * 8)

    def pick(self, kind, low=0, high=5):
        """A value of that kind, with a rank in that range."""
        fitting = [value for value in self.pool if value.dtype in KINDS[kind] and low <= value.rank <= high]
        if fitting and (kind == "array" or self.chance(0.95)):
            return self.recent(fitting)
        if kind == "array":
            raise Unfit
        rank = self.n(low, min(high, max(low, 4)))
        dims = [self.random.choice(SIDES if axis > 1 and low > 2 else DIMS) for axis in range(rank)]
        return self.leaf(dims, self.dtype(kind), makers="data data data weight constant")

    def same(self, like=None, dtype=None):
        """A value of the same type."""
        like = like or self.x
        dtype = dtype or like.dtype
        fitting = [value for value in self.pool if (value.dtype, value.dims) == (dtype, like.dims) and value != like]
        if fitting and self.chance(0.8):
            return self.recent(fitting)
        if like.dtype == dtype and self.chance(0.2):
            return like
        return self.leaf(like.dims, dtype)

    def mate(self, dtype=None):
        """A value that broadcasts with x."""
        dtype, dims = dtype or self.x.dtype, self.x.dims

        def broadcasts(value):
            return all(a == b or 1 in (a, b) for a, b in zip(value.dims[::-1], dims[::-1], strict=False))

        fitting = [value for value in self.pool if value.dtype == dtype and value != self.x and broadcasts(value)]
        if fitting and self.chance(0.7):
            return self.recent(fitting)
        return self.leaf([1 if self.chance(0.3) else dim for dim in dims[self.n(0, len(dims)) :]], dtype)

    def axis(self, extra=0):
        rank = max(self.x.rank + extra, 1)
        return self.n(-rank, rank - 1)

    def axes(self):
        chosen = self.random.sample(range(self.x.rank), self.n(min(1, self.x.rank), min(3, self.x.rank)))
        return [axis - self.x.rank * self.chance(0.3) for axis in chosen]

    def permutation(self):
        return self.random.sample(range(self.x.rank), self.x.rank)

    def computed(self, low, high, dtype=None, dims=None):
        """An integer of that range in a tensor."""
        dtype, dims = dtype or self.dtype("integer"), self.one([], [1]) if dims is None else dims
        if self.chance(0.3):
            return f"P.full({dims}, {self.n(low, high)}, '{dtype}')"
        return self.leaf(dims, dtype, (low, max(low, high) + 1), "data data constant")

    def size(self, low, high):
        """An integer of that range, which may be known only at run time."""
        return self.computed(low, high, "int32") if self.chance(0.25) else self.n(low, high)

    def sizes(self, count, low, high):
        if self.chance(0.15):
            return self.leaf([count], "int32", (low, high + 1))
        return listed(self.size(low, high) for _ in range(count))

    def dim(self, axis):
        """A dim of x, as a number or read at run time."""
        dim = self.x.dims[axis]
        return f"P.shape({self.x})[{axis}]" if isinstance(dim, tuple) or self.chance(0.2) else dim

    def regrouped(self):
        """Another shape for the elements of x."""
        dims = [self.dim(axis) for axis in (self.permutation() if self.chance(0.3) else range(self.x.rank))]
        place = self.n(0, len(dims) - 1)
        if len(dims) > 1 and self.chance():
            dims[place : place + 2] = [" * ".join(map(str, dims[place : place + 2]))]
        elif dims and dims[place] in (4, 6, 8):
            dims[place : place + 1] = [2, dims[place] // 2]
        elif self.chance():
            dims.insert(self.n(0, len(dims)), 1)
        if dims and self.chance():
            dims[self.n(0, len(dims) - 1)] = -1
        if dims and dims[0] in (self.x.dims[:1] + (f"P.shape({self.x})[0]",)) and self.chance():
            dims[0] = 0
        return listed(dims)

    def indices(self, axis, *dims, dtype=None):
        return self.leaf(dims, dtype or self.dtype("integer"), (0, max(1, self.x.least(axis))))

    def subscript(self):
        """What may stand between the brackets after x."""

        def part(size):
            if self.chance(0.3):
                return str(self.size(-size, size - 1))
            # Paddle 2.6 reads outside the tensor if a slice with a step lies wholly after the last element.
            low, high = (self.one("", self.size(-size - 2, last)) for last in (size - 1, size + 2))
            step = self.one("", "", "", ":2", ":3", ":-1", ":-2")
            return f"{high}:{low}{step}" if "-" in step else f"{low}:{high}{step}"

        count, from_end = self.n(1, self.x.rank), self.chance(0.3)
        axes = range(-count, 0) if from_end else range(count)
        parts = [part(self.x.least(axis)) if self.chance(0.7) else ":" for axis in axes]
        if self.chance(0.1):
            parts.insert(self.n(0, count), "None")
        return ", ".join(["..."] * from_end + parts)

    def divisor(self, number):
        return self.random.choice([each for each in range(1, max(number, 1) + 1) if number % each == 0])

    def window(self, rank):
        """The stride and padding of a convolution or a pool."""
        padding = self.one(0, 1, self.ns(rank, 0, 1), self.ns(2 * rank, 0, 1), "'SAME'", "'VALID'")
        return f"stride={self.one(1, 2, self.ns(rank, 1, 3))}, padding={padding}"

    def convolution(self, channel_axis, transposed=False):
        """The arguments after x."""
        channels, rank = self.x.fixed(channel_axis), self.x.rank - 2
        groups, each = self.one(1, self.divisor(channels)), self.n(1, 3)
        dims = [channels, each] if transposed else [each * groups, channels // groups]
        kernel = self.one([1] * rank, self.ns(rank, 1, 3))
        bound = round(2 / math.sqrt(max(channels, 1) * math.prod(kernel)), 2)
        operands = f"{self.w(*dims, *kernel, bounds=(-bound, bound))}, {self.one(None, self.w(each * groups))}"
        return f"{operands}, {self.window(rank)}, dilation={self.one(1, 1, 2)}, groups={groups}"

    def condition(self):
        value = self.pick("any")
        if value.dtype == "bool":
            return value if value.dims in ((), (1,)) else f"P.{self.one('any all')}({value})"
        return self.one(f"{value}.sum() > 0", f"{value}.sum() < 1", self.leaf(self.one([], [1]), "bool"))

    def towards(self, like):
        """An expression of that type, which depends on what was computed last."""
        if self.chance(0.6):
            return self.same(like)
        if like.dtype == "bool":
            return f"P.logical_xor({like}, ({self.condition()}).reshape([]))"
        # Not a whole factor: where tanh saturates, the last bit would decide the integer.
        return f"{like} + P.tanh({self.pick('number')}.astype('float32').mean()).scale(3.5).astype('{like.dtype}')"


def listed(items):
    return f"[{', '.join(map(str, items))}]"
