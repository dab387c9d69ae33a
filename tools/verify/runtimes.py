"""Loads and runs a converted model in OpenVINO, Paddle-Lite or ONNX Runtime, in the way that the manual gives.

It runs in the runtime's own Python, and needs only Python 3.7, numpy and that runtime.
"""

from __future__ import annotations

import importlib
import os
import sys
from typing import Any, Callable, Dict, List

import numpy as np

# Takes the inputs by name, and gives the outputs in order.
Run = Callable[[Dict[str, Any]], List[Any]]


def installed_version(package: str) -> str:
    try:
        return str(importlib.import_module("importlib.metadata").version(package))
    except ImportError:
        # Python 3.7 lacks that module, and a package that pip did not install has no record.
        return "unknown"


class OpenVino:
    def __init__(self) -> None:
        # OpenVINO sends telemetry when it is imported, unless this optional package is missing.
        sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
        self.openvino = importlib.import_module("openvino")
        self.versions = {"openvino": self.openvino.__version__.partition("-")[0]}
        self.core: Any = None

    def load(self, prefix: str) -> Run:
        self.core = self.core or self.openvino.Core()
        # On some processors the default is bfloat16 or float16.
        model = self.core.compile_model(prefix + ".pdmodel", "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        names = {name for port in model.inputs for name in port.get_names()}

        def run(inputs: dict[str, Any]) -> list[Any]:
            results = model({name: array for name, array in inputs.items() if name in names})
            return [np.array(results[port]) for port in model.outputs]

        return run


class Lite:
    def __init__(self) -> None:
        self.lite = importlib.import_module("paddlelite.lite")
        self.versions = {"paddlelite": installed_version("paddlelite")}

    def optimise(self, prefix: str, place: str) -> str:
        """Gives the path of the file that Lite runs on that kind of processor."""
        optimiser = self.lite.Opt()
        optimiser.set_model_file(prefix + ".pdmodel")
        optimiser.set_param_file(prefix + ".pdiparams")
        optimiser.set_valid_places(place)
        optimiser.set_model_type("naive_buffer")
        optimiser.set_optimize_out(f"{prefix}-{place}")
        optimiser.run()
        return f"{prefix}-{place}.nb"

    def load(self, prefix: str) -> Run:
        config = self.lite.MobileConfig()
        config.set_model_from_file(self.optimise(prefix, "x86"))
        predictor = self.lite.create_paddle_predictor(config)
        # Lite's users ship to ARM. That file cannot run here, but writing it shows that each op has a kernel there.
        self.optimise(prefix, "arm")

        def run(inputs: dict[str, Any]) -> list[Any]:
            for index, name in enumerate(predictor.get_input_names()):
                predictor.get_input(index).from_numpy(np.array(inputs[name], order="C"))
            predictor.run()
            count = len(predictor.get_output_names())
            return [np.array(predictor.get_output(index).numpy()) for index in range(count)]

        return run


class Onnx:
    def __init__(self) -> None:
        os.environ.update(ORT_DISABLE_TELEMETRY="1", GLOG_minloglevel="2", FLAGS_enable_pir_api="1")
        self.onnxruntime = importlib.import_module("onnxruntime")
        self.onnxruntime.disable_telemetry_events()
        self.paddle2onnx = importlib.import_module("paddle2onnx")
        self.versions = {"paddle2onnx": self.paddle2onnx.__version__, "onnxruntime": self.onnxruntime.__version__}

    def load(self, prefix: str) -> Run:
        files = (prefix + suffix for suffix in (".json", ".pdiparams", ".onnx"))
        # The default tool installs packages.
        self.paddle2onnx.export(*files, opset_version=17, optimize_tool=None)
        session = self.onnxruntime.InferenceSession(prefix + ".onnx", providers=["CPUExecutionProvider"])
        return lambda inputs: list(session.run(None, {port.name: inputs[port.name] for port in session.get_inputs()}))


# By destination. Making one imports its runtime.
RUNTIMES: dict[str, type[OpenVino | Lite | Onnx]] = {"openvino": OpenVino, "lite": Lite, "onnx": Onnx}
