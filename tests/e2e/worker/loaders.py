"""The ways to run a model on Paddle. Each takes a prefix and gives a function from inputs to outputs."""

from __future__ import annotations

import ast
import json
from pathlib import Path
from typing import Any, Callable

import numpy as np
import paddle
from tensors import Named, Tensor, numpy_dtype

Run = Callable[[Named], Named]

MAJOR = int(paddle.__version__.split(".")[0])
if MAJOR == 1:
    import paddle.fluid as base
else:
    base = paddle.base
core = base.core

PIR_DTYPES = {"bool": "bool", "ui8": "uint8", "bf16": "bfloat16", "c64": "complex64", "c128": "complex128"}
PIR_DTYPES.update({f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)})
PIR_DTYPES.update({f"f{bits}": f"float{bits}" for bits in (16, 32, 64)})


def fill(target: Any, tensor: Tensor) -> Any:
    target.set(tensor.array.copy(), core.CPUPlace())
    target.set_lod(tensor.lod)
    return target


def to_paddle(tensor: Tensor) -> Any:
    return fill(core.DenseTensor() if MAJOR >= 3 else core.LoDTensor(), tensor)


def from_paddle(name: str, tensor: Any) -> Tensor:
    if not hasattr(tensor, "lod"):
        raise TypeError(f"{name} is not a dense tensor")
    return Tensor(np.array(tensor), tensor.lod())


def seed() -> None:
    if MAJOR > 1:
        paddle.seed(1)


def start_openmp() -> None:
    """It calls setenv when it starts. Left to one of the executor's threads, that can crash another."""
    if MAJOR > 1:
        core.set_num_threads(1)


def set_state(parameters: Named) -> None:
    for name, tensor in parameters.items():
        fill(base.global_scope().var(name).get_tensor(), tensor)


def get_state(names: list[str]) -> Named:
    held = {name: base.global_scope().find_var(name) for name in names}
    missing = [name for name, variable in held.items() if variable is None]
    if missing:
        raise KeyError(f"the scope lacks {missing}")
    return {name: from_paddle(name, variable.get_tensor()) for name, variable in held.items()}


def declared_outputs(prefix: str) -> dict[str, Any]:
    """The names and types that a PIR file gives its outputs, in order."""
    ops = json.loads(Path(prefix + ".json").read_text())["program"]["regions"][0]["blocks"][0]["ops"]
    return {
        next(attr["AT"]["D"] for attr in op["A"] if attr["N"] == "name"): op["O"][0]["TT"]
        for op in ops
        if op["#"] == "1.fetch"
    }


def misdeclared(prefix: str, outputs: Named) -> list[str]:
    """The outputs whose type in a PIR file is not the one that they came out with."""
    found = []
    for name, declared in declared_outputs(prefix).items():
        element, dims = declared["D"][:2]
        dtype = numpy_dtype(PIR_DTYPES[element["#"][len("0.t_") :]])
        array = outputs[name].array
        fits = len(dims) == array.ndim and all(dim in (-1, size) for dim, size in zip(dims, array.shape))
        if not fits or dtype != array.dtype.name:
            found.append(f"{name} is declared {dtype}{dims}, and comes out {array.dtype}{list(array.shape)}")
    return found


def bare(prefix: str) -> Run:
    """A legacy program, op by op on the scope's parameters. It needs no declared types, and nothing rewrites it."""
    if MAJOR >= 3:
        switches = {"enable_pir_api": False, "enable_pir_in_executor": False, "eager_delete_tensor_gb": -1.0}
        paddle.set_flags({f"FLAGS_{name}": value for name, value in switches.items()})
    program = core.ProgramDesc(Path(prefix + ".pdmodel").read_bytes())
    ops = [program.block(0).op(index) for index in range(program.block(0).op_size())]
    feeds = {op.output("Out")[0]: op.attr("col") for op in ops if op.type() == "feed"}
    fetches = {op.input("X")[0]: op.attr("col") for op in ops if op.type() == "fetch"}
    place = core.Place()
    place.set_place(core.CPUPlace())
    runner, scope = core.Executor(place), base.global_scope()

    def run(inputs: Named) -> Named:
        for name, column in feeds.items():
            core.set_feed_variable(scope, to_paddle(inputs[name]), "feed", column)
        runner.run(program, scope, 0, True, True, list(fetches))
        return {name: from_paddle(name, core.get_fetch_variable(scope, "fetch", col)) for name, col in fetches.items()}

    return run


def executor(prefix: str) -> Run:
    paddle.enable_static()
    start_openmp()
    runner = paddle.static.Executor(paddle.CPUPlace())
    program, feeds, targets = paddle.static.load_inference_model(prefix, runner)
    names = list(declared_outputs(prefix)) if MAJOR >= 3 else [target.name for target in targets]
    if MAJOR >= 3 and any(op.name() == "builtin.set_parameter" for op in program.global_block().ops):
        # With such an op in the program, the executor hangs on the targets.
        targets = names

    def run(inputs: Named) -> Named:
        feed = {name: to_paddle(inputs[name]) for name in feeds}
        # An executor of 2.6 keeps the lengths of its arrays from one run to the next.
        current = runner if MAJOR >= 3 else paddle.static.Executor(paddle.CPUPlace())
        results = current.run(program, feed=feed, fetch_list=targets, return_numpy=False)
        return {name: from_paddle(name, result) for name, result in zip(names, results)}

    return run


def predictor(prefix: str, *switches: str) -> Run:
    """Without switches it is as users get it, which on x86 means with oneDNN."""
    config = paddle.inference.Config(prefix + (".json" if MAJOR >= 3 else ".pdmodel"), prefix + ".pdiparams")
    for switch in switches:
        method, _, arguments = switch.partition("(")
        getattr(config, method)(*ast.literal_eval(f"[{arguments[:-1]}]"))
    config.disable_glog_info()
    model = paddle.inference.create_predictor(config)

    def run(inputs: Named) -> Named:
        for name in model.get_input_names():
            model.get_input_handle(name).copy_from_cpu(inputs[name].array)
            model.get_input_handle(name).set_lod(inputs[name].lod)
        model.run()
        handles = {name: model.get_output_handle(name) for name in model.get_output_names()}
        return {name: Tensor(handle.copy_to_cpu(), handle.lod()) for name, handle in handles.items()}

    return run


def jit(prefix: str) -> Run:
    layer = paddle.jit.load(prefix)
    layer.eval()

    def run(inputs: Named) -> Named:
        results = layer(*(paddle.to_tensor(tensor.array) for tensor in inputs.values()))
        results = results if isinstance(results, (list, tuple)) else [results]
        return {name: Tensor(result.numpy(), []) for name, result in zip(declared_outputs(prefix), results)}

    return run


LOADERS: dict[str, Callable[..., Run]] = {"bare": bare, "executor": executor, "onednn": predictor, "jit": jit}
LOADERS["predictor"] = lambda prefix, *switches: predictor(prefix, "disable_mkldnn()", *switches)
