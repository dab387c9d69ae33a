"""Runs one model on the Paddle of this interpreter, for `pirbridge verify`. It needs only Python 3.7, numpy and Paddle.

usage: run_model.py JOB.json      the job names the model, its inputs, what to fetch, and where the results go
"""

from __future__ import annotations

import importlib
import json
import os
import sys
from pathlib import Path
from typing import Any

SEED = 1


def tensor_of(core: Any, array: Any, lod: list[list[int]] | None) -> Any:
    tensor = (getattr(core, "DenseTensor", None) or core.LoDTensor)()
    tensor.set(array, core.CPUPlace())
    if lod:
        tensor.set_lod(lod)
    return tensor


def load_legacy(base: Any, executor: Any, job: dict[str, Any]) -> Any:
    program = base.Program.parse_from_string(Path(job["program"]).read_bytes())
    loader = base.Program()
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


def run(job: dict[str, Any]) -> None:
    # Paddle reads these when it is imported.
    os.environ.update(GLOG_minloglevel="2", FLAGS_use_pinned_memory="0")
    if job["legacy"]:
        os.environ.update(FLAGS_enable_pir_api="0", FLAGS_enable_pir_in_executor="0")
    np = importlib.import_module("numpy")
    paddle = importlib.import_module("paddle")
    is_1x = paddle.__version__.startswith("1.")
    base = importlib.import_module("paddle.base" if hasattr(paddle, "base") else "paddle.fluid")
    if not is_1x:
        paddle.enable_static()
    executor = base.Executor(base.CPUPlace())
    if job["legacy"]:
        program, fetches = load_legacy(base, executor, job), job["fetches"]
    else:
        program, _, fetches = paddle.static.load_inference_model(os.path.splitext(job["program"])[0], executor)
    if not is_1x:
        paddle.seed(SEED)
    arrays = np.load(job["arrays"])
    feed = {
        name: tensor_of(base.core, arrays[f"arr_{i}"], job["lod"].get(name)) for i, name in enumerate(job["inputs"])
    }
    results = executor.run(program, feed=feed, fetch_list=fetches, return_numpy=False)
    np.savez(job["results"], *[np.array(result) for result in results])


if __name__ == "__main__":
    run(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")))
