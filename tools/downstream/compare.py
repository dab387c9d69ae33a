#!/usr/bin/env python3
"""Converts models, and compares what other runtimes compute from the result with what Paddle's executor does.

onnx is paddle2onnx and then onnxruntime. predictor is Paddle's predictor with its defaults, which turn oneDNN on.
openvino, lite and old-onnx (paddle2onnx 1.3.1) get the model after `--to legacy`.
"""

import argparse
import collections
import functools
import importlib
import json
import multiprocessing
import os
import pickle
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from launch import LEGACY_READERS, Failure, enter, pirbridge, python_with, python_with_paddle, python_with_tools

Arrays = dict[str, Any]
Runtime = Callable[[str, Arrays], list[Any]]
SECONDS_FOR_A_RUN = 200
TOLERANCE = 1e-3
# onnxruntime's sigmoid gives 0 for anything much smaller.
NEGLIGIBLE = 1e-6
# The lines in which these tools say why they stopped.
CAUSE = re.compile(r"Error: (?!Exception from)|Error\]|ERROR|Oops|^\(\w+\) |^\[F |No creator|No translator|Check '")


def on_executor(prefix: str, inputs: Arrays) -> list[Any]:
    import numpy
    import paddle

    paddle.enable_static()
    executor = paddle.static.Executor(paddle.CPUPlace())
    program, _, outputs = paddle.static.load_inference_model(prefix, executor)
    return [numpy.array(each) for each in executor.run(program, feed=inputs, fetch_list=outputs, return_numpy=False)]


def on_predictor(prefix: str, inputs: Arrays) -> list[Any]:
    import paddle

    config = paddle.inference.Config(prefix + ".json", prefix + ".pdiparams")
    config.disable_glog_info()
    predictor = paddle.inference.create_predictor(config)
    for name in predictor.get_input_names():
        predictor.get_input_handle(name).copy_from_cpu(inputs[name])
    predictor.run()
    return [predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names()]


def on_onnxruntime(prefix: str, inputs: Arrays) -> list[Any]:
    import onnxruntime
    import paddle2onnx

    onnxruntime.disable_telemetry_events()
    paddle2onnx.export(prefix + ".json", prefix + ".pdiparams", prefix + ".onnx", opset_version=17, optimize_tool=None)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(prefix + ".onnx", options, providers=["CPUExecutionProvider"])
    return list(session.run(None, {each.name: inputs[each.name] for each in session.get_inputs()}))


def on_legacy_reader(reader: str, prefix: str, inputs: Arrays) -> list[Any]:
    import numpy

    given, results = prefix + ".inputs.npz", prefix + ".outputs.npz"
    numpy.savez(given, **inputs)
    script = Path(__file__).with_name("legacy_readers.py")
    python = python_with(reader, *LEGACY_READERS[reader])
    if subprocess.run([python, script, reader, prefix, given, results], check=False).returncode != 0:
        sys.exit(1)
    return list(numpy.load(results).values())


RUNTIMES: dict[str, Runtime] = {"onnx": on_onnxruntime, "predictor": on_predictor}
RUNTIMES.update({reader: functools.partial(on_legacy_reader, reader) for reader in LEGACY_READERS})


def in_child(runtime: Runtime, prefix: str, inputs: Arrays) -> list[Any]:
    """These tools abort the process on what they cannot read."""
    with tempfile.TemporaryDirectory() as folder:
        return run_forked(runtime, prefix, inputs, Path(folder, "log"), Path(folder, "results"))


def run_forked(runtime: Runtime, prefix: str, inputs: Arrays, log: Path, results: Path) -> list[Any]:
    def work() -> None:
        with log.open("w") as file:
            os.dup2(file.fileno(), 1)
            os.dup2(file.fileno(), 2)
        results.write_bytes(pickle.dumps(runtime(prefix, inputs)))

    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    child.join(SECONDS_FOR_A_RUN)
    child.kill()
    child.join()
    if child.exitcode != 0:
        lines = [line.strip() for line in log.read_text(errors="replace").splitlines()]
        causes = [line for line in lines if CAUSE.search(line)]
        raise Failure(
            " | ".join((causes or [line for line in lines if line][-2:])[:3]) or f"exit code {child.exitcode}"
        )
    return list(pickle.loads(results.read_bytes()))


def drawn_inputs(declared: list[dict[str, Any]], size: int) -> Arrays:
    """One image. PaddleDetection's further inputs describe it."""
    import numpy

    generator = numpy.random.RandomState(0)
    shapes = {
        each["name"]: [dim if dim >= 0 else size if axis else 1 for axis, dim in enumerate(each["dims"])]
        for each in declared
    }
    side = max(max(shape, default=1) for shape in shapes.values())
    inputs = {}
    for each in declared:
        name, shape = each["name"], shapes[each["name"]]
        if name in ("im_shape", "im_size", "im_info"):
            values = numpy.broadcast_to([side, side, 1][: shape[-1]], shape)
        elif name == "scale_factor" or not each["dtype"].startswith("float"):
            values = numpy.ones(shape)
        else:
            values = generator.normal(size=shape)
        inputs[name] = numpy.ascontiguousarray(values, each["dtype"])
    return inputs


