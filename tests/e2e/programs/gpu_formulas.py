"""Ops that Paddle 2.6 runs on GPUs only. NumPy computes the expected values from their formulas.

Each function gives the outputs, and a function from the fed arrays, in the order of their declaration, to theirs.
"""

import math

import numpy as np
import paddle
import recording
from paddle.incubate.nn import attn_bias, functional
from paddle.incubate.nn.memory_efficient_attention import memory_efficient_attention
from tensors import Tensor

EPSILON = 1e-3
# A build for CPUs cannot infer the shapes of these ops, and does not try once they are listed here.
paddle.base.framework.Operator.OP_WITHOUT_KERNEL_SET |= {
    "correlation",
    "fused_bias_act",
    "fused_bias_residual_layernorm",
    "fused_dropout_add",
    "memory_efficient_attention",
    "rms_norm",
    "variable_length_memory_efficient_attention",
}


def record(build, folder, trains):
    folder.mkdir(parents=True)
    inputs = recording.Inputs(recording.RUNS)
    outputs, formula = build(inputs)
    _, saved = recording.export(folder, inputs, list(outputs), paddle.static.Executor())
    results = []
    for run in inputs.runs:
        arrays = formula(*(array for array, _ in run.values()))
        typed = [array.astype("float32") if array.dtype.kind == "f" else array for array in arrays]
        results.append({output.name: Tensor(array, []) for output, array in zip(saved, typed)})
    recording.save_case(folder, inputs, results)


def appended(kind, slots, attrs, output="out"):
    """For an op that has no function in the API."""
    block = paddle.static.default_main_program().global_block()
    result = block.create_var(dtype="float32")
    block.append_op(type=kind, inputs=slots, outputs={output: result}, attrs=attrs)
    return result


def gelu(x):
    return x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2


def attention(q, k, v, scale, bias=0, causal=False):
    """Of [..., length, depth]."""
    scores = q @ k.swapaxes(-1, -2) * scale + bias
    weights = np.tril(np.exp(scores)) if causal else np.exp(scores)
    return weights / weights.sum(-1, keepdims=True) @ v


def infer_rms_norm(inputs):
    x, residual = inputs.batch("x", 2, 3), inputs.batch("residual", 2, 3)
    weight, shift, bias = (inputs.fixed(name, 6) for name in ("weight", "shift", "bias"))
    plain = functional.fused_rms_norm(x, weight, None, EPSILON, 1)
    added, total = functional.fused_rms_norm(x, weight, shift, EPSILON, 1, bias=bias, residual=residual)

    def formula(x, residual, *vectors):
        weight, shift, bias = (vector.reshape(2, 3) for vector in vectors)
        total = x + residual + bias
        plain, added = (y / np.sqrt((y**2).mean((1, 2), keepdims=True) + EPSILON) * weight for y in (x, total))
        return plain, added + shift, total

    return (plain, added, total), formula


def infer_layer_norm(inputs):
    x, residual = inputs.batch("x", 2, 4), inputs.batch("residual", 2, 4)
    weight, shift, bias = (inputs.fixed(name, 4) for name in ("weight", "shift", "bias"))
    shared = {"epsilon": EPSILON, "residual_alpha": 0.5, "begin_norm_axis": 2, "bias": bias, "residual": residual}
    normed, total = functional.fused_layer_norm(x, weight, shift, **shared)
    bounds = {"quant_scale": 0.9, "quant_max_bound": 127.0, "quant_min_bound": -127.0}
    levels, _ = functional.fused_layer_norm(x, weight, shift, **shared, **bounds)
    only_added, _ = functional.fused_layer_norm(x, None, None, **shared)

    def formula(x, residual, weight, shift, bias):
        total = x + 0.5 * residual + bias
        centred = total - total.mean(-1, keepdims=True)
        normed = centred / np.sqrt(total.var(-1, keepdims=True) + EPSILON) * weight + shift
        return normed, total, np.rint(normed * 0.9 * 127).clip(-127, 127), total

    return (normed, total, levels.astype("float32"), only_added), formula


