"""Models as the predictor of Paddle 2.6 saves them after its passes, and as its quantisation tools leave them."""

import shutil
from functools import partial

import paddle
import recording
from paddle import inference, nn, static
from paddle.nn import functional
from paddle.static import quantization

FILES = "model.pdmodel", "model.pdiparams"
BIAS = nn.initializer.Uniform(-1, 1)


def convolved(x, channels, **options):
    return static.nn.conv2d(x, channels, 3, padding=1, bias_attr=BIAS, **options)


def linear(x, width):
    return nn.Linear(x.shape[-1], width, bias_attr=BIAS)(x)


def convnet(inputs):
    x = functional.relu(static.nn.batch_norm(convolved(inputs.batch("x", 3, 6, 6), 4), is_test=True))
    x = functional.hardswish(convolved(x, 4, groups=4) + x)
    x = functional.relu6(static.nn.conv2d_transpose(x * x, 2, filter_size=2, stride=2, bias_attr=BIAS))
    return [linear(functional.max_pool2d(x, 4).flatten(1), 3)]


def encoder(inputs):
    layer = nn.TransformerEncoderLayer(8, 2, 16, activation="gelu")
    layer.eval()
    x = layer(inputs.batch("x", 5, 8))
    return [functional.mish(linear(x, 4)) * 3, linear(x, 4).reshape([-1, 2]), paddle.matmul(x, x, transpose_y=True) / 3]


def optimise(folder, inputs, executor, onednn):
    config = inference.Config(*(str(folder / name) for name in FILES))
    config.disable_glog_info()
    config.enable_save_optim_model(True)
    config.set_optim_cache_dir(str(folder))
    if onednn:
        config.enable_mkldnn()
    else:
        config.disable_mkldnn()
    inference.create_predictor(config)
    for name in FILES:
        (folder / name.replace("model", "_optimized", 1)).replace(folder / name)


def calibrate(folder, inputs, executor, **options):
    batches = [[array for array, _ in run.values()] for run in inputs.runs]
    loader = paddle.io.DataLoader(batches, inputs.variables, paddle.CPUPlace(), return_list=False, batch_size=None)
    tool = quantization.PostTrainingQuantization(executor, str(folder), None, *FILES, data_loader=loader, **options)
    tool.quantize()
    tool.save_quantized_model(str(folder), *FILES)


def store_weights_as_integers(folder, inputs, executor, **options):
    """Gives the twin of the model that has the same weights as floats, since Paddle cannot run the integers."""
    tool = quantization.WeightQuantization(str(folder), *FILES)
    tool.quantize_weight_to_int(str(folder), *FILES, generate_test_model=True, **options)
    shutil.copytree(folder / "quantized_model", folder, dirs_exist_ok=True)
    shutil.copy(folder / "model.pdmodel", folder / "test_model")
    return folder / "test_model"


TREATMENTS = {
    "optimised": partial(optimise, onednn=False),
    "optimised_for_onednn": partial(optimise, onednn=True),
    "with_ranges": partial(calibrate, algo="min_max"),
    "fully_quantised": partial(calibrate, algo="avg", is_full_quantize=True),
    "fully_quantised_for_onnx": partial(calibrate, algo="avg", is_full_quantize=True, onnx_format=True),
    "with_int8_channels": partial(store_weights_as_integers, quantizable_op_type=["conv2d"]),
    "with_int16_weights": partial(store_weights_as_integers, weight_bits=16, weight_quantize_type="abs_max"),
}


def record(case, folder, trains):
    build, treat = case

    def export(folder, inputs, outputs, executor):
        recording.export(folder, inputs, outputs, executor)
        runnable = treat(folder, inputs, executor) or folder
        program, _, outputs = static.load_inference_model(str(runnable / "model"), executor)
        return program, outputs

    recording.record(build, folder, trains, export=export)


if __name__ == "__main__":
    cases = {f"infer_convnet_{name}": (convnet, treat) for name, treat in TREATMENTS.items()}
    cases.update({f"infer_encoder_{name}": (encoder, TREATMENTS[name]) for name in list(TREATMENTS)[:3]})
    recording.main(cases, record)
