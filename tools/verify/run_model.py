"""Runs models for `pirbridge verify`. It needs only Python 3.7, numpy, and Paddle or the runtime that is named.

usage: run_model.py legacy|pir|openvino|lite|onnx MARK

Importing Paddle takes longer than most models do, so one process serves many jobs: each is a line of JSON on standard
input. Paddle prints too, so each answer is a line that begins with MARK. The first one gives the versions.
"""

from __future__ import annotations

import importlib
import json
import os
import sys
from pathlib import Path
from typing import Any


class Paddle:
    def __init__(self, is_legacy: bool) -> None:
        # Paddle reads these when it is imported.
        os.environ.update(GLOG_minloglevel="2", FLAGS_use_pinned_memory="0")
        os.environ["FLAGS_enable_pir_api"] = "0" if is_legacy else "1"
        if is_legacy:
            os.environ["FLAGS_enable_pir_in_executor"] = "0"
        self.is_legacy = is_legacy
        self.np = importlib.import_module("numpy")
        self.paddle = importlib.import_module("paddle")
        self.is_1x = self.paddle.__version__.startswith("1.")
        self.base = importlib.import_module("paddle.base" if hasattr(self.paddle, "base") else "paddle.fluid")
        if not self.is_1x:
            self.paddle.enable_static()
            # This starts OpenMP, which calls setenv. Left to one of the executor's threads, that can crash another.
            self.base.core.set_num_threads(1)

    def describe(self) -> dict[str, Any]:
        config = self.base.core.AnalysisConfig
        switch = next((name for name in ("disable_onednn", "disable_mkldnn") if hasattr(config, name)), "")
        return {"version": self.paddle.__version__, "onednn_switch": switch}

    def seed(self, seed: int) -> None:
        if not self.is_1x:
            self.paddle.seed(seed)

    def tensor_of(self, array: Any, lod: list[list[int]]) -> Any:
        core = self.base.core
        tensor = (getattr(core, "DenseTensor", None) or core.LoDTensor)()
        tensor.set(array, core.CPUPlace())
        if lod:
            tensor.set_lod(lod)
        return tensor

    def load_legacy(self, executor: Any, job: dict[str, Any]) -> Any:
        program = self.base.Program.parse_from_string(Path(job["program"]).read_bytes())
        loader = self.base.Program()
        variables = [loader.global_block().create_var(name=name, persistable=True) for name in job["saved"]]
        if os.path.isdir(job["weights"]):
            for variable in variables:
                path = os.path.join(job["weights"], variable.name)
                loader.global_block().append_op(type="load", outputs={"Out": [variable]}, attrs={"file_path": path})
        elif variables:
            attrs = {"file_path": job["weights"]}
            loader.global_block().append_op(type="load_combine", outputs={"Out": variables}, attrs=attrs)
        executor.run(loader)

        # The executor adds its own, for what is asked of it.
        block = program.global_block()
        for index in reversed(range(len(block.ops))):
            if block.ops[index].type in ("feed", "fetch"):
                block._remove_op(index)
        for name in ("feed", "fetch"):
            if block.has_var(name):
                block.var(name).persistable = True
        for name in job["inputs"]:
            block.var(name).desc.set_need_check_feed(False)
        return program

    def execute(self, job: dict[str, Any], feed: dict[str, Any]) -> list[tuple[Any, Any]]:
        executor = self.base.Executor(self.base.CPUPlace())
        with self.base.scope_guard(self.base.core.Scope()):
            if self.is_legacy:
                program, fetches = self.load_legacy(executor, job), job["fetches"]
            else:
                prefix = os.path.splitext(job["program"])[0]
                program, _, fetches = self.paddle.static.load_inference_model(prefix, executor)
            self.seed(job["seed"])
            tensors = {name: self.tensor_of(array, job["inputs"][name]) for name, array in feed.items()}
            results = executor.run(program, feed=tensors, fetch_list=fetches, return_numpy=False)
            return [(self.np.array(result), result.lod()) for result in results]

    def predict(self, job: dict[str, Any], feed: dict[str, Any]) -> list[tuple[Any, Any]]:
        inference = importlib.import_module("paddle.inference")
        # Given a weights file, the legacy predictor insists on at least one parameter.
        config = inference.Config(job["program"], "" if self.is_legacy and not job["saved"] else job["weights"])
        if job["switch"]:
            getattr(config, job["switch"])()
        for name in job["deleted_passes"]:
            config.delete_pass(name)
        predictor = inference.create_predictor(config)
        self.seed(job["seed"])
        # It may have dropped an input that nothing reads.
        for name in predictor.get_input_names():
            handle = predictor.get_input_handle(name)
            handle.copy_from_cpu(self.np.array(feed[name], order="C"))
            if job["inputs"][name]:
                handle.set_lod(job["inputs"][name])
        predictor.run()
        return [(handle.copy_to_cpu(), handle.lod()) for handle in map(predictor.get_output_handle, job["fetches"])]

    def run(self, job: dict[str, Any], feed: dict[str, Any]) -> list[tuple[Any, Any]]:
        return (self.predict if job["predictor"] else self.execute)(job, feed)


class OtherRuntime:
    def __init__(self, destination: str) -> None:
        self.runtime = importlib.import_module("runtimes").RUNTIMES[destination]()

    def describe(self) -> dict[str, Any]:
        return {"versions": self.runtime.versions}

    def run(self, job: dict[str, Any], feed: dict[str, Any]) -> list[tuple[Any, Any]]:
        arrays = self.runtime.load(os.path.splitext(job["program"])[0])(feed)
        if len(arrays) != len(job["fetches"]):
            raise RuntimeError(f"it gives {len(arrays)} outputs, not {len(job['fetches'])}")
        return [(array, []) for array in arrays]


def do_job(runner: Paddle | OtherRuntime, job: dict[str, Any]) -> dict[str, Any]:
    np = importlib.import_module("numpy")
    with np.load(job["arrays"]) as arrays:
        feed = {name: arrays[f"arr_{index}"] for index, name in enumerate(job["inputs"])}
    results = runner.run(job, feed)
    np.savez(job["results"], *[array for array, _ in results])
    return {"lods": [lod for _, lod in results]}


def answer(message: dict[str, Any]) -> None:
    print(f"\n{sys.argv[2]}{json.dumps(message)}", flush=True)


def main() -> None:
    try:
        mode = sys.argv[1]
        runner = Paddle(mode == "legacy") if mode in ("legacy", "pir") else OtherRuntime(mode)
        answer(runner.describe())
        for line in sys.stdin:
            answer(do_job(runner, json.loads(line)))
    except Exception as error:  # noqa: BLE001
        # A failure may leave the runtime in any state, so the next job gets a new process.
        answer({"error": f"{type(error).__name__}: {error}"})


if __name__ == "__main__":
    main()
