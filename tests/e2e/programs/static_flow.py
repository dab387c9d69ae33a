"""Branches and loops of paddle.static.nn, on Paddle 2.6."""

import paddle
import recording
from paddle.static import nn


def integer(value):
    return paddle.full([1], value, "int64")


def weight(*dims):
    return paddle.create_parameter(dims, "float32")


def descend(result, optimizer=None):
    loss = paddle.mean(paddle.square(result - 0.3))
    (optimizer or paddle.optimizer.SGD(0.2)).minimize(loss)
    return [loss]


def count_to(turns, step, *initial):
    """What `step` has made of the initial values after that many turns."""
    return nn.while_loop(
        lambda i, *_: i < turns, lambda i, *values: [i + 1, *step(i, *values)], [integer(0), *initial]
    )[1:]


def train_case_and_switch(inputs):
    hidden = nn.fc(inputs.batch("x", 3), 3)
    key = inputs.numbers("key", [0, 2, 1, 7], "int32")
    hidden = nn.case([(key == 0, lambda: nn.fc(hidden, 3)), (key == 1, lambda: hidden * 2)], lambda: hidden.tanh())
    return descend(nn.switch_case(key, {1: lambda: hidden.sin(), 2: lambda: nn.fc(hidden, 3)}, lambda: hidden))


def train_branch_with_two_results(inputs):
    first, second = nn.fc(inputs.batch("x", 3), 3), weight(3)
    taken = inputs.numbers("taken", [1, 0, 0, 1], "bool")
    a, b = nn.cond(taken, lambda: (first * second, first), lambda: (first.exp(), first + second))
    return descend(a * b + first, paddle.optimizer.Adam(0.1))


def train_branch_with_unused_result(inputs):
    hidden = nn.fc(inputs.batch("x", 3), 3)
    taken = inputs.numbers("taken", [1, 0, 0, 1], "bool")
    used, _, count = nn.cond(
        taken, lambda: (hidden.tanh(), hidden * 2, integer(1)), lambda: (hidden.sin(), hidden * 3, integer(2))
    )
    return [*descend(used), count]


def train_branch_that_writes_an_array(inputs):
    x = inputs.batch("x", 3)
    hidden, history = nn.fc(x, 3), paddle.tensor.array_write(x, integer(0))

    def overwrite():
        paddle.tensor.array_write(x, integer(0), history)
        return hidden.tanh()

    return descend(nn.cond(inputs.numbers("taken", [1, 0, 0, 1], "bool"), overwrite, hidden.sin))


def train_branch_with_batch_norm_and_dropout(inputs):
    hidden = nn.fc(inputs.batch("x", 3), 4)
    taken = inputs.numbers("taken", [1, 0, 1, 0], "bool")
    dropped = lambda: paddle.nn.functional.dropout(hidden.reshape([-1, 2, 2]).transpose([0, 2, 1]), 0.3).flatten(1)
    return descend(nn.cond(taken, lambda: nn.batch_norm(hidden), dropped))


def train_branch_with_dropout_in_test_mode(inputs):
    hidden = nn.fc(inputs.batch("x", 3), 4)
    kept = lambda: paddle.nn.functional.dropout(hidden, 0.3, training=False, mode="downscale_in_infer")
    return descend(nn.cond(inputs.numbers("taken", [1, 0, 1, 0], "bool"), kept, hidden.tanh))


def train_optimizers_in_branches(inputs):
    loss = paddle.mean(paddle.square(nn.fc(inputs.batch("x", 3), 2) - 1))
    taken = inputs.numbers("taken", [1, 0, 0, 1], "bool")

    def step(optimizer):
        optimizer.minimize(loss)

    nn.cond(taken, lambda: step(paddle.optimizer.Adam(0.1)), lambda: step(paddle.optimizer.SGD(0.3)))
    return [loss]


def train_loop_with_fed_count(inputs):
    hidden, matrix = nn.fc(inputs.batch("x", 3), 3), weight(3, 3)
    return descend(count_to(inputs.numbers("turns", [3, 1, 4, 2]), lambda i, h: [(h @ matrix).tanh()], hidden)[0])


def train_loop_with_two_states(inputs):
    x, matrix = inputs.batch("x", 3), weight(3, 3)
    step = lambda i, h, total: [(h @ matrix).tanh(), total + h * i.astype("float32")]
    last, total = count_to(inputs.numbers("turns", [3, 1, 4, 2]), step, nn.fc(x, 3), nn.fc(x, 3))
    return descend(last + total)


def train_loop_over_slices(inputs):
    steps, cell = nn.fc(inputs.fixed("x", 4, 2, 3), 3, 2), paddle.nn.GRUCell(3, 3)
    return descend(count_to(integer(4), lambda i, h: [cell(paddle.gather(steps, i)[0], h)[0]], steps[0] * 0.5)[0])


