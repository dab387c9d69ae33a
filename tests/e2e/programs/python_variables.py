"""Python numbers and item assignments in the branches and loops of paddle.jit.to_static, on Paddle 2.6."""

import paddle
import recording
from to_static import inferring


def assigning_in_a_branch(x, n, w):
    for i in range(n):
        if i != 1:
            x = x.clone()
            x[0] = x[1] @ w
            x[1] = 2.0
    return x + 1


def assigning_in_nested_loops(x, n, w):
    table = paddle.zeros([4, 3])
    for row in range(n):
        for column in range(n % 3 + 1):
            table[row, column] = w[column, 0] * x[0, column]
    return table


def assigning_by_a_mask(x, n, w):
    for _ in range(n):
        x = x @ w
        if x.mean() > 0:
            x[x > 0.1] = 0.25
            x[:, 0] = 1.0
            x = x * 2
        else:
            x = x + 1
    return x


def setting_a_float(x, n, w):
    factor = 0.5
    for _ in range(n):
        factor = -1.5
    return x * factor


def setting_a_float_in_a_branch(x, n, w):
    factor = 0.5
    for i in range(n):
        if i == 1:
            factor = 0.25
        else:
            factor *= 3
    return x * factor


def summing_from_an_int(x, n, w):
    total = 0
    for _ in range(n):
        x = x @ w
        total += x.sum()
    return total


def summing_in_a_branch(x, n, w):
    total = 0
    for i in range(n):
        if i != 1:
            total = total + (x @ w).mean()
    return x * total


def summing_rows(x, n, w):
    total = 0
    for i in range(n):
        total = total + x[i % 2] @ w
    return total / n


def summing_from_a_float(x, n, w):
    total = 0.0
    for _ in range(n):
        x = x @ w
        total += x.sum()
    return total


def keeping_the_last(x, n, w):
    last = 0
    for _ in range(n):
        x = x @ w
        last = x.sum()
    return last


def raising_a_flag(x, n, w):
    found = False
    for _ in range(n):
        x = x @ w
        if x.mean() > 0:
            found = True
    return x + 1 if found else x - 1


def starting_from_none(x, n, w):
    state = None
    for _ in range(n):
        state = x @ w
        x = paddle.sin(state)
    return state.T


def counting_up_to_a_shape(x, n, w):
    rows = 0
    for _ in range(n):
        x = paddle.concat([x, x[:1] @ w])
        rows = paddle.shape(x)[0]
    return x[: rows - 1]


def remembering_an_index(x, n, w):
    at = -1
    for i in range(n):
        if x[0, i % 3] > 0:
            at = i
    return x[:, at % 3] @ x


PROGRAMS = [
    assigning_in_a_branch,
    assigning_in_nested_loops,
    assigning_by_a_mask,
    setting_a_float,
    setting_a_float_in_a_branch,
    summing_from_an_int,
    summing_in_a_branch,
    summing_rows,
    summing_from_a_float,
    keeping_the_last,
    raising_a_flag,
    starting_from_none,
    counting_up_to_a_shape,
    remembering_an_index,
]

if __name__ == "__main__":
    recording.main({f"infer_{function.__name__}": inferring(function) for function in PROGRAMS})
