"""Wrote the model in this folder, on Paddle 2.6.2: a small image classifier with seeded, untrained weights."""

from pathlib import Path

import paddle
from paddle import nn

paddle.seed(1)
network = nn.Sequential(
    nn.Conv2D(3, 4, 3, padding=1),
    nn.BatchNorm2D(4),
    nn.ReLU(),
    nn.MaxPool2D(2),
    nn.Flatten(),
    nn.Linear(4 * 4 * 4, 5),
    nn.Softmax(),
)
network.eval()
prefix = str(Path(__file__).with_name("classifier"))
paddle.jit.save(network, prefix, [paddle.static.InputSpec([None, 3, 8, 8], "float32", "image")])

# Call stacks hold the exporting machine's paths.
path = Path(f"{prefix}.pdmodel")
program = paddle.base.core.ProgramDesc(path.read_bytes())
block = program.block(0)
for index in range(block.op_size()):
    block.op(index).remove_attr("op_callstack")
path.write_bytes(program.serialize_to_string())
