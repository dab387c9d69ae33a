"""Takes one program through Paddle 2.6, pirbridge and Paddle 3, and gives a verdict."""

import json
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from jobs import Job, convert, script_command, script_environment

ROUTES = ["executor", "predictor", "back"]
SHAKES = 6


@dataclass(frozen=True)
class Verdict:
    # One of right, discarded, refused, warned and wrong.
    word: str
    # Why it is discarded, or on which route it is not right.
    reason: str = ""
    details: Sequence[str] = ()

    @property
    def has_other_numbers(self) -> bool:
        return self.word == "wrong" and all(detail.startswith("run ") for detail in self.details)

    def resembles(self, other: "Verdict") -> bool:
        def symptom(verdict: Verdict) -> tuple[str, str, str]:
            message = "" if verdict.has_other_numbers else " ".join(verdict.details[-1:])
            return verdict.word, verdict.reason, re.sub(r'"[^"]*"|\S*\d\S*', "", message)

        return symptom(self) == symptom(other)


class Worker:
    """A process that has imported a release of Paddle."""

    def __init__(self, release: str, scratch: Path) -> None:
        command = script_command(release, Path(__file__).with_name("worker.py"), scratch)
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, env=script_environment(release), stdin=pipe, stdout=pipe, text=True)

    def ask(self, *request: object) -> list[str]:
        """What went wrong."""
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


class Bench:
    """Tries one program after another, in a folder of its own."""

    def __init__(self, scratch: Path, release: str, flags: Sequence[str]) -> None:
        self.folder, self.release, self.flags = scratch / "case", release, flags
        self.workers = {each: Worker(each, scratch) for each in ("2.6", release)}

    def close(self) -> None:
        for worker in self.workers.values():
            worker.process.communicate()

    def draw(self, seed: int) -> str | None:
        """None if a statement crashes Paddle 2.6."""
        path = self.folder.with_name("drawn.py")
        problems = self.workers["2.6"].ask("draw", seed, str(path))
        if problems and "the process died" not in problems[0]:
            raise RuntimeError("\n".join([f"the generator fails on seed {seed}:", *problems]))
        return None if problems else path.read_text()

    def restart(self) -> None:
        for worker in self.workers.values():
            worker.ask("restart")

    def is_unstable(self, source: str) -> bool:
        """Whether Paddle 2.6 gives other results with other rounding errors, or other bytes in uninitialised memory."""
        ask, calm = self.workers["2.6"].ask, str(self.folder / "shaken0")
        if ask("record", source, calm, 0):
            return False
        twins = {shake: str(self.folder / f"shaken{shake}") for shake in range(1, SHAKES + 1)}
        return any(ask("record", source, twin, shake) or ask("compare", calm, twin) for shake, twin in twins.items())

    def judge(self, source: str) -> Verdict:
        verdict = self.compare(source, ROUTES)
        if verdict.word == "wrong":
            # An earlier program may have damaged a process.
            self.restart()
            verdict = self.compare(source, ROUTES)
        if verdict.has_other_numbers and self.is_unstable(source):
            verdict = Verdict("discarded", "unstable on 2.6", verdict.details)
        return verdict

    def compare(self, source: str, routes: Sequence[str]) -> Verdict:
        shutil.rmtree(self.folder, ignore_errors=True)
        if problems := self.workers["2.6"].ask("record", source, str(self.folder)):
            return Verdict("discarded", "2.6 cannot build or run it", problems)
        case = json.loads((self.folder / "case.json").read_text())
        fetches = [f"--fetch={name}" for name in case["fetch"]]
        forward = convert(self.folder, "model", "-o", "new/model", *fetches, *self.flags)
        if forward.returncode != 0:
            return unconverted("forward", forward)
        for route in routes:
            job = Job(self.release, str(self.folder), "new/model", "executor")
            if route != "executor" and case["state"]:
                continue
            if route == "predictor":
                job = job.in_predictor(forward.stderr)
            if route == "back":
                back = convert(self.folder, "new/model.json", "--to", "legacy", "-o", "back/model")
                if back.returncode != 0:
                    return unconverted(route, back)
                job = Job("2.6", str(self.folder), "back/model", "executor")
            if problems := self.workers[job.release].ask("run", asdict(job)):
                warnings = re.findall(r"warning: (?!.*config\.).*", forward.stderr)
                return Verdict("warned" if warnings else "wrong", route, [*warnings, *problems])
        return Verdict("right")


def unconverted(route: str, done: subprocess.CompletedProcess[str]) -> Verdict:
    is_refusal = done.returncode == 1 and "internal error" not in done.stderr
    errors = [
        line for line in done.stderr.splitlines() if not line.startswith(("pirbridge: warning:", "pirbridge: note:"))
    ]
    return Verdict("refused" if is_refusal else "wrong", route, errors)
