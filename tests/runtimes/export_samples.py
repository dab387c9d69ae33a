"""Exports samples with the Paddle 3 that runs it, and records their results, each as a case for tests/e2e/worker.

usage: export_samples.py JOBS.json ANSWERS.json
"""

import importlib.util
import json
import re
import sys
from pathlib import Path

import export
import numpy as np
import paddle
import vocabulary
from forks import run_many
from paddle.base.dygraph.base import to_static_mode_guard
from tensors import Tensor, save_runs

CPU_SECONDS_PER_JOB = 20


def with_functions(source, words, path):
    """Paddle's to_static reads a function's source from its file."""
    path.write_text(source + "\n")
    spec = importlib.util.spec_from_file_location(f"functions_{path.parent.name}", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    vars(module).update(words)
    spec.loader.exec_module(module)

    def static(function):
        def call(*arguments, **keywords):
            with to_static_mode_guard(True):
                return paddle.jit.dy2static.Call(function)(*arguments, **keywords)

        return call

    return {
        **words,
        **{name: static(getattr(module, name)) for name in re.findall(r"^def (\w+)", source, re.MULTILINE)},
    }


def build(job, declared, folder):
    """Gives the outputs."""
    own = declared.words()
    words = {**export.WORDS, "C": paddle._C_ops, **({} if job["is_export"] else own)}
    mentioned = set(re.findall(r"\w+", job["expressions"] + " " + job["functions"]))
    for name, array in export.INPUTS.items():
        if name in mentioned and name not in words:
            words[name] = declared.add_input(name, export.spec(name).shape, array, array)
    if job["functions"]:
        words = with_functions(job["functions"], words, folder / "functions.py")
    outputs = [each for each in paddle.utils.flatten(eval(f"[{job['expressions']}]", words)) if each is not None]
    # Paddle's executor cannot fetch a value twice.
    outputs = [paddle.assign(each) if any(map(each.is_same, outputs[:at])) else each for at, each in enumerate(outputs)]
    for name, (value, _) in list(declared.inputs.items()):
        if value.use_empty() and not any(value.is_same(each) for each in outputs):
            del declared.inputs[name]
    # No runtime takes a model without inputs.
    return outputs if declared.inputs else [*outputs, own["f32"](2) * 2]


def set_weights(program, declared):
    """Layers start with biases of 0 and scales of 1, which would hide a runtime that ignores them."""
    random = np.random.RandomState(1)
    for weight in program.global_block().all_parameters():
        tensor = paddle.static.global_scope().find_var(weight.name).get_tensor()
        array = np.array(tensor)
        if weight.name in declared.weights:
            tensor.set(declared.weights[weight.name], paddle.CPUPlace())
        elif array.dtype.kind == "f" and np.unique(array).size == 1:
            tensor.set(np.asarray(array + random.uniform(0.1, 0.5, array.shape), array.dtype), paddle.CPUPlace())


def record(declared, folder):
    executor = paddle.static.Executor(paddle.CPUPlace())
    program, names, fetches = paddle.static.load_inference_model(str(folder / "model"), executor)
    rounds, results = [], []
    for run in (0, 1):
        feed = {name: declared.inputs[name][1][run] for name in names}
        copies = {name: array.copy() for name, array in feed.items()}
        tensors = executor.run(program, feed=copies, fetch_list=fetches, return_numpy=False)
        results.append({str(index): Tensor(np.array(tensor), []) for index, tensor in enumerate(tensors)})
        rounds.append([])
        for name, array in feed.items():
            file = f"{name}.{run}.bin"
            array.tofile(folder / file)
            rounds[-1].append({"name": name, "dtype": array.dtype.name, "shape": array.shape, "lod": [], "file": file})
    save_runs(folder / "expected.npz", results)
    (folder / "case.json").write_text(json.dumps({"rounds": rounds}))


def export_sample(job):
    folder = Path(job["folder"])
    declared = vocabulary.Declarations()
    main, startup = paddle.static.Program(), paddle.static.Program()
    paddle.seed(1)
    np.random.seed(1)
    with paddle.static.scope_guard(paddle.static.Scope()), paddle.utils.unique_name.guard():
        with paddle.static.program_guard(main, startup):
            outputs = build(job, declared, folder)
        executor = paddle.static.Executor(paddle.CPUPlace())
        if startup.global_block().ops:
            executor.run(startup)
            set_weights(main, declared)
        inputs = [value for value, _ in declared.inputs.values()]
        paddle.static.save_inference_model(str(folder / "model"), inputs, outputs, executor, program=main)
        record(declared, folder)
        if declared.gpu_op:
            fetched = [*outputs, *declared.gpu_op.given]
            paddle.static.save_inference_model(str(folder / "model"), inputs, fetched, executor, program=main)
            declared.gpu_op.write_into(folder / "model.json")
    return []


if __name__ == "__main__":
    paddle.enable_static()
    paddle.jit.ignore_module([vocabulary])
    # This starts OpenMP, which calls setenv. Left to one of the executor's threads, that can crash another.
    paddle.base.core.set_num_threads(1)
    listing = Path(sys.argv[1])
    jobs = json.loads(listing.read_text())
    answers = run_many(export_sample, jobs, listing.with_suffix(".log"), CPU_SECONDS_PER_JOB)
    Path(sys.argv[2]).write_text(json.dumps(answers))
