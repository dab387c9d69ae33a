"""Runs converted models in a runtime's own Python, and compares their results with those that Paddle recorded.

usage: in_runtime.py RUNTIME JOBS.json ANSWERS.json       a job is the folder of a case and the prefix of its conversion
"""

from __future__ import annotations

import json
import resource
import sys
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from forks import run_many
from runtimes import RUNTIMES
from tensors import load_runs, read_samples

TOLERANCE = 1e-3
# It ends a loop that a runtime never leaves. Lite's optimiser takes up to 12 seconds for a two-stage detector.
CPU_SECONDS_PER_JOB = 60
# Such a loop may also grow a tensor.
LARGEST_MEMORY = 4 << 30


def difference(want: Any, got: Any) -> str:
    """Empty if they agree as `--for` promises: another width of integer or float will do, and so will [1] for 0-D."""
    if want.dtype.kind != got.dtype.kind or (want.shape or (1,)) != (got.shape or (1,)):
        return f"is {got.dtype}{list(got.shape)}, not {want.dtype}{list(want.shape)}"
    want, got = want.ravel(), got.ravel()
    if want.dtype.kind in "fc":
        tolerance = TOLERANCE * (10 if want.dtype == "float16" else 1)
        finite = np.abs(want[np.isfinite(want)]).astype("float64")
        slack = tolerance * (finite.mean() if finite.size else 0) + 1e-12
        agree = np.isclose(got, want, rtol=tolerance, atol=slack, equal_nan=True)
    else:
        agree = got == want
    wrong = np.flatnonzero(~agree)
    if wrong.size == 0:
        return ""
    shown = wrong[:4]
    return (
        f"differs in {wrong.size} of {want.size} elements: at {shown.tolist()} it has {got[shown]}, not {want[shown]}"
    )


def problems_of(runtime: Any, job: list[str]) -> list[str]:
    folder, prefix = Path(job[0]), job[1]
    case = json.loads((folder / "case.json").read_text())
    rounds = case.get("rounds") or [case["inputs"]] * case["runs"]
    try:
        run = runtime.load(prefix)
        results = [run({name: each.array for name, each in read_samples(folder, feed).items()}) for feed in rounds]
    except Exception as error:  # noqa: BLE001 (each runtime has its own kinds)
        lines = [line.strip()[:300] for line in str(error).splitlines() if not line.startswith("Exception from")]
        return [f"it fails with {type(error).__name__}", *[line for line in lines if line][-4:]]
    for number, (expected, outputs) in enumerate(zip(load_runs(folder / "expected.npz"), results), 1):
        if len(outputs) != len(expected):
            return [f"it has {len(outputs)} outputs, not {len(expected)}"]
        found = [difference(want.array, np.asarray(got)) for want, got in zip(expected.values(), outputs)]
        if any(found):
            return [f"run {number}: output {index} {text}" for index, text in enumerate(found) if text]
    return []


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (LARGEST_MEMORY, LARGEST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    chosen, listing = RUNTIMES[sys.argv[1]](), Path(sys.argv[2])
    jobs = json.loads(listing.read_text())
    answers = run_many(partial(problems_of, chosen), jobs, listing.with_suffix(".log"), CPU_SECONDS_PER_JOB)
    Path(sys.argv[3]).write_text(json.dumps({"versions": chosen.versions, "problems": answers}))
