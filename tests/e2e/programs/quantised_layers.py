"""A quantised layer that Paddle 3 exports. Its own export is wrong in every loader, so the layer gives the values."""

import numpy as np
import paddle
import recording
from paddle.nn.quant.format import LinearDequanter, LinearQuanter
from tensors import Tensor


class QuantisedProduct(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.levels = self.create_parameter([4, 3])
        self.levels.set_value(np.arange(-50, 70, 10, "float32").reshape(4, 3))
        self.quantise = LinearQuanter(np.float32([0.8]), np.float32([0]))
        self.restore = LinearDequanter(np.float32([0.8]), np.float32([0]))
        self.restore_columns = LinearDequanter(np.float32([0.5, 1, 2]), np.float32([0, 0, 0]), quant_axis=1)

    def forward(self, x):
        return self.restore(self.quantise(x)) @ self.restore_columns(self.levels)


def record(make_layer, folder, trains):
    folder.mkdir(parents=True)
    inputs = recording.Inputs(recording.RUNS)
    inputs.fixed("x", 2, 4)
    paddle.disable_static()
    layer = make_layer()
    layer.eval()
    arrays = [layer(paddle.to_tensor(run["x"].array)).numpy() for run in inputs.runs]
    paddle.jit.save(layer, str(folder / "model"), [paddle.static.InputSpec([2, 4], name="x")])
    recording.save_case(folder, inputs, [{"fetch_name_0": Tensor(array, [])} for array in arrays])


if __name__ == "__main__":
    recording.main({"infer_quantised_product": QuantisedProduct}, record)
