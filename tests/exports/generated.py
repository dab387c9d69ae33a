"""Seeded random expressions, in the notation of the .txt files. Each has the shape and dtype of the input `m`."""

import random

# `$` is a further expression. No form amplifies rounding errors or jumps at a computed value.
FORMS = [
    "F.relu($)",
    "P.tanh($)",
    "F.softmax($, -2)",
    "F.leaky_relu($, 0.13)",
    "F.layer_norm($ + 9 * v, 6)",
    "($ * 0.5 - s)",
    "($ + $)",
    "($ * P.tanh($))",
    "P.maximum($, $)",
    "P.where(b, $, $)",
    "($ - $.mean())",
    "($ * P.tanh($.sum(0)))",
    "($ + $[k, -1])",
    "$[:, ::-1]",
    "P.roll($, 1, 0)",
    "P.take_along_axis($, j, 1)",
    "$.T.reshape(P.shape(m))",
    "P.concat([$[:, k:], $[:, :k]], 1)",
    "P.stack([$, $]).max(0)",
    "P.concat(P.split($, 3, 1)[::-1], 1)",
    "F.avg_pool1d($[None], 3, 1, 1)[0]",
    "($ @ P.tanh(m.T @ n) * 0.3)",
    "$.astype('float64').astype('float32')",
    "put($, (k,), $[0])",
    "put($, (slice(None), slice(1, None, 2)), 0.5)",
    "(lambda t: put(t, (0,), 1.0) + t)($)",
    "P.static.nn.cond(k > 1, lambda: $, lambda: $)",
    "P.static.nn.cond(s < 0, lambda: $, lambda: $)",
    "P.static.nn.while_loop(lambda c, t: c < k, lambda c, t: (c + 1, P.tanh(t) + $), [k * 0, $ * 1])[1]",
    "P.static.nn.while_loop(lambda c, t, u: c <= k, lambda c, t, u: (c + 1, u, t), [k * 0, $ * 1, $ * 1])[2]",
]


def expression(generator, depth):
    if depth == 0:
        return generator.choice(["m", "n"])
    first, *rest = generator.choice(FORMS).split("$")
    return first + "".join(expression(generator, generator.randrange(depth // 2, depth)) + text for text in rest)


def lines(seed):
    generator = random.Random(seed)
    return [expression(generator, 4) for _ in range(4)]
