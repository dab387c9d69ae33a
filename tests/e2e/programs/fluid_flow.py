"""Control flow and schedules of paddle.fluid, on Paddle 1.8."""

import numpy as np
import recording
from paddle import fluid
from paddle.fluid import layers, optimizer


def integer(value):
    return layers.fill_constant([1], "int64", value)


def descend(result, trainer=None):
    loss = layers.mean(layers.square(result - 0.3))
    (trainer or optimizer.SGD(0.2)).minimize(loss)
    return [loss]


def split_rows(inputs):
    hidden = layers.fc(inputs.batch("x", 3), 3)
    masks = [np.array(mask, "bool")[:, None] for mask in ([1, 0, 1], [1, 1, 1, 1], [0, 0], [0, 1, 0])]
    branch = layers.IfElse(inputs.given("mask", masks, [-1, 1]))
    with branch.true_block():
        branch.output(layers.fc(branch.input(hidden), 2, act="tanh"))
    with branch.false_block():
        branch.output(layers.fc(branch.input(hidden), 2))
    return branch()[0]


def static_rnn(inputs):
    steps = layers.fc(inputs.fixed("x", 4, 2, 3), 3, num_flatten_dims=2)
    first_cell = layers.reduce_mean(steps, 0)
    rnn = layers.StaticRNN()
    with rnn.step():
        step = rnn.step_input(steps)
        hidden = rnn.memory(shape=[-1, 3], batch_ref=step, ref_batch_dim_idx=1)
        cell = rnn.memory(init=first_cell)
        new_hidden, new_cell = layers.lstm_unit(step, hidden, cell)
        rnn.update_memory(hidden, new_hidden)
        rnn.update_memory(cell, new_cell)
        rnn.output(new_hidden, new_cell)
    return rnn()[0]


def dynamic_rnn(inputs):
    words = inputs.sequences("words", 1, below=6)
    embedded = layers.embedding(words, [6, 3])
    context = layers.fc(inputs.batch("context", 2), 3)
    rnn = layers.DynamicRNN()
    with rnn.block():
        step = rnn.step_input(embedded)
        hidden = rnn.memory(init=context, need_reorder=True)
        total = rnn.memory(shape=[3], value=0.5)
        new_hidden = layers.fc([step, hidden, total, rnn.static_input(context)], 3, act="tanh")
        rnn.update_memory(hidden, new_hidden)
        rnn.update_memory(total, total + new_hidden)
        rnn.output(new_hidden)
    return rnn()


def attending_rnn(inputs):
    source = layers.fc(inputs.sequences("source", 2), 3)
    target, summary = inputs.sequences("target", 2), layers.sequence_last_step(source)
    rnn = layers.DynamicRNN()
    with rnn.block():
        step, encoded = rnn.step_input(target), rnn.static_input(source)
        hidden = rnn.memory(init=summary, need_reorder=True)
        scores = layers.fc(layers.concat([encoded, layers.sequence_expand(hidden, encoded)], 1), 1, act="tanh")
        weights = layers.reshape(layers.sequence_softmax(scores), [-1])
        context = layers.sequence_pool(layers.elementwise_mul(encoded, weights, axis=0), "sum")
        new_hidden = layers.gru_unit(layers.fc([context, step], 9), hidden, 9)[0]
        rnn.update_memory(hidden, new_hidden)
        rnn.output(new_hidden)
    return rnn()


def cell_rnn(inputs):
    lengths = inputs.given("lengths", [np.array(each) for each in ([4, 2], [1, 3], [4, 4], [2, 1])])
    steps = layers.fc(inputs.fixed("x", 2, 4, 3), 3, num_flatten_dims=2)
    return layers.rnn(layers.LSTMCell(3), steps, sequence_length=lengths, is_reverse=True)[0]


def array_loop(inputs):
    i, turns = integer(0), inputs.numbers("turns", [3, 1, 4, 2])
    i.stop_gradient = True
    array = layers.array_write(layers.fc(inputs.batch("x", 3), 3), i)
    goes_on = layers.less_than(i, turns)
    loop = layers.While(goes_on)
    with loop.block():
        hidden = layers.fc(layers.array_read(array, i), 3, act="tanh")
        layers.array_write(hidden, layers.increment(i), array)
        layers.less_than(i, turns, cond=goes_on)
    return layers.array_read(array, i)


def nested_cond(inputs):
    hidden, key = layers.fc(inputs.batch("x", 3), 3), inputs.numbers("key", [0, 2, 1, 7], "int32")
    inner = lambda: layers.cond(key > 1, lambda: layers.fc(hidden, 3), lambda: hidden * hidden)
    return layers.switch_case(key, {0: lambda: layers.tanh(hidden), 7: lambda: hidden * 2}, inner)


def infer_switch_in_loop(inputs):
    i, turns, total = integer(0), inputs.numbers("turns", [3, 0, 4, 1]), layers.assign(inputs.batch("x", 2))
    goes_on = layers.less_than(i, turns)
    loop = layers.While(goes_on)
    with loop.block():
        with layers.Switch() as switch:
            with switch.case(i == 0):
                layers.assign(total + 1, total)
            with switch.case(i < 3):
                layers.assign(total * total, total)
            with switch.default():
                layers.assign(total - 5, total)
        layers.less_than(layers.increment(i), turns, cond=goes_on)
    return [total]


