"""Runs the jobs that a JSON file lists, in a Paddle's own interpreter, which may be as old as Python 3.7.

Paddle is imported once and each job is a fork, so that a crash ends only that job.
"""

from __future__ import annotations

import json
import os
import signal
import sys
import traceback
from functools import partial
from pathlib import Path
from typing import Any, Callable

import loaders
from tensors import differences, load_runs, read_samples, save_runs

SECONDS_PER_JOB = 60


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


def run_forked(work: Callable[[], list[str]], log: Path) -> list[str]:
    answer = log.with_suffix(".answer")
    child = os.fork()
    if child == 0:
        signal.alarm(SECONDS_PER_JOB)
        with open(log, "w") as stream:
            os.dup2(stream.fileno(), 1)
            os.dup2(stream.fileno(), 2)
        try:
            problems = work()
        except Exception:  # noqa: BLE001 (a fork must not return)
            problems = last_lines(traceback.format_exc())
        answer.write_text(json.dumps(problems))
        os._exit(0)
    status = os.waitpid(child, 0)[1]
    if status != 0:
        return [f"the process died with wait status {status}", *last_lines(log.read_text(errors="replace"))]
    return list(json.loads(answer.read_text()))


def last_lines(text: str) -> list[str]:
    return [line.strip()[:400] for line in text.splitlines() if line.strip(" -^")][-5:]


if __name__ == "__main__":
    listing = Path(sys.argv[1])
    jobs = json.loads(listing.read_text())
    answers = [run_forked(partial(problems_of, job), listing.with_suffix(".log")) for job in jobs]
    Path(sys.argv[2]).write_text(json.dumps(answers))
