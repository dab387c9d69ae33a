"""Python's control flow as paddle.jit.to_static writes it, on Paddle 2.6."""

import paddle
import recording
from static_flow import descend, weight


def called(function, inputs, turns=(3, 1, 4, 2)):
    x = paddle.static.nn.fc(inputs.batch("x", 3), 3)
    modes = paddle.base.dygraph.base
    with (getattr(modes, "to_static_mode_guard", None) or modes._to_static_mode_guard_)(True):
        return paddle.jit.dy2static.convert_to_static(function)(x, inputs.numbers("n", turns), weight(3, 3))


def skipping(x, n, w):
    for i in range(n):
        if i == 1:
            continue
        x = paddle.tanh(x @ w)
        if i > 2:
            break
    return x


def collecting(x, n, w):
    rows = []
    for _ in range(n):
        x = paddle.tanh(x @ w)
        rows.append(x)
    return paddle.concat(rows) * 2


def stacking(x, n, w):
    rows = []
    for _ in range(n):
        x = paddle.sin(x @ w)
        rows.append(x)
    return paddle.stack(rows, 1)


def returning_early(x, n, w):
    if n > 3:
        return x @ w
    if n > 1:
        x = x * 2
        if n == 2:
            return paddle.sin(x)
    return x + 1


def returning_from_loops(x, n, w):
    for i in range(n):
        for j in range(i + 1):
            x = x @ w
            if j == 2:
                return x * 3
    return x


def filtering(x, n, w):
    kept = []
    for i in range(n):
        for j in range(2):
            x = x @ w
            if (i + j) % 2 == 0:
                kept.append(x)
        if i == 2:
            kept.pop(0)
    return paddle.concat(kept)


def overwriting(x, n, w):
    table = paddle.zeros([5, 3])
    for i in range(n):
        table[i] = paddle.mean(x @ w, 0) + table[i - 1]
    return table


def iterating_rows(x, n, w):
    total = paddle.zeros([3])
    for i, row in enumerate(x):
        if i < n and row.sum() > -5 or i == 0:
            total = total + row @ w
    return total


def counting_in_python(x, n, w):
    count, factor, seen = 0, 1.0, False
    while count < n:
        count += 1
        factor *= 0.5
        seen = seen or count == 2
    return x @ w * factor.astype("float32") if seen else x + count.astype("float32")


def keeping_a_cache(x, n, w):
    cache = {"keys": paddle.zeros([0, 3]), "last": x}
    for _ in range(n):
        cache["keys"] = paddle.concat([cache["keys"], cache["last"] @ w])
        cache["last"] = cache["last"] + cache["keys"].mean(0)
    return cache["last"]


def asserting(x, n, w):
    assert n > 0
    if n > 2:
        scale = paddle.sum(w)
    for _ in range(2):
        if n > 2:
            x = x * scale
    return x


def inferring(function):
    return lambda inputs: [called(function, inputs)]


def training(function):
    return lambda inputs: descend(called(function, inputs))


TRAINED = [skipping, returning_early, overwriting, iterating_rows]
OTHERS = [collecting, stacking, returning_from_loops, filtering, counting_in_python, asserting, keeping_a_cache]

if __name__ == "__main__":
    programs = {f"infer_{function.__name__}": inferring(function) for function in TRAINED + OTHERS}
    recording.main({**programs, **{f"train_{function.__name__}": training(function) for function in TRAINED}})