def infer_beam_search(inputs):
    table = fluid.ParamAttr("table")
    embed = lambda words: fluid.embedding(words, [6, 4], param_attr=table)
    project = lambda hidden: layers.fc(hidden, 6, num_flatten_dims=2) * 5
    decoder = layers.BeamSearchDecoder(layers.GRUCell(4), 0, 1, 3, embed, project)
    return [layers.dynamic_decode(decoder, inputs.batch("state", 4), max_step_num=5)[0]]


def infer_lod_beam_search(inputs):
    sources = (3, 4, 2, 3)
    lods = [[list(range(count + 1))] * 2 for count in sources]
    ids = inputs.given("ids", [np.zeros((count, 1), "int64") for count in sources], [-1, 1], lods)
    scores = inputs.given("scores", [np.zeros((count, 1), "float32") for count in sources], [-1, 1], lods)
    i, turns = integer(0), integer(6)
    states, all_ids, all_scores = (layers.array_write(each, i) for each in (inputs.batch("state", 4), ids, scores))
    goes_on = layers.less_than(i, turns)
    loop = layers.While(goes_on)
    with loop.block():
        state, ids, scores = (layers.array_read(each, i) for each in (states, all_ids, all_scores))
        state = layers.fc([layers.sequence_expand(state, scores), layers.embedding(ids, [5, 4])], 4, act="tanh")
        best, best_ids = layers.topk(layers.softmax(layers.fc(layers.lod_reset(state, scores), 5) * 4), 2)
        totals = layers.elementwise_add(layers.log(best), layers.reshape(scores, [-1]), axis=0)
        ids, scores = layers.beam_search(ids, scores, best_ids, totals, 2, end_id=3)
        layers.increment(i)
        for value, array in ((state, states), (ids, all_ids), (scores, all_scores)):
            layers.array_write(value, i, array)
        layers.logical_and(layers.less_than(i, turns), layers.logical_not(layers.is_empty(ids)), out=goes_on)
    return layers.beam_search_decode(all_ids, all_scores, 2, end_id=3)


def train_schedules(inputs):
    rates = [
        layers.exponential_decay(0.1, 2, 0.5, staircase=True),
        layers.natural_exp_decay(0.1, 2, 0.5),
        layers.polynomial_decay(0.1, 2, 0.01),
        layers.linear_lr_warmup(layers.piecewise_decay([1, 3], [0.1, 0.05, 0.01]), 2, 0.0, 0.1),
    ]
    return [*descend(layers.fc(inputs.batch("x", 3), 2), optimizer.Momentum(layers.sums(rates), 0.9)), *rates]


def train_averages(inputs):
    outputs = descend(layers.fc(inputs.batch("x", 3), 2), optimizer.Adamax(0.1))
    optimizer.ExponentialMovingAverage(0.5, layers.cast(layers.autoincreased_step_counter(), "float32")).update()
    optimizer.ModelAverage(0.5, 1, 2)
    return outputs


def train_loss_scaling(inputs):
    lists = fluid.contrib.mixed_precision.AutoMixedPrecisionLists(custom_black_list={"mul"})
    scaled = fluid.contrib.mixed_precision.decorate(optimizer.Adam(0.1), lists, 2.0**126, 1, 1, 2.0, 2.0**-60)
    return descend(layers.fc(inputs.batch("x", 3), 2) * 50, scaled)


def train_recompute(inputs):
    hidden = layers.fc(inputs.batch("x", 3), 4, act="tanh")
    trainer = optimizer.RecomputeOptimizer(optimizer.Adam(0.1))
    trainer._set_checkpoints([hidden])
    return descend(layers.fc(layers.fc(hidden, 4, act="relu"), 2), trainer)


def train_sparse_with_decay_and_clipping(inputs):
    embedded = layers.embedding(inputs.sequences("words", 1, below=6), [6, 3], is_sparse=True)
    decay, clip = fluid.regularizer.L2Decay(0.1), fluid.clip.GradientClipByGlobalNorm(0.01)
    return descend(layers.sequence_pool(embedded, "sum"), optimizer.Adam(0.1, regularization=decay, grad_clip=clip))


def train_crf_tagger(inputs):
    projected = layers.fc(layers.embedding(inputs.sequences("words", 1, below=6), [6, 3]), 8)
    hidden = layers.dynamic_lstm(projected, 8)[0]
    cost = layers.linear_chain_crf(layers.fc(hidden, 3), inputs.sequences("tags", 1, below=3), fluid.ParamAttr("crf"))
    return descend(cost)


NETWORKS = [split_rows, static_rnn, dynamic_rnn, attending_rnn, cell_rnn, array_loop, nested_cond]

if __name__ == "__main__":
    programs = dict(globals())
    for network in NETWORKS:
        programs[f"infer_{network.__name__}"] = lambda inputs, network=network: [network(inputs)]
        programs[f"train_{network.__name__}"] = lambda inputs, network=network: descend(network(inputs))
    recording.main(programs)
