"""Paddle 3's own translator and predictor, for the benchmarks. Run it with the Python of Paddle 3.

usage: peer.py time PROGRAM                      milliseconds of a warm translation, from bytes to a JSON file
       peer.py convert PROGRAM PREFIX            the whole conversion, as a user's script would do it
       peer.py predict SIZE PREFIX...            milliseconds of one predictor run of each model, oneDNN off
"""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import paddle
from paddle import inference
from paddle.base import core


def best_milliseconds(jobs: list[Callable[[], object]], rounds: int) -> list[float]:
    """The jobs take turns, so that a busy moment slows them alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for i, job in enumerate(jobs):
            start = time.perf_counter()
            job()
            best[i] = min(best[i], (time.perf_counter() - start) * 1000)
    return best


def translate(program: bytes, output: str) -> None:
    translated = paddle.pir.translate_to_pir(core.ProgramDesc(program))
    core.serialize_pir_program(translated, output, pir_version=int(paddle.version.minor) + 1)


def time_translation(path: str) -> float:
    program = Path(path).read_bytes()
    with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
        return best_milliseconds([lambda: translate(program, f"{scratch}/model.json")], 9)[0]


def convert(path: str, prefix: str) -> None:
    translate(Path(path).read_bytes(), prefix + ".json")
    shutil.copyfile(Path(path).with_suffix(".pdiparams"), prefix + ".pdiparams")


def declared_inputs(prefix: str, size: int) -> dict[str, Any]:
    """A batch of one, and `size` for each other unknown dim."""
    inputs = {}
    for op in json.loads(Path(prefix + ".json").read_bytes())["program"]["regions"][0]["blocks"][0]["ops"]:
        if op["#"] == "1.data":
            attrs = {attr["N"]: attr["AT"]["D"] for attr in op["A"]}
            shape = [dim if dim >= 0 else size if axis else 1 for axis, dim in enumerate(attrs["shape"])]
            inputs[attrs["name"]] = np.random.default_rng(0).uniform(0.5, 1.5, shape).astype(attrs["dtype"])
    return inputs


def predictor_run(prefix: str, inputs: dict[str, Any]) -> Callable[[], None]:
    config = inference.Config(prefix + ".json", prefix + ".pdiparams")
    config.disable_mkldnn()
    config.disable_glog_info()
    predictor = inference.create_predictor(config)

    def run() -> None:
        for name, array in inputs.items():
            predictor.get_input_handle(name).copy_from_cpu(array)
        predictor.run()

    return run


def time_predictors(size: str, *prefixes: str) -> list[float]:
    inputs = declared_inputs(prefixes[0], int(size))
    return best_milliseconds([predictor_run(prefix, inputs) for prefix in prefixes], 30)


if __name__ == "__main__":
    paddle.enable_static()
    modes: dict[str, Callable[..., object]] = {"time": time_translation, "convert": convert, "predict": time_predictors}
    print(json.dumps(modes[sys.argv[1]](*sys.argv[2:])))
