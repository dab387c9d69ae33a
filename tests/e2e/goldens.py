"""Runs golden cases on the Paddle that wrote them, runs their translations on others, and compares the results."""

import json
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from interpreters import RELEASES, RUNTIMES, Unavailable, paddle_python, runtime_python
from jobs import BUILD, ROOT, Job, convert, run_in_runtime, run_jobs, warns_of

FAMILIES = sorted(path.stem for path in (ROOT / "tests" / "golden").glob("*.golden"))
# A route leads a case to a release. This one goes where the case's own flags say.
AS_WRITTEN = "as written"
ROUTES = [AS_WRITTEN, *(release for release in RELEASES if release != "1.8")]


@dataclass
class Verdict:
    problems: list[str] = field(default_factory=list)
    # Why the case was not run, if it was not.
    skipped: str = ""

    @property
    def word(self) -> str:
        return "failed" if self.problems else "skipped" if self.skipped else "passed"


@dataclass
class Case:
    folder: Path
    family: str
    title: str
    place: str
    writer: str
    flags: list[str]
    # It shows the translation back to the legacy format too.
    back: bool
    norun: str
    # The parameters that it updates.
    state: list[str]
    # How it ran on the release that wrote it.
    original: Verdict | None = None
    # By route.
    verdicts: dict[str, Verdict] = field(default_factory=dict)

    @property
    def is_pir(self) -> bool:
        return (self.folder / "model.json").exists()

    def flag(self, name: str) -> str:
        return self.flags[self.flags.index(name) + 1] if name in self.flags else ""

    @property
    def runtime(self) -> str:
        """Empty if the case is for Paddle."""
        return self.flag("--for") if self.flag("--for") in RUNTIMES else ""

    @property
    def own_release(self) -> str:
        return "2.6" if self.flag("--to") == "legacy" else self.flag("--target")

    def flags_for(self, route: str) -> list[str] | None:
        """Nothing if the case is for another release, or for another runtime."""
        if self.runtime:
            return self.flags if route == AS_WRITTEN else None
        if route == "2.6" and self.flag("--for"):
            return None
        if route != AS_WRITTEN and self.is_pir:
            kept = ["--for", "no-onednn"] if self.flag("--for") == "no-onednn" else []
            return ["--to", "legacy"] if route == "2.6" else ["--target", route, *kept]
        if route in (AS_WRITTEN, "2.6", self.own_release):
            return self.flags
        return None if self.own_release else [*self.flags, "--target", route]

    @property
    def source(self) -> str:
        return "model.json" if self.is_pir else "model.pdmodel"

    def report(self, route: str) -> str:
        verdict = self.verdicts[route]
        heading = f"{self.place}: {verdict.word}, {route}: {self.title}"
        return "\n    ".join([heading, *(verdict.problems or [verdict.skipped])])