def train_loop_in_loop(inputs):
    hidden, matrix = nn.fc(inputs.batch("x", 3), 3), weight(3, 3)
    inner = lambda i, h: [count_to(i + 1, lambda j, g: [(g @ matrix).tanh()], h * 1.5)[0].sin()]
    return descend(count_to(inputs.numbers("turns", [3, 1, 2, 2]), inner, hidden)[0])


def train_branch_in_loop(inputs):
    hidden, matrix = nn.fc(inputs.batch("x", 3), 3), weight(3, 3)
    step = lambda i, h: [nn.cond(i % 2 == 0, lambda: (h @ matrix).tanh(), lambda: h.sin() * 2)]
    return descend(count_to(inputs.numbers("turns", [3, 1, 4, 2]), step, hidden)[0])


def train_loop_in_branch(inputs):
    hidden, matrix = nn.fc(inputs.batch("x", 3), 3), weight(3, 3)
    turns = inputs.numbers("turns", [3, 1, 4, 2])
    looped = lambda: count_to(turns, lambda i, h: [(h @ matrix).tanh()], hidden * 2)[0]
    return descend(nn.cond(turns > 2, looped, lambda: hidden.exp()))


def train_loop_that_fills_an_array(inputs):
    hidden, matrix = nn.fc(inputs.batch("x", 3), 3), weight(3, 3)
    array = paddle.tensor.array_write(hidden, integer(0))

    def step(i, array):
        paddle.tensor.array_write((paddle.tensor.array_read(array, i) @ matrix).tanh(), i + 1, array)
        return [array]

    (array,) = count_to(inputs.numbers("turns", [3, 1, 4, 2]), step, array)
    return descend(paddle.tensor.manipulation.tensor_array_to_tensor(array, 0, True)[0])


def train_loop_with_dropout_and_embedding(inputs):
    words, table = inputs.fixed("words", 3, 2, below=5), paddle.nn.Embedding(5, 3)
    step = lambda i, h: [paddle.nn.functional.dropout(h + table(paddle.gather(words, i)[0]), 0.3).tanh()]
    return descend(count_to(integer(3), step, weight(2, 3) * 1.5)[0])


def train_loop_whose_state_grows(inputs):
    hidden = nn.fc(inputs.batch("x", 3), 3)
    return descend(
        count_to(inputs.numbers("turns", [2, 1, 3, 2]), lambda i, h: [paddle.concat([h, h.sin()])], hidden)[0]
    )


def infer_swapped_loop_variables(inputs):
    a, b = inputs.batch("a", 2), inputs.batch("b", 2)
    return [*count_to(inputs.numbers("turns", [3, 0, 4, 1]), lambda i, a, b: [b + 0, a + b], a * 1, b * 1), a * b]


def infer_branch_that_passes_on_a_parameter(inputs):
    first, second = weight(3), weight(3)
    chosen = nn.cond(inputs.numbers("taken", [1, 0, 0, 1], "bool"), lambda: first, lambda: second)
    return [paddle.nn.functional.relu(chosen + 1), chosen * 2]


def infer_constants_in_regions(inputs):
    turns = inputs.numbers("turns", [3, 0, 4, 1])
    step = lambda i, total: [total + nn.cond(i > 1, lambda: paddle.full([2], 3.0), lambda: paddle.ones([2])) * 2]
    return count_to(turns, step, paddle.zeros([2]))


def infer_three_loops_deep(inputs):
    x, turns = inputs.batch("x", 2), inputs.numbers("turns", [3, 0, 2, 1])
    innermost = lambda k, h: [nn.cond(h.sum() > 0, lambda: h - x.abs(), lambda: h * 0.5 + 1)]
    return count_to(turns, lambda i, h: count_to(i + 1, lambda j, g: count_to(j + 1, innermost, g * 1), h * 1), x * 1)


def infer_array_written_in_nested_regions(inputs):
    x, turns = inputs.batch("x", 2), inputs.numbers("turns", [3, 0, 4, 1])
    array = paddle.tensor.array_write(x, integer(0))

    def append(value):
        paddle.tensor.array_write(value, paddle.tensor.array_length(array), array)

    def step(i, h):
        nn.cond(i % 2 == 0, lambda: append(h), lambda: None)
        return [h + paddle.tensor.array_read(array, paddle.tensor.array_length(array) - 1)]

    (last,) = count_to(turns, step, x * 2)
    return [last, paddle.tensor.manipulation.tensor_array_to_tensor(array, 0)[0] + last.sum()]


if __name__ == "__main__":
    recording.main(globals())
