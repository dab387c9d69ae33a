"""Draws a program as Python source, one statement at a time.

Each statement is tried eagerly on both feeds. That rejects those that do not fit, and tells the types of the others, so
the generator needs no shape rules of its own.
"""

import itertools
import math
import random
import re
from pathlib import Path

import numpy as np
import paddle
from holes import Holes, Unfit, Value, listed
from vocabulary import FEEDS, eager_names

MOST_ELEMENTS, LARGEST_NUMBER, DEEPEST_NESTING = 1500, 1000, 2
WORDS = [name for name in vars(Holes) if not name.startswith("_")]


def read_forms():
    """By section: the kind of x, its least and greatest rank, and the text as an f-string."""
    sections = {}
    for line in Path(__file__).with_name("forms.txt").read_text().replace("\\\n", "").splitlines():
        if line.startswith("["):
            forms = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            kind, ranks, text = line.split(None, 2)
            code = compile(f'f"""{re.sub(" +", " ", text)} """', line, "eval")
            forms.append((kind, int(ranks[0]), int(ranks[-1]), code))
    return sections


SECTIONS = read_forms()
OPTIMIZERS = SECTIONS.pop("optimizers")


def value_of(name, results):
    """Takes what the name holds in each feed."""
    if isinstance(results[0], list):
        last = value_of(f"read({name}, length({name}) - 1)", [result[0] for result in results])
        return Value(name, "array", (), last)
    arrays = [result.numpy() for result in results]
    if len({array.ndim for array in arrays}) > 1 or arrays[0].ndim > 5:
        raise Unfit
    if not all(array.size <= MOST_ELEMENTS and np.all(np.abs(array) <= LARGEST_NUMBER) for array in arrays):
        raise Unfit
    if any(array.size and not result._is_initialized() for array, result in zip(arrays, results, strict=True)):
        raise Unfit
    sizes = zip(*(array.shape for array in arrays), strict=True)
    return Value(name, arrays[0].dtype.name, tuple(dim if len(set(dim)) > 1 else dim[0] for dim in sizes))


