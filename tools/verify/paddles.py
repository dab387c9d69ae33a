"""The processes in which Paddle runs."""

from __future__ import annotations

import json
import re
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from outcome import COULD_NOT_RUN, Finding, printable, quoted
from values import Value

HERE = Path(__file__).parent
MARK = "pirbridge answers: "
LONGEST_REASON = 400


class RunFailed(Exception):
    """Holds the line of the error that says what went wrong."""


@dataclass(frozen=True)
class Runner:
    name: str
    is_predictor: bool = False
    # The method of the predictor's Config to call; none for the predictor as it is by default.
    switch: str = ""
    deleted_passes: tuple[str, ...] = ()


EXECUTOR = Runner("executor")
PREDICTOR = Runner("predictor", is_predictor=True)


@dataclass
class Model:
    program: Path
    # The variables of a legacy model's weights file, in its order.
    saved: list[str]
    outputs: list[str]


def essential_line(error: str) -> str:
    """Paddle's errors begin with the stacks of C++ and of the Python that built the model, and end with hints."""
    lines = [line.strip() for line in error.rpartition("Error Message Summary:")[2].splitlines()]
    lines = [line for line in lines if line.strip("-")]
    line = next((line for line in lines if re.search(r"\([A-Z][A-Za-z]+\) \w|^\w*Error: (?!In user code)", line)), "")
    line = re.sub(r"\s*(\(at \S+:\d+\)|at [(\[]\S+:\d+[)\]])", "", line or " ".join(lines[-1:]))
    op = re.search(r"\[operator < (?!pd_kernel)(\S+) > error\]", error)
    return printable(line[:LONGEST_REASON].rstrip(".") + (f" (in {op[1]})" if op else ""))


def release_of(version: str) -> tuple[int, ...]:
    release = tuple(int(number) for number in re.findall(r"\d+", version)[:2])
    # A build from Paddle's development branch calls itself 0.0.0.
    return (3, 99) if release == (0, 0) else release


class Interpreter:
    """A process of run_model.py. `mode` is the format that Paddle is set up for, or another runtime."""

    version: str

    def __init__(self, python: str, mode: str) -> None:
        self.python = python
        self.mode = mode
        self.process: subprocess.Popen[str] | None = None
        # Those that the predictor announced in the latest job, in order.
        self.passes: list[str] = []

    def reason_in(self, error: str) -> str:
        return essential_line(error)

    def last_words(self, printed: str) -> str:
        """Why the process ended, if its output tells."""
        return ""

    def start(self) -> dict[str, Any]:
        script = [str(HERE / "run_model.py"), self.mode, MARK]
        self.process = subprocess.Popen(
            [self.python, "-B", "-W", "ignore", *script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        return self.ask(None)

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
        self.process = None

    def ask(self, job: dict[str, Any] | None) -> dict[str, Any]:
        process = self.process
        assert process and process.stdin and process.stdout
        if job:
            print(json.dumps(job), file=process.stdin, flush=True)
        printed = ""
        while (line := process.stdout.readline()) and not line.startswith(MARK):
            printed += line
        self.passes = list(dict.fromkeys(re.findall(r"Running P?IR pass \[(\w+)\]", printed)))
        answer: dict[str, Any] = json.loads(line[len(MARK) :]) if line else {}
        if line and "error" not in answer:
            return answer
        if line:
            reason = self.reason_in(answer["error"])
        elif (code := process.wait()) < 0:
            reason = f"the process died: {signal.strsignal(-code)}"
            reason += f", after it printed: {words}" if (words := self.last_words(printed)) else ""
        else:
            reason = self.last_words(printed) or essential_line(printed) or f"the process ended with exit code {code}"
        self.stop()
        raise RunFailed(reason)

    def run(self, model: Model, feed: dict[str, Value], runner: Runner = EXECUTOR, seed: int = 1) -> list[Value]:
        if self.process is None:
            self.start()
        np.savez(HERE / "inputs.npz", *[value.array for value in feed.values()])
        job = {
            "program": str(model.program),
            "weights": str(model.program.with_suffix(".pdiparams")),
            "saved": model.saved,
            "inputs": {name: value.lod for name, value in feed.items()},
            "fetches": model.outputs,
            "predictor": runner.is_predictor,
            "switch": runner.switch,
            "deleted_passes": runner.deleted_passes,
            "seed": seed,
            "arrays": str(HERE / "inputs.npz"),
            "results": str(HERE / "results.npz"),
        }
        lods = self.ask(job)["lods"]
        with np.load(HERE / "results.npz") as results:
            return [Value(results[f"arr_{index}"], lod) for index, lod in enumerate(lods)]


class Paddle(Interpreter):
    """An interpreter, set up for one of the formats. `flag` is the option that names it."""

    def __init__(self, python: str, flag: str, is_legacy: bool) -> None:
        super().__init__(python, "legacy" if is_legacy else "pir")
        self.flag = flag
        self.is_legacy = is_legacy
        try:
            facts = self.start()
        except (OSError, RunFailed) as error:
            reason = f"{quoted(python)} cannot run Paddle: {error}; name a Python that has it with {flag}"
            raise Finding(COULD_NOT_RUN, reason) from None
        self.version = facts["version"]
        self.release = release_of(self.version)
        self.onednn_switch: str = facts["onednn_switch"]
