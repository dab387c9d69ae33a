"""Builds programs with the public API of Paddle 1.8 or 2.6, saves them as users do, and records several runs.

Each goes to FOLDER/NAME in the form that worker/main.py reads. Every run has inputs of its own, so paths differ.
"""

import json
import os
import re
import sys
import traceback
from pathlib import Path

import numpy as np
import paddle

sys.path.insert(0, str(Path(__file__).parent.parent / "worker"))
import loaders
from tensors import Tensor, save_runs

RUNS = 4
base = loaders.base
static = base if loaders.MAJOR == 1 else paddle.static


class Inputs:
    """Declares inputs, and holds what each run feeds them."""

    def __init__(self, runs):
        self.random = np.random.RandomState(0)
        self.runs = [{} for _ in range(runs)]
        self.variables = []

    def given(self, name, arrays, dims=None, lods=None):
        for run, array, lod in zip(self.runs, arrays, lods or [[]] * RUNS):
            run[name] = Tensor(array, lod)
        dims = list(arrays[0].shape) if dims is None else dims
        self.variables.append(static.data(name, dims, arrays[0].dtype.name, len(self.runs[0][name].lod)))
        return self.variables[-1]

    def draw(self, shape, below):
        if below:
            return self.random.randint(below, size=shape).astype("int64")
        return self.random.uniform(-1, 1, shape).astype("float32")

    def batch(self, name, *dims, below=None):
        """Real numbers, or integers below a bound, in batches of changing size."""
        return self.given(name, [self.draw((rows, *dims), below) for rows in (3, 4, 2, 3)], [-1, *dims])

    def fixed(self, name, *dims, below=None):
        return self.given(name, [self.draw(dims, below) for _ in range(RUNS)])

    def numbers(self, name, values, dtype="int64"):
        """One number for each run."""
        return self.given(name, [np.array([value], dtype) for value in values])

    def sequences(self, name, *dims, below=None):
        """As many sequences as a batch has rows."""
        lods = [[[0, 2, 6, 9]], [[0, 3, 4, 7, 9]], [[0, 1, 2]], [[0, 5, 7, 8]]]
        return self.given(name, [self.draw((lod[0][-1], *dims), below) for lod in lods], [-1, *dims], lods)


def samples_of(folder, number, run):
    for name, (array, lod) in run.items():
        file = f"{name}.{number}.bin"
        array.tofile(str(folder / file))
        yield {"name": name, "file": file, "dtype": array.dtype.name, "shape": array.shape, "lod": lod}


def export(folder, inputs, outputs, executor):
    """Gives the saved program, which is pruned, and its outputs."""
    if loaders.MAJOR == 1:
        names = [variable.name for variable in inputs.variables]
        base.io.save_inference_model(str(folder), names, outputs, executor, None, "model.pdmodel", "model.pdiparams")
        weights = "model.pdiparams" if (folder / "model.pdiparams").exists() else None
        program, _, outputs = base.io.load_inference_model(str(folder), executor, "model.pdmodel", weights)
    else:
        static.save_inference_model(str(folder / "model"), inputs.variables, outputs, executor)
        program, _, outputs = static.load_inference_model(str(folder / "model"), executor)
    return program, outputs


def save_case(folder, inputs, results, state=(), fetch=()):
    save_runs(folder / "expected.npz", [*results, loaders.get_state(state)])
    rounds = [list(samples_of(folder, number, run)) for number, run in enumerate(inputs.runs)]
    (folder / "case.json").write_text(json.dumps({"rounds": rounds, "state": state, "fetch": fetch}))


def record(build, folder, trains, runs=RUNS, export=export):
    folder.mkdir(parents=True)
    program = static.default_main_program()
    program.random_seed = static.default_startup_program().random_seed = 1
    inputs = Inputs(runs)
    outputs = list(build(inputs))
    loaders.start_openmp()
    executor = static.Executor(base.CPUPlace())
    executor.run(static.default_startup_program())
    state = []
    if trains:
        static.save(program, str(folder / "model"))
        state = [variable.name for variable in program.list_vars() if variable.persistable]
    else:
        program, outputs = export(folder, inputs, outputs, executor)
    names = [output.name for output in outputs]
    loaders.seed()
    results = []
    for run in inputs.runs:
        feed = {name: loaders.to_paddle(tensor) for name, tensor in run.items()}
        # An executor of 2.6 keeps the lengths of its arrays from one run to the next.
        fetched = static.Executor(base.CPUPlace()).run(program, feed=feed, fetch_list=outputs, return_numpy=False)
        results.append({name: loaders.from_paddle(name, value) for name, value in zip(names, fetched)})
    save_case(folder, inputs, results, state, names if trains else [])


def main(namespace, record=record):
    """FOLDER [REGEX]: records the functions named train_* and infer_*, each in a process of its own."""
    if loaders.MAJOR > 1:
        paddle.enable_static()
    only = sys.argv[2] if len(sys.argv) > 2 else ""
    failed = []
    for name, build in namespace.items():
        if not re.match("(train|infer)_", name) or not re.search(only, name):
            continue
        if os.fork() == 0:
            try:
                record(build, Path(sys.argv[1], name), name.startswith("train_"))
            except Exception:  # noqa: BLE001 (a fork must not return)
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        if os.wait()[1] != 0:
            failed.append(name)
    sys.exit(f"not recorded: {failed}" if failed else 0)
