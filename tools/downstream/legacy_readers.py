"""Runs a legacy model in a reader of that format, in the reader's own Python.

usage: legacy_readers.py READER PREFIX INPUTS.npz OUTPUTS.npz       the inputs are in the model's order
"""

import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy


def on_openvino(prefix: str, inputs: dict[str, Any]) -> list[Any]:
    # Its telemetry package is optional, and would go online.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    model = openvino.Core().compile_model(prefix + ".pdmodel", "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    results = model(inputs)
    return [results[output] for output in model.outputs]


def on_lite(prefix: str, inputs: dict[str, Any]) -> list[Any]:
    from paddlelite import lite

    optimiser = lite.Opt()
    optimiser.set_model_file(prefix + ".pdmodel")
    optimiser.set_param_file(prefix + ".pdiparams")
    optimiser.set_valid_places("x86")
    optimiser.set_model_type("naive_buffer")
    optimiser.set_optimize_out(prefix)
    optimiser.run()
    config = lite.MobileConfig()
    config.set_model_from_file(prefix + ".nb")
    predictor = lite.create_paddle_predictor(config)
    for index, array in enumerate(inputs.values()):
        predictor.get_input(index).from_numpy(array)
    predictor.run()
    return [numpy.array(predictor.get_output(index).numpy()) for index in range(len(predictor.get_output_names()))]


def on_old_onnx(prefix: str, inputs: dict[str, Any]) -> list[Any]:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    path = Path(prefix)
    files = ["--model_filename", path.name + ".pdmodel", "--params_filename", path.name + ".pdiparams"]
    command = [str(Path(sys.executable).with_name("paddle2onnx")), "--model_dir", str(path.parent), *files]
    subprocess.run([*command, "--save_file", prefix + ".onnx", "--opset_version", "16"], check=True)
    session = onnxruntime.InferenceSession(prefix + ".onnx", providers=["CPUExecutionProvider"])
    return list(session.run(None, {each.name: inputs[each.name] for each in session.get_inputs()}))


if __name__ == "__main__":
    reader, model_prefix, given, results_file = sys.argv[1:]
    run = {"openvino": on_openvino, "lite": on_lite, "old-onnx": on_old_onnx}[reader]
    numpy.savez(results_file, *run(model_prefix, dict(numpy.load(given))))
