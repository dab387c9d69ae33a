"""FOLDER: on Paddle 2.6, saves a layer with two methods and a frozen part, and records what it computes."""

import json
import sys
from pathlib import Path

import paddle
from paddle import nn

SPEC = [paddle.static.InputSpec([None, 4], "float32", "x")]


class Codec(nn.Layer):
    def __init__(self):
        super().__init__()
        self.frozen = nn.Linear(4, 3)
        self.head = nn.Linear(3, 2)
        self.register_buffer("offset", paddle.to_tensor([0.5]))
        for parameter in self.frozen.parameters():
            parameter.trainable = False

    @paddle.jit.to_static(input_spec=SPEC, full_graph=True)
    def forward(self, x):
        return self.head(paddle.tanh(self.frozen(x))) + self.offset

    @paddle.jit.to_static(input_spec=SPEC, full_graph=True)
    def project(self, x):
        """Paddle 2.6 saves forward under the name of any method that sorts before it."""
        return paddle.tanh(self.frozen(x))


folder = Path(sys.argv[1])
paddle.seed(0)
codec = Codec()
x = paddle.rand([2, 4])
paddle.jit.save(codec, str(folder / "old" / "codec"))
recorded = {"x": x.tolist(), "forward": codec(x).tolist(), "project": codec.project(x).tolist()}

codec.head.bias.set_value(codec.head.bias + 1)
paddle.save(codec.state_dict(), str(folder / "tuned.pdparams"))
recorded["tuned"] = codec(x).tolist()

# The layout of Paddle 1.x: a folder with __model__ and one file per variable.
paddle.enable_static()
executor = paddle.static.Executor(paddle.CPUPlace())
program = paddle.static.load_inference_model(str(folder / "old" / "codec"), executor)[0]
paddle.static.save_vars(executor, str(folder / "older"), program, predicate=paddle.static.io.is_persistable)
(folder / "older" / "__model__").write_bytes((folder / "old" / "codec.pdmodel").read_bytes())
(folder / "recorded.json").write_text(json.dumps(recorded))
