"""Runs the jobs that a JSON file lists, in a Paddle's own interpreter, which may be as old as Python 3.7.

Paddle is imported once and each job is a fork, so that a crash ends only that job.
"""

from __future__ import annotations

import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

import loaders
from forks import run_forked
from tensors import differences, load_runs, read_samples, save_runs


def problems_of(job: dict[str, Any]) -> list[str]:
    folder = Path(job["folder"])
    case = json.loads((folder / "case.json").read_text())
    prefix = str(folder / job["model"])
    if job["loader"] == "bare":
        loaders.set_state(read_samples(folder, case["parameters"]))
    run = loaders.LOADERS[job["loader"]](prefix, *job["switches"])
    rounds = case.get("rounds") or [case["inputs"]] * case["runs"]
    loaders.seed()
    runs = [run(read_samples(folder, inputs)) for inputs in rounds]
    problems = loaders.misdeclared(prefix, runs[0]) if loaders.MAJOR >= 3 and not job["records"] else []
    runs.append(loaders.get_state(case["state"]))
    if not any(runs):
        return ["there is nothing to compare: fetch something, or give `steps`"]
    if job["records"]:
        save_runs(folder / "expected.npz", runs)
        return []
    return problems + differences(load_runs(folder / "expected.npz"), runs, case.get("tolerance"))


if __name__ == "__main__":
    listing = Path(sys.argv[1])
    jobs = json.loads(listing.read_text())
    answers = [run_forked(partial(problems_of, job), listing.with_suffix(".log")) for job in jobs]
    Path(sys.argv[2]).write_text(json.dumps(answers))
