"""Does jobs in forks of this process, so that a large package is imported once and a crash ends only one job."""

from __future__ import annotations

import json
import os
import signal
import traceback
from pathlib import Path
from typing import Any, Callable

SECONDS_PER_JOB = 120


def last_lines(text: str) -> list[str]:
    return [line.strip()[:400] for line in text.splitlines() if line.strip(" -^")][-5:]


def run_forked(work: Callable[[], list[str]], log: Path) -> list[str]:
    """What went wrong in the work."""
    return run_until_failure(lambda _: work(), [None], log, 0)[0]


def run_until_failure(
    work: Callable[[Any], list[str]], jobs: list[Any], log: Path, cpu_seconds: int
) -> list[list[str]]:
    """What went wrong in each job, as far as the first that fails. They share one fork."""
    answers = log.with_suffix(".answers")
    answers.write_text("")
    child = os.fork()
    if child == 0:
        for job in jobs:
            signal.alarm(SECONDS_PER_JOB)
            signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
            with open(log, "w") as stream:
                os.dup2(stream.fileno(), 1)
                os.dup2(stream.fileno(), 2)
            try:
                problems = work(job)
            except BaseException:  # noqa: BLE001 (a fork must not return)
                problems = last_lines(traceback.format_exc())
            with open(answers, "a") as stream:
                print(json.dumps(problems), file=stream)
            if problems:
                break
        os._exit(0)
    status = os.waitpid(child, 0)[1]
    results = [json.loads(line) for line in answers.read_text().splitlines()]
    if len(results) < len(jobs) and not any(results):
        is_late = os.WIFSIGNALED(status) and os.WTERMSIG(status) in (signal.SIGALRM, signal.SIGPROF)
        ending = "the process ran out of time" if is_late else f"the process died with wait status {status}"
        results.append([ending, *last_lines(log.read_text(errors="replace"))])
    return results


def run_many(work: Callable[[Any], list[str]], jobs: list[Any], log: Path, cpu_seconds: int) -> list[list[str]]:
    """For jobs that take less time than a new fork needs to warm up. A failure counts only in a fork of its own."""
    results: list[list[str]] = []
    while len(results) < len(jobs):
        done = run_until_failure(work, jobs[len(results) :][:100], log, cpu_seconds)
        results += done[:-1] if done[-1] and len(done) > 1 else done
    return results
