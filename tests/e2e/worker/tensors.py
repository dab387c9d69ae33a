"""Tensors as NumPy holds them, and their comparison."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Dict, NamedTuple

import numpy as np

# Relative and absolute. Legacy attributes are float32, which bounds what float64 results can agree on.
TOLERANCES = {"float16": 1e-2, "uint16": 3e-2, "float32": 1e-4, "complex64": 1e-4, "float64": 1e-6, "complex128": 1e-6}


class Tensor(NamedTuple):
    array: Any
    lod: list[list[int]]


Named = Dict[str, Tensor]


def numpy_dtype(name: str) -> str:
    """Paddle hands bfloat16 to NumPy as uint16."""
    return "uint16" if name == "bfloat16" else name


def read_samples(folder: Path, samples: list[dict[str, Any]]) -> Named:
    return {
        each["name"]: Tensor(
            np.fromfile(str(folder / each["file"]), numpy_dtype(each["dtype"])).reshape(each["shape"]), each["lod"]
        )
        for each in samples
    }


def save_runs(path: Path, runs: list[Named]) -> None:
    index = [[(name, tensor.lod) for name, tensor in run.items()] for run in runs]
    np.savez(path, *(tensor.array for run in runs for tensor in run.values()), index=json.dumps(index))


def load_runs(path: Path) -> list[Named]:
    stored = np.load(path)
    arrays = (stored[f"arr_{number}"] for number in range(len(stored.files)))
    return [{name: Tensor(next(arrays), lod) for name, lod in run} for run in json.loads(str(stored["index"]))]


def numbers_of(array: Any) -> Any:
    return (array.astype("uint32") << 16).view("float32") if array.dtype == "uint16" else array


def difference(expected: Tensor, actual: Tensor, tolerance: float | None = None) -> str:
    """Empty if they agree."""
    want, got = expected.array, actual.array
    # The legacy fetch op forgets the dtype and dims of a tensor without elements.
    if (want.dtype, want.shape, got.size) == ("float64", (0,), 0):
        return ""
    if (want.dtype, want.shape) != (got.dtype, got.shape):
        return f"is {got.dtype}{list(got.shape)}, not {want.dtype}{list(want.shape)}"
    if expected.lod != actual.lod:
        return f"has LoD {actual.lod}, not {expected.lod}"
    if want.dtype.name in TOLERANCES:
        tolerance = tolerance or TOLERANCES[want.dtype.name]
        want, got = numbers_of(want), numbers_of(got)
        agree = np.isclose(got, want, rtol=tolerance, atol=tolerance, equal_nan=True)
    else:
        agree = got == want
    wrong = np.flatnonzero(np.logical_not(agree))
    if wrong.size == 0:
        return ""
    shown = wrong[:6]
    return (
        f"differs in {wrong.size} of {want.size} elements: at {shown.tolist()} it has {got.ravel()[shown]}, "
        f"not {want.ravel()[shown]}"
    )


def differences(expected: list[Named], actual: list[Named], tolerance: float | None = None) -> list[str]:
    """Those of the first run that has any."""
    for number, (want, got) in enumerate(zip(expected, actual), 1):
        if list(want) != list(got):
            return [f"the outputs are {list(got)}, not {list(want)}"]
        found = {name: difference(want[name], got[name], tolerance) for name in want}
        if any(found.values()):
            return [f"run {number}: {name} {text}" for name, text in found.items() if text]
    return []
