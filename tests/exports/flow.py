"""Functions with control flow, for paddle.jit.to_static. Their parameters are named after the inputs of export.py."""

import paddle


def branch_with_several_results(m, n, s):
    if s > 0:
        total, count = m.sum(), m + n
    else:
        total, count = s, n
    if s < 0:
        count = count * 2
    return total, count


def early_return(m, k):
    if k > 3:
        return m * 2
    if m.mean() > 5 or k == 2:
        return m[:k]
    return m


def branch_that_assigns_elements(m, k):
    out = m.clone()
    if k > 1:
        out[0] = 5.0
    else:
        out[1] = 7.0
    return out, m


def branch_of_other_shapes(m, v, k):
    picked = m[m > 5]
    if picked.shape[0] == 0:
        picked = paddle.zeros([1])
    return picked, (m if k > 3 else v[None])


def swapping_loop(m, n, k):
    for _ in range(k + 1):
        m, n = n, m + n
    return m, n


def loop_that_never_runs(m, k):
    total = m
    for step in range(k - 2):
        total = total + step.astype("float32")
    return total, m


def nested_loops(m, k):
    total = paddle.zeros([])
    for row in range(m.shape[0]):
        for column in range(k):
            if m[row, column] < 0:
                continue
            total += m[row, column]
    return total


def growing_tensor(m, k):
    tokens = m[:, :1]
    while tokens.shape[1] < k + 2:
        tokens = paddle.concat([tokens, tokens.sum(1, keepdim=True)], 1)
        if tokens.max() > 100:
            break
    return tokens


def counter_that_gains_a_dim(m, k):
    step = paddle.zeros([], "int64")
    total = m
    while step < k:
        total = total + step.astype("float32")
        step = step + paddle.ones([1], "int64")
    return total


def counter_that_loses_its_dim(m, k):
    step = paddle.zeros([1], "int64")
    out = paddle.zeros_like(m)
    while step < k:
        out[:, step.sum()] = m[:, 0]
        step = step.sum() + 1
    return out


def loop_that_assigns_elements(m, k):
    out = paddle.zeros_like(m)
    for step in range(k):
        out[:, step] = m[:, step + 1] + out[:, 0]
    return out


def loop_that_remembers_a_copy(m, k):
    out = m.clone()
    before = m
    for step in range(k):
        before = out.clone()
        out[step] = 3.0
    return out, before


def list_read_from_both_ends(m, k):
    items = [m]
    for _ in range(k):
        items.append(items[-1] * 2 + items[0])
    return paddle.stack(items, 1), paddle.concat(items, 1), items[k - 1], paddle.to_tensor(len(items))


def list_of_numbers(m):
    sums = []
    for row in m:
        sums.append(row.sum())
    return paddle.stack(sums)


def list_filled_in_a_branch(m):
    rows = []
    for index in range(m.shape[0]):
        if index % 2 == 0:
            rows.append(m[index])
    return paddle.concat(rows)


def list_sliced(m, k):
    items = [m]
    for _ in range(k):
        items.append(items[-1] + 1)
    return paddle.concat(items[1:]), paddle.concat(items[:k])


def list_popped(m, k):
    items = [m]
    last = m
    for _ in range(k):
        items.append(last * 2)
        items.append(last + 1)
        last = items.pop() + items.pop(0)
        items.append(last)
    return paddle.concat(items), last


def list_emptied(m, k):
    items = [m]
    for _ in range(k):
        last = items.pop()
        items.append(last * 2 if k > 1 else last)
    return paddle.stack(items)


def explicit_array(m, k):
    array = paddle.tensor.create_array("float32")
    paddle.tensor.array_write(m, paddle.zeros([1], "int64"), array)
    paddle.tensor.array_write(m * 2, k - 1, array)
    return paddle.tensor.array_read(array, k - 1), paddle.tensor.array_length(array)


def assertion(m, k):
    assert k > 0
    return m + 1, k + 1


def switch(m, k):
    return paddle.static.nn.switch_case(k.astype("int32"), [lambda: m, lambda: m * 2, lambda: m * 3])
