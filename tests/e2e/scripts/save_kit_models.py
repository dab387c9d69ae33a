"""On Paddle 2.6: saves small models with the interfaces of the old kits' exports, and runs each on its input.npy."""

import sys
from pathlib import Path

import numpy as np
import paddle
from paddle import nn
from paddle.nn import functional

TABLE_STEPS = 12
TABLE_CLASSES = 9


class Segmenter(nn.Layer):
    def __init__(self, finish):
        super().__init__()
        self.scores = nn.Conv2D(3, 4, 3, padding=1)
        self.finish = finish

    def forward(self, x):
        return self.finish(self.scores(x))


def as_paddlex_1(scores):
    return scores.transpose([0, 2, 3, 1]).argmax(3).unsqueeze(3), functional.softmax(scores, 1)


def as_paddlex_2(scores):
    return scores.argmax(1, dtype="int32"), functional.softmax(scores, 1).transpose([0, 2, 3, 1])


class Keypoints(nn.Layer):
    """One joint for each colour."""

    def forward(self, x):
        heat = functional.relu(functional.avg_pool2d(x, 4))
        return heat, heat.flatten(2).argmax(-1)


class Table(nn.Layer):
    """The first PP-Structure ends its boxes in a sigmoid, and SLANet joins those of its steps."""

    def __init__(self, coordinates, joins_steps):
        super().__init__()
        self.boxes = nn.Linear(12, coordinates)
        self.tags = nn.Linear(12, TABLE_CLASSES)
        self.joins_steps = joins_steps

    def forward(self, x):
        steps = functional.avg_pool2d(x, [40, 122]).transpose([0, 2, 1, 3]).flatten(2)
        boxes = functional.sigmoid(self.boxes(steps))
        if self.joins_steps:
            boxes = paddle.concat(paddle.split(boxes, TABLE_STEPS, 1), 1)
        # Each tag gets its turn, whatever the weights are.
        turns = np.eye(TABLE_CLASSES, dtype="float32")[np.arange(TABLE_STEPS) % (TABLE_CLASSES - 2) + 1]
        return boxes, functional.softmax(self.tags(steps) / 4 + 4 * paddle.assign(turns))


class Recognizer(nn.Layer):
    def __init__(self):
        super().__init__()
        self.scores = nn.Conv2D(3, 5, [32, 4], [32, 4])

    def forward(self, x):
        return functional.softmax(self.scores(x).squeeze(2).transpose([0, 2, 1]))


def text_detector():
    doublings = [nn.Conv2DTranspose(2, channels, 2, 2) for channels in (2, 1)]
    return nn.Sequential(nn.Conv2D(3, 2, 4, 4), *doublings, nn.Sigmoid())


paddle.seed(1)
MODELS = {
    "paddleseg-map": Segmenter(lambda scores: scores.argmax(1)),
    "paddleseg-scores": Segmenter(lambda scores: functional.softmax(scores, 1)),
    "paddleseg-short-side": Segmenter(lambda scores: scores),
    "paddleseg-0": Segmenter(lambda scores: functional.softmax(scores, 1)),
    "paddlex-1": Segmenter(as_paddlex_1),
    "paddlex-2": Segmenter(as_paddlex_2),
    "keypoints": Keypoints(),
    "table-first": Table(4, joins_steps=False),
    "table-two-corners": Table(4, joins_steps=True),
    "table-four-corners": Table(8, joins_steps=True),
    "classifier": nn.Sequential(nn.AdaptiveAvgPool2D(2), nn.Flatten(), nn.Linear(12, 6), nn.Softmax()),
    "text-detector": text_detector(),
    "text-recognizer": Recognizer(),
}

for name, model in MODELS.items():
    folder = Path(sys.argv[1], name)
    image = np.load(folder / "input.npy")
    sides = list(image.shape[2:]) if name.startswith(("table", "keypoints", "text-recognizer")) else [None, None]
    model.eval()
    paddle.jit.save(model, str(folder / "model"), [paddle.static.InputSpec([None, 3, *sides], "float32", "image")])
    outputs = paddle.jit.load(str(folder / "model"))(paddle.to_tensor(image))
    np.savez(folder / "outputs.npz", *(outputs if isinstance(outputs, list) else [outputs]))
