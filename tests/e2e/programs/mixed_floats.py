"""Ops on floats of two dtypes. Paddle 3 saves an unpruned program without the casts, and adds them when it runs it."""

import paddle
import recording


def train_nothing_on_mixed_floats(inputs):
    single = paddle.static.nn.fc(inputs.batch("x", 3), 3)
    double = inputs.batch("y", 3).astype("float64")
    return [
        single * double,
        paddle.where(single > double, single, double),
        paddle.atan2(single, double),
        paddle.nextafter(single, double),
        paddle.nn.functional.smooth_l1_loss(single, double, "none"),
    ]


if __name__ == "__main__":
    recording.main(globals())