def difference(expected: list[Any], found: list[Any]) -> str:
    """Empty if there is none worth naming."""
    import numpy

    if len(expected) != len(found):
        return f"{len(found)} outputs, not {len(expected)}"
    for index, (want, got) in enumerate(zip(expected, found, strict=True)):
        if want.shape != got.shape or want.dtype != got.dtype:
            return f"output {index} is {got.dtype}{list(got.shape)}, not {want.dtype}{list(want.shape)}"
        scale = numpy.abs(want[numpy.isfinite(want)]).max(initial=0) if want.dtype.kind == "f" else 0
        is_close = functools.partial(numpy.isclose, rtol=0, atol=max(TOLERANCE * scale, NEGLIGIBLE), equal_nan=True)
        far = ~is_close(got, want)
        if far.any() and want.ndim == 2 and is_close(sorted(got.tolist()), sorted(want.tolist())).all():
            return f"output {index} has the same rows in another order"
        if far.any():
            return f"output {index}: {far.sum()} of {far.size} values, first {got[far][0]} for {want[far][0]}"
    return ""


def prepared(reader: str, model: str, is_pir: bool, prefix: str, flags: list[str]) -> str:
    """The prefix of the form that this reader gets. `prefix` has the plain translation."""
    if reader in LEGACY_READERS:
        pirbridge("convert", model if is_pir else prefix + ".json", "--to", "legacy", "-o", prefix + "_old")
        return prefix + "_old"
    if reader == "onnx" and not is_pir:
        pirbridge("convert", model, "--for-onnx", "-o", prefix + "_onnx", *flags)
        return prefix + "_onnx"
    return prefix


def verdicts(model: str, arguments: argparse.Namespace) -> dict[str, tuple[str, str]]:
    import numpy

    with tempfile.TemporaryDirectory() as folder:
        prefix = os.path.join(folder, "model")
        try:
            source = json.loads(pirbridge("inspect", model, "--json").stdout)
            is_pir = source["format"] == "pir"
            pirbridge("convert", model, "-o", prefix, *arguments.flag)
            original = source["program"].removesuffix(".json") if is_pir else prefix
            declared = json.loads(pirbridge("inspect", prefix + ".json", "--json").stdout)["inputs"]
            inputs = drawn_inputs(declared, arguments.size)
            inputs.update(numpy.load(arguments.inputs) if arguments.inputs else {})
            expected = in_child(on_executor, original, inputs)
        except Failure as failure:
            return dict.fromkeys(arguments.on, ("no reference", str(failure)))
        found = {}
        for name in arguments.on:
            try:
                outputs = in_child(RUNTIMES[name], prepared(name, model, is_pir, prefix, arguments.flag), inputs)
                how = difference(expected, outputs)
                found[name] = ("differs" if how else "same", how)
            except Failure as failure:
                found[name] = ("fails", str(failure))
        return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", metavar="MODEL", help="whatever `pirbridge convert` takes")
    parser.add_argument("--on", action="append", choices=RUNTIMES, help="may be repeated (default: onnx)")
    parser.add_argument("--paddle", default="", metavar="RELEASE", help="another Paddle, for the predictor only")
    parser.add_argument("--size", type=int, default=64, help="for unknown dims other than the batch (default: 64)")
    parser.add_argument("--inputs", metavar="FILE.npz", help="inputs by name; the others are drawn at random")
    parser.add_argument("--flag", action="append", default=[], help="for pirbridge convert: --flag=--target=3.2")
    arguments = parser.parse_args()
    arguments.on = arguments.on or ["onnx"]
    if arguments.paddle and "onnx" in arguments.on:
        parser.error("--paddle goes with --on predictor alone")
    for reader in set(arguments.on) & set(LEGACY_READERS):
        python_with(reader, *LEGACY_READERS[reader])
    enter(python_with_tools() if "onnx" in arguments.on else python_with_paddle(arguments.paddle or "3.3"))
    # Once, before the forks.
    for module in ["paddle", "paddle2onnx", "onnxruntime"] if "onnx" in arguments.on else ["paddle"]:
        importlib.import_module(module)

    same: collections.Counter[str] = collections.Counter()
    for model in arguments.models:
        for name, (verdict, detail) in verdicts(model, arguments).items():
            same[name] += verdict == "same"
            print(
                f"{name}\t{verdict}\t{model}\t{detail[:400]!a}" if detail else f"{name}\t{verdict}\t{model}", flush=True
            )
    for name in arguments.on:
        print(f"{name}: {same[name]} of {len(arguments.models)} the same")
    return 0 if all(same[name] == len(arguments.models) for name in arguments.on) else 1


if __name__ == "__main__":
    sys.exit(main())