def export(families: Sequence[str], only: str, folder: Path) -> list[Case]:
    selection = ":".join(f"Golden/{family}.*" for family in families)
    command: list[str | Path] = [BUILD / "golden_tests", f"--gtest_filter={selection}", "--export", folder]
    done = subprocess.run(command, check=False, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(done.stdout + done.stderr)
    cases = []
    for path in sorted(folder.glob("*/case.json")):
        facts = json.loads(path.read_text())
        if re.search(only, facts["title"]) and not facts["refused"]:
            family = path.parent.name.rpartition("-")[0]
            known = (facts[key] for key in ("title", "place", "writer", "flags", "back", "norun", "state"))
            cases.append(Case(path.parent, family, *known))
    return cases


def translate(case: Case, verdict: Verdict, arguments: Sequence[str], may_refuse: bool) -> str | None:
    """Gives the messages of a conversion that succeeds."""
    done = convert(case.folder, *arguments)
    if done.returncode == 1 and may_refuse:
        verdict.skipped = done.stderr.strip()
    elif done.returncode != 0:
        verdict.problems = [f"convert exits with {done.returncode}", *done.stderr.splitlines()]
    return done.stderr if done.returncode == 0 else None


def plan(case: Case, route: str, loader: str) -> list[Job]:
    """Converts a case, and gives the jobs that check the results."""

    def converts(*arguments: str) -> bool:
        # A refusal is a failure only on the route that the golden file shows.
        return translate(case, case.verdicts[route], arguments, may_refuse=route != AS_WRITTEN) is not None

    flags = case.flags_for(route)
    if flags is None:
        case.verdicts[route].skipped = f"it is for {case.runtime or 'Paddle ' + (case.own_release or '3')}"
        return []
    release = (case.own_release or "3.3") if route == AS_WRITTEN else route
    output = f"{route}/model"
    if not converts(case.source, "-o", output, *flags):
        return []
    jobs = [Job(release, str(case.folder), output, loader)] if case.is_pir or route != "2.6" else []
    goes_back = not jobs or (case.back and route == AS_WRITTEN)
    if goes_back and converts(f"{output}.json", "-o", f"{route}/back", "--to", "legacy"):
        jobs.append(Job("2.6", str(case.folder), f"{route}/back", loader))
    return jobs


def record(cases: Sequence[Case]) -> list[Verdict]:
    """Runs each case once on the release that wrote it, and keeps the results in its folder."""
    jobs = {}
    for case in cases:
        if case.original:
            continue
        verdict = case.original = Verdict(skipped=case.norun)
        if case.norun:
            continue
        try:
            paddle_python(case.writer)
        except Unavailable as reason:
            verdict.skipped = str(reason)
            continue
        model, loader = ("model", "executor") if case.is_pir else ("runnable", "bare")
        jobs[Job(case.writer, str(case.folder), model, loader, records=True)] = verdict
    for job, problems in run_jobs(list(jobs)).items():
        jobs[job].problems = [f"the original on Paddle {job.release}:", *problems] if problems else []
    return [case.original for case in cases if case.original]


def check_in_runtime(cases: Sequence[Case], runtime: str) -> None:
    """A failure that a warning foretold skips the case."""
    try:
        runtime_python(runtime)
    except Unavailable as reason:
        for case in cases:
            case.verdicts[AS_WRITTEN].skipped = str(reason)
        return
    converted = []
    for case in cases:
        arguments = [case.source, "-o", f"{runtime}/model", *case.flags]
        if (messages := translate(case, case.verdicts[AS_WRITTEN], arguments, may_refuse=False)) is not None:
            converted.append((case, messages))
    answers = run_in_runtime(runtime, [(case.folder, case.folder / runtime / "model") for case, _ in converted])
    for (case, messages), problems in zip(converted, answers, strict=True):
        verdict = case.verdicts[AS_WRITTEN]
        if problems and warns_of(runtime, messages):
            verdict.skipped = f"it fails in {runtime}, as its warning says"
        elif problems:
            verdict.problems = [f"the translation in {runtime}:", *problems]


def check(cases: Sequence[Case], routes: Sequence[str] = (AS_WRITTEN,), loader: str = "executor") -> None:
    """Gives each case a verdict for each route."""
    jobs = {}
    by_runtime: dict[str, list[Case]] = {}
    for case, original in zip(cases, record(cases), strict=True):
        for route in routes:
            case.verdicts[route] = Verdict(list(original.problems), original.skipped)
            if original.word == "passed" and case.runtime and route == AS_WRITTEN:
                by_runtime.setdefault(case.runtime, []).append(case)
            elif original.word == "passed":
                jobs.update(dict.fromkeys(plan(case, route, loader), case.verdicts[route]))
    for runtime, own in by_runtime.items():
        check_in_runtime(own, runtime)
    for job, problems in run_jobs(list(jobs)).items():
        jobs[job].problems += [f"the translation on Paddle {job.release}:", *problems] if problems else []
