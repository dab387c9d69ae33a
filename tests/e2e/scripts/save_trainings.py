"""FOLDER: on Paddle 2.6 or 3, trains some networks and saves each as FOLDER/NAME/ckpt.

What the trained network gives in test mode comes from a second program, which is built with `eval()`.
"""

import json
import sys
from pathlib import Path

import numpy as np
import paddle
from paddle import nn, static
from paddle.nn import functional
from paddle.nn.quant import quant_layers

IS_PIR = paddle.__version__.startswith("3")
random = np.random.RandomState(0)
FEED = {
    "x": random.rand(6, 4).astype("float32"),
    "other": random.rand(6, 4).astype("float32"),
    "label": random.randint(3, size=(6, 1)).astype("int64"),
}


def data(name):
    return static.data(name, [-1, *FEED[name].shape[1:]], FEED[name].dtype.name)


class Network(nn.Layer):
    def __init__(self):
        super().__init__()
        self.first = nn.Linear(4, 8)
        self.norm = nn.BatchNorm1D(8)
        self.drop = nn.Dropout(0.4, mode="downscale_in_infer")
        self.last = nn.Linear(8, 3)

    def embed(self, x):
        return self.drop(self.norm(self.first(x)))

    def forward(self):
        return self.embed(data("x"))


class Twins(Network):
    """The statistics that the wanted half reads have been updated by the other half."""

    def forward(self):
        self.other = self.embed(data("other"))
        return self.embed(data("x"))


class Recurrent(Network):
    def __init__(self):
        super().__init__()
        self.lstm = nn.LSTM(4, 4, num_layers=2, dropout=0.5)

    def forward(self):
        return self.lstm(self.embed(data("x")).reshape([-1, 2, 4]))[0].reshape([-1, 8])


class Quantised(Network):
    def __init__(self):
        super().__init__()
        self.rounding = quant_layers.FakeQuantMovingAverageAbsMax(quant_bits=4)

    def forward(self):
        return self.rounding(self.embed(data("x")))


class Flow(Network):
    def __init__(self):
        super().__init__()
        self.inner = nn.Linear(8, 8)

    def forward(self):
        x = data("x")
        hidden = self.embed(x)
        # Paddle 3 aborts when it saves the gradient of a branch or loop.
        steps = x.tile([1, 2]) if IS_PIR else hidden
        self.inner.weight.stop_gradient = self.inner.bias.stop_gradient = IS_PIR
        chosen = static.nn.cond(x.mean() > 0, lambda: self.drop(self.inner(steps)), lambda: steps * 2)
        start = [paddle.zeros([1], "int64"), chosen]
        _, turned = static.nn.while_loop(
            lambda i, _: i < 3, lambda i, h: (i + 1, self.drop(self.inner(h)).tanh()), start
        )
        return hidden + turned


def build(kind, trains):
    main, startup = static.Program(), static.Program()
    with static.program_guard(main, startup), paddle.utils.unique_name.guard():
        network = kind()
        network.train() if trains else network.eval()
        hidden = network()
        scores = network.last(hidden)
        label = data("label")
        loss = functional.cross_entropy(scores, label)
        if kind is Twins:
            loss = loss + (network.other - hidden).square().mean()
        static.accuracy(scores, label)
        if trains:
            paddle.optimizer.Adam(0.05).minimize(loss)
    return main, startup, {"hidden": hidden, "scores": scores, "loss": loss}


def record(kind, folder):
    executor = static.Executor(paddle.CPUPlace())
    feed = {name: array for name, array in FEED.items() if name != "other" or kind is Twins}
    main, startup, values = build(kind, trains=True)
    executor.run(startup)
    for _ in range(2):
        executor.run(main, feed=feed)
    static.save(main, str(folder / "ckpt"))
    test, _, tested = build(kind, trains=False)
    results = static.Executor(paddle.CPUPlace()).run(test, feed=feed, fetch_list=list(tested.values()))
    recorded = {
        "names": {} if IS_PIR else {role: value.name for role, value in values.items()},
        "values": {name: array.tolist() for name, array in [*feed.items(), *zip(tested, results, strict=True)]},
    }
    if IS_PIR and kind is Network:
        # The loss of two more steps, each with the last layer's bias after it.
        paddle.seed(1)
        bias = static.global_scope().find_var("linear_1.b_0").get_tensor()
        steps = (executor.run(main, feed=feed, fetch_list=[values["loss"]]) for _ in range(2))
        recorded["steps"] = [[loss.item(), *np.array(bias).tolist()] for (loss,) in steps]
    (folder / "recorded.json").write_text(json.dumps(recorded))


paddle.enable_static()
# The layers that quantise cannot be built into a program of Paddle 3.
for each in (Network, Twins, Recurrent, Flow, *([] if IS_PIR else [Quantised])):
    with static.scope_guard(static.Scope()):
        record(each, Path(sys.argv[1], each.__name__.lower()))
