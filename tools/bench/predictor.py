"""Times forms of one model in Paddle 3's predictor. Run it with the Python of Paddle 3.

It prints a JSON list with the milliseconds of loading and of one run for each program, or null for one that fails.
"""

import argparse
import json
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from paddle import inference

TURNS = 5
RUNS_IN_A_TURN = 10


def milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def declared_inputs(program: Path, size: int) -> dict[str, Any]:
    """A batch of one, and `size` for each other unknown dim."""
    inputs = {}
    for op in json.loads(program.read_bytes())["program"]["regions"][0]["blocks"][0]["ops"]:
        if op["#"] == "1.data":
            attrs = {attr["N"]: attr["AT"]["D"] for attr in op["A"]}
            shape = [dim if dim >= 0 else size if axis else 1 for axis, dim in enumerate(attrs["shape"])]
            inputs[attrs["name"]] = np.random.default_rng(0).uniform(0.5, 1.5, shape).astype(attrs["dtype"])
    return inputs


def load_and_run(program: Path, inputs: dict[str, Any], onednn: bool) -> tuple[float, float]:
    """Loading includes the first run, in which oneDNN generates its kernels."""
    start = time.perf_counter()
    config = inference.Config(str(program), str(program.with_suffix(".pdiparams")))
    config.disable_glog_info()
    if not onednn:
        config.disable_mkldnn()
    predictor = inference.create_predictor(config)

    def run() -> None:
        for name, array in inputs.items():
            predictor.get_input_handle(name).copy_from_cpu(array)
        predictor.run()

    run()
    loading = (time.perf_counter() - start) * 1000
    return loading, min(milliseconds(run) for _ in range(RUNS_IN_A_TURN))


def in_own_process(program: Path, inputs: dict[str, Any], onednn: bool) -> tuple[float, float] | None:
    """Predictors in one process would share its heap and oneDNN's caches, and Paddle may crash on a program."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
        timing = process.submit(load_and_run, program, inputs, onednn)
        return None if timing.exception() else timing.result()


def best_of(timings: tuple[tuple[float, float] | None, ...]) -> list[float] | None:
    return None if None in timings else [min(samples) for samples in zip(*filter(None, timings), strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="+", type=Path, help="each with its .pdiparams beside it")
    parser.add_argument("--inputs-of", type=Path, required=True, help="the .json that declares the inputs")
    parser.add_argument("--size", type=int, required=True, help="what is fed for an unknown dim")
    parser.add_argument("--onednn", choices=("on", "off"), required=True)
    args = parser.parse_args()
    inputs = declared_inputs(args.inputs_of, args.size)
    # In turns, so that a busy moment slows all alike.
    turns = [[in_own_process(program, inputs, args.onednn == "on") for program in args.programs] for _ in range(TURNS)]
    print(json.dumps([best_of(timings) for timings in zip(*turns, strict=True)]))


if __name__ == "__main__":
    main()
