"""OUTPUT: on Paddle 2.6, writes what the example model gives for the input that examples/executor makes."""

import sys
from pathlib import Path

import numpy as np
import paddle

classifier = paddle.jit.load(str(Path(__file__).parents[3] / "examples" / "model" / "classifier"))
classifier.eval()
image = np.sin(np.arange(2 * 3 * 8 * 8)).astype("float32").reshape(2, 3, 8, 8)
Path(sys.argv[1]).write_text(" ".join(map(str, classifier(paddle.to_tensor(image)).flatten().tolist())))
