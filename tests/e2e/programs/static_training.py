"""The ways to train a static program on Paddle 2.6."""

import paddle
import recording
from paddle import incubate, optimizer, static


def regression(inputs):
    hidden = static.nn.fc(inputs.batch("x", 4), 8, activation="tanh")
    deeper = static.nn.fc(paddle.nn.functional.dropout(hidden, 0.2), 8, activation="relu")
    return paddle.mean(paddle.square(static.nn.fc(deeper, 1) - inputs.batch("y", 1))), [hidden, deeper]


def minimized(inputs, trainer):
    loss, _ = regression(inputs)
    trainer.minimize(loss)
    return [loss]


def sparse(inputs, trainer):
    table = paddle.nn.Embedding(7, 3, sparse=True, padding_idx=0)
    loss = paddle.mean(
        static.nn.fc(table(inputs.batch("a", 2, below=7)) * table(inputs.batch("b", 2, below=7)) + 1, 1) ** 2
    )
    trainer.minimize(loss)
    return [loss]


def train_gradient_merge(inputs):
    return minimized(inputs, incubate.optimizer.GradientMergeOptimizer(optimizer.Adam(0.1), k_steps=2))


def train_gradient_merge_with_clipping(inputs):
    inner = optimizer.Momentum(0.1, weight_decay=0.01, grad_clip=paddle.nn.ClipGradByGlobalNorm(0.1))
    return minimized(inputs, incubate.optimizer.GradientMergeOptimizer(inner, k_steps=3, avg=False))


def train_loss_scaling(inputs):
    scaled = static.amp.decorate(
        optimizer.Adam(0.1),
        static.amp.CustomOpLists(custom_black_list=["mul", "matmul_v2", "elementwise_add"]),
        init_loss_scaling=2.0**126,
        incr_every_n_steps=1,
        decr_every_n_nan_or_inf=1,
        decr_ratio=2.0**-60,
    )
    loss, _ = regression(inputs)
    scaled.minimize(loss * 100)
    return [loss]


def train_moving_average(inputs):
    outputs = minimized(inputs, optimizer.Adagrad(0.1))
    static.ExponentialMovingAverage(0.5).update()
    return outputs


def train_recompute(inputs):
    loss, checkpoints = regression(inputs)
    trainer = incubate.optimizer.RecomputeOptimizer(optimizer.Adam(0.1))
    trainer._set_checkpoints(checkpoints)
    trainer.minimize(loss)
    return [loss]


def train_lookahead(inputs):
    return minimized(inputs, incubate.LookAhead(optimizer.Adam(0.1), k=2))


def train_model_average(inputs):
    outputs = minimized(inputs, optimizer.SGD(0.1))
    incubate.ModelAverage(0.5, min_average_window=1, max_average_window=2)
    return outputs


def train_adamw_with_ratios(inputs):
    clip = paddle.nn.ClipGradByValue(0.05)
    return minimized(inputs, optimizer.AdamW(0.1, apply_decay_param_fun=lambda name: ".w_" in name, grad_clip=clip))


def train_sparse_adam_with_clipping(inputs):
    return sparse(inputs, optimizer.Adam(0.1, lazy_mode=True, grad_clip=paddle.nn.ClipGradByGlobalNorm(0.01)))


def train_sparse_momentum_with_decay(inputs):
    return sparse(inputs, optimizer.Momentum(0.1, weight_decay=paddle.regularizer.L1Decay(0.01)))


def train_sparse_clipped_by_norm(inputs):
    return sparse(inputs, optimizer.SGD(0.1, grad_clip=paddle.nn.ClipGradByNorm(0.01)))


def train_tied_sparse_and_dense(inputs):
    table = paddle.nn.Embedding(7, 3, sparse=True)
    words = inputs.batch("words", below=7)
    loss = paddle.nn.functional.cross_entropy(paddle.matmul(table(words), table.weight, transpose_y=True), words)
    optimizer.Adam(0.1).minimize(loss)
    return [loss]


def train_normalised_weights(inputs):
    layer = paddle.nn.SpectralNorm([4, 3])
    hidden = inputs.batch("x", 4) @ layer(paddle.create_parameter([4, 3], "float32"))
    loss = paddle.mean(static.nn.fc(hidden, 2, weight_attr=paddle.ParamAttr(learning_rate=0.5)) ** 2)
    optimizer.SGD(0.1).minimize(loss)
    return [loss]


def train_with_running_metrics(inputs):
    label = inputs.batch("label", 1, below=2)
    prediction = static.nn.fc(static.nn.batch_norm(inputs.batch("x", 4)), 2, activation="softmax")
    loss = paddle.nn.functional.cross_entropy(prediction, label, use_softmax=False)
    optimizer.RMSProp(0.1).minimize(loss)
    return [loss, static.accuracy(prediction, label), *static.auc(prediction, label, num_thresholds=7)[:2]]


if __name__ == "__main__":
    recording.main(globals())