class Block(Holes):
    """The program, or the body of a branch or loop."""

    def __init__(self, generator, sections, outer=None):
        super().__init__(generator, list(outer.pool) if outer else [])
        self.sections, self.lines = sections, []
        self.depth = outer.depth + 1 if outer else 0
        self.numbers = outer.numbers if outer else itertools.count()
        self.scopes = [dict(scope) for scope in outer.scopes] if outer else list(map(eager_names, range(FEEDS)))

    def add(self, expression, results=1, functions=()):
        """Tries the statement, and keeps it if it works."""
        names = [f"v{next(self.numbers)}" for _ in range(results)]
        line = f"{', '.join(names)} = {expression}" if names else expression
        try:
            code = compile("\n".join([*functions, line]), "statement", "exec")
            for scope in self.scopes:
                exec(code, scope)  # noqa: S102 (the test's own program)
            values = [value_of(name, [scope[name] for scope in self.scopes]) for name in names]
        except Exception as error:
            raise Unfit from error
        # Empty tensors spread, and would soon be all that is left.
        if any(value.least(axis) == 0 for value in values for axis in range(value.rank)) and not self.may_be_empty(
            line
        ):
            raise Unfit
        typed = results == 1 and not values[0].element
        self.lines += [*functions, f"{line}  # '{values[0].dtype}', {list(values[0].dims)}" if typed else line]
        self.pool += values
        return values

    def may_be_empty(self, line):
        return "selections" in self.sections and (":" not in line or self.chance(0.3))

    def named(self, value):
        return value if value in self.pool else self.add(value.name)[0]

    def fill(self, form):
        kind, low, high, code = form
        self.x = self.named(self.pick(kind, low, high))
        return eval(
            code, {"x": self.x, "listed": listed, "count": math.prod} | {word: getattr(self, word) for word in WORDS}
        ).strip()

    def plain(self):
        text = self.fill(self.random.choice(SECTIONS[self.random.choice(self.sections)]))
        results, text = re.fullmatch(r"(?:(\d) <- )?(.*)", text).groups("1")
        self.add(text, int(results))

    def grow(self, count, nesting):
        for _ in range(count * 4):
            nests = self.depth < DEEPEST_NESTING and self.chance(nesting / (1 + self.depth))
            try:
                self.one(self.branch, self.branch, self.switch, self.loop, self.loop)() if nests else self.plain()
            except Unfit:
                continue
            count -= 1
            if count == 0:
                break

    def function(self, results, parameters=()):
        """The name and lines of a function. It takes values like `parameters`, and `results` gives what it returns."""
        body = Block(self.random, self.sections, self)
        taken = [body.add(f"{value}.clone()")[0] for value in parameters]
        body.lines.clear()
        # Nothing may overwrite a loop's counter.
        body.pool = [value for value in body.pool if value not in taken[:1]]
        if taken and self.chance():
            body.add(f"{taken[0]} + 0")
        body.grow(self.n(1, 3), 0.4)
        returned = results(body, *taken)
        name = f"f{next(self.numbers)}"
        lines = [*body.lines, f"return {returned[0] if len(returned) == 1 else listed(returned)}"]
        return name, [f"def {name}({', '.join(map(str, taken))}):", *(f"    {line}" for line in lines)]

    def arms(self, count):
        """Functions that return values of the same dtypes and ranks."""
        models = []

        def results(body):
            if not models:
                models.extend(body.named(body.pick("any")) for _ in range(self.n(1, 2)))
                return models
            return [body.resembling(model) for model in models]

        names, lines = zip(*(self.function(results) for _ in range(count)), strict=True)
        return names, list(itertools.chain(*lines)), len(models)

    def resembling(self, model):
        others = [value for value in self.pool if (value.dtype, value.rank) == (model.dtype, model.rank)]
        if others and self.chance(0.3):
            return self.recent(others)
        result = self.towards(model if model in self.pool else self.leaf(model.dims, model.dtype))
        return result if result in self.pool else self.add(str(result))[0]

    def branch(self):
        condition = self.condition()
        names, lines, results = self.arms(2)
        self.add(f"nn.cond({condition}, {', '.join(names)})", results, lines)

    def switch(self):
        names, lines, results = self.arms(3)
        key = self.computed(0, 3, dims=[1])
        self.add(f"nn.switch_case({key}, {{0: {names[0]}, 2: {names[1]}}}, {names[2]})", results, lines)

    def loop(self):
        dims = self.one([], [1])
        (counter,) = self.add(f"P.zeros({dims}, 'int64')")
        self.pool.pop()
        turns = self.n(1, 3) if self.chance(0.3) else self.add(str(self.computed(0, 3, "int64", dims)))[0]
        self.pool = [value for value in self.pool if value != turns]
        carried = [self.named(self.pick("any")) for _ in range(self.n(1, 2))]

        def results(body, count, *values):
            return [f"{count} + 1", *map(body.resembling, values)]

        name, lines = self.function(results, [counter, *carried])
        # The loop overwrites its variables, which only sometimes are copies.
        starts = [self.one(value, f"P.assign({value})", f"P.assign({value})") for value in carried]
        call = f"nn.while_loop(lambda i, *_: i < {turns}, {name}, {listed([counter, *starts])})"
        self.add(call + ("[1]" if len(carried) == 1 else "[1:]"), len(carried), lines)


def draw(seed):
    """Each program takes its forms from a few sections, so that they meet often."""
    generator = random.Random(seed)
    program = Block(generator, ["arithmetic", *generator.sample(sorted(SECTIONS), generator.randint(2, 4))])
    trains = program.chance(0.25)
    with paddle.base.dygraph.guard(paddle.CPUPlace()):
        program.named(program.pick("real", 1, 4))
        if trains:
            program.add(f"{program.pool[0]}.astype('float32') * {program.leaf([1], 'float32', makers='weight')}")
        program.grow(program.n(6, 14), program.one(0, 0.1, 0.25))
        optimizer = program.fill(generator.choice(OPTIMIZERS)) if trains else None
    # Every value that no later value is computed from is an output, and so are a few others.
    mentions = re.findall(
        r"\bv\d+\b", " ".join(line for line in program.lines if re.match(r" *(v\d+[ ,]|return)", line))
    )
    for value in program.pool:
        if mentions.count(value.name) == 1 or program.chance(0.1):
            program.lines.append(f"fetch({f'length({value})' if value.element else value})")
            if trains and value.dtype.startswith("float"):
                program.lines.append(f"loss({value})")
    return "\n".join([*program.lines, *[f"minimize({optimizer})"] * trains, ""])