def infer_bias_and_activation(inputs):
    x, levels = inputs.batch("x", 4), inputs.batch("levels", 4, below=9).astype("int32")
    bias, scales = inputs.fixed("bias", 4), inputs.fixed("scales", 4)
    outputs = [
        appended("fused_bias_act", {"x": x, "bias": bias}, {"act_method": method}) for method in ("geglu", "swiglu")
    ]
    slots = {"x": levels, "dequant_scales": scales, "shift": bias, "smooth": scales}
    outputs.append(appended("fused_bias_act", slots, {"compute_dtype": "fp32"}))
    outputs.append(functional.fused_dropout_add(x, x * x, 0.25, training=False, mode="downscale_in_infer"))

    def formula(x, levels, bias, scales):
        gate, value = np.split(x + bias, 2, -1)
        smoothed = (gelu(levels * scales) + bias) * scales
        return gelu(gate) * value, gate / (1 + np.exp(-gate)) * value, smoothed, x * 0.75 + x * x

    return outputs, formula


def infer_memory_efficient_attention(inputs):
    q, k, v = inputs.batch("q", 3, 2, 4), inputs.batch("k", 5, 2, 4), inputs.batch("v", 5, 2, 6)
    bias = attn_bias.LowerTriangularMaskWithTensorBias(inputs.batch("bias", 2, 3, 5))
    biased = memory_efficient_attention(q, k, v, bias, training=False)
    plain = memory_efficient_attention(q, k, v, scale=0.3, training=False)
    mask = attn_bias.BlockDiagonalMask.from_seqlens([1, 2], [3, 2]).make_causal()
    packed = memory_efficient_attention(q[:1], k[:1], v[:1], mask, training=False)

    def formula(q, k, v, bias):
        q, k, v = (x.swapaxes(1, 2) for x in (q, k, v))
        parts = [
            attention(q[:1, :, rows], k[:1, :, columns], v[:1, :, columns], 0.5, causal=True)
            for rows, columns in ((slice(0, 1), slice(0, 3)), (slice(1, 3), slice(3, 5)))
        ]
        results = attention(q, k, v, 0.5, bias, causal=True), attention(q, k, v, 0.3), np.concatenate(parts, 2)
        return [result.swapaxes(1, 2) for result in results]

    return (biased, plain, packed), formula


def infer_variable_length_attention(inputs):
    q, k, v = inputs.fixed("q", 2, 4, 3, 4), inputs.fixed("k", 2, 2, 5, 4), inputs.fixed("v", 2, 2, 5, 4)
    mask = inputs.fixed("mask", 2, 1, 6, 6)
    rows, columns = ((inputs.fixed(name, 2, 1, below=3) + 1).astype("int32") for name in ("rows", "columns"))
    attend = functional.variable_length_memory_efficient_attention
    outputs = attend(q, k, v, rows, columns, mask, 0.5, pre_cache_length=2), attend(q, k, v, rows, columns, causal=True)

    def formula(q, k, v, mask, rows, columns):
        k, v = k.repeat(2, 1), v.repeat(2, 1)
        masked, causal = np.zeros_like(q), np.zeros_like(q)
        for i, (m, n) in enumerate(zip(rows[:, 0] + 1, columns[:, 0] + 1)):
            masked[i, :, :m] = attention(q[i, :, :m], k[i, :, : n + 2], v[i, :, : n + 2], 0.5, mask[i, :, :m, : n + 2])
            causal[i, :, :m] = attention(q[i, :, :m], k[i, :, :n], v[i, :, :n], 0.5, causal=True)
        return masked, causal

    return outputs, formula


def infer_correlation(inputs):
    images = {"Input1": inputs.batch("first", 3, 6, 7), "Input2": inputs.batch("second", 3, 6, 7)}
    names = "pad_size", "max_displacement", "stride1", "stride2"
    settings = (2, 2, 1, 1), (2, 3, 2, 2)
    outputs = [appended("correlation", images, dict(zip(names, each), kernel_size=1), "Output") for each in settings]

    def correlated(images, padding, reach, stride, step):
        first, second = (np.pad(image, [(0, 0)] * 2 + [(padding, padding)] * 2) for image in images)
        moves = [step * count for count in range(-(reach // step), reach // step + 1)]
        products = [first * np.roll(second, (-down, -right), (2, 3)) for down in moves for right in moves]
        return np.stack(products, 1).mean(2)[..., reach:-reach:stride, reach:-reach:stride]

    return outputs, lambda *images: [correlated(images, *each) for each in settings]


if __name__ == "__main__":
    recording.main(globals(), record)
