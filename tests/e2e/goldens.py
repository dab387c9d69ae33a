"""Runs golden cases on the Paddle that wrote them, runs their translations on others, and compares the results."""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from interpreters import RELEASES, Unavailable, paddle_python, series_of
from jobs import BUILD, ROOT, Job, convert, run_jobs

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
    # By route.
    verdicts: dict[str, Verdict] = field(default_factory=dict)

    @property
    def is_pir(self) -> bool:
        return self.writer.startswith("3.")

    def flag(self, name: str) -> str:
        return self.flags[self.flags.index(name) + 1] if name in self.flags else ""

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
            known = (facts[key] for key in ("title", "place", "writer", "flags", "back", "norun"))
            cases.append(Case(path.parent, family, *known))
    return cases


def translate(case: Case, route: str, source: str, flags: Sequence[str], output: str) -> bool:
    """A refusal is a failure only on the route that the golden file shows."""
    done = convert(case.folder, source, "-o", output, *flags)
    if done.returncode == 1 and route != AS_WRITTEN:
        case.verdicts[route].skipped = done.stderr.strip()
    elif done.returncode != 0:
        case.verdicts[route].problems = [f"convert exits with {done.returncode}", *done.stderr.splitlines()]
    return done.returncode == 0


def plan(case: Case, route: str, loader: str) -> list[Job]:
    """Converts a case, and gives the jobs that check the results."""
    flags = case.flags
    own = "2.6" if case.flag("--to") == "legacy" else case.flag("--target")
    release = (own or "3.3") if route == AS_WRITTEN else route
    if route != AS_WRITTEN and case.is_pir:
        flags = ["--to", "legacy"] if route == "2.6" else ["--target", route]
    elif route not in (AS_WRITTEN, "2.6", own):
        if own:
            case.verdicts[route].skipped = f"it is for Paddle {own}"
            return []
        flags = [*flags, "--target", route]
    output = f"{route}/model"
    if not translate(case, route, "model.json" if case.is_pir else "model.pdmodel", flags, output):
        return []
    jobs = [Job(release, str(case.folder), output, loader)] if case.is_pir or route != "2.6" else []
    goes_back = not jobs or (case.back and route == AS_WRITTEN)
    if goes_back and translate(case, route, f"{output}.json", ["--to", "legacy"], f"{route}/back"):
        jobs.append(Job("2.6", str(case.folder), f"{route}/back", loader))
    return jobs


def record(cases: Sequence[Case]) -> list[Verdict]:
    """Runs each case on the release that wrote it, and keeps the results in its folder."""
    verdicts = [Verdict(skipped=case.norun) for case in cases]
    jobs = {}
    for case, verdict in zip(cases, verdicts, strict=True):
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
    return verdicts


def check(cases: Sequence[Case], routes: Sequence[str] = (AS_WRITTEN,), loader: str = "executor") -> None:
    """Gives each case a verdict for each route."""
    jobs = {}
    for case, original in zip(cases, record(cases), strict=True):
        for route in routes:
            case.verdicts[route] = Verdict(list(original.problems), original.skipped)
            if original.word == "passed":
                jobs.update(dict.fromkeys(plan(case, route, loader), case.verdicts[route]))
    for job, problems in run_jobs(list(jobs)).items():
        jobs[job].problems += [f"the translation on Paddle {job.release}:", *problems] if problems else []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help="default: all")
    parser.add_argument("--only", default="", metavar="REGEX", help="the cases whose titles match")
    parser.add_argument(
        "--paddle",
        nargs="+",
        type=series_of,
        choices=ROUTES[1:],
        default=[AS_WRITTEN],
        help="the releases to translate for; default: what the case's flags say, else 3.3",
    )
    parser.add_argument("--loader", default="executor", choices=["executor", "predictor", "onednn", "jit"])
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the cases' files in a new folder there")
    options = parser.parse_args()
    for family in set(options.families) - set(FAMILIES):
        parser.error(f"there is no tests/golden/{family}.golden")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if options.keep:
            options.keep.mkdir(parents=True, exist_ok=True)
            folder = Path(tempfile.mkdtemp(dir=options.keep)).resolve()
            print(f"the files are in {folder}")
        cases = export(options.families or FAMILIES, options.only, folder)
        check(cases, options.paddle, options.loader)
    verdicts = [(case, route, verdict.word) for case in cases for route, verdict in case.verdicts.items()]
    for case, route, word in verdicts:
        if word != "passed":
            print(case.report(route))
    counts = Counter(word for _, _, word in verdicts)
    print(", ".join(f"{counts[verdict]} {verdict}" for verdict in ("passed", "failed", "skipped")))
    return 1 if counts["failed"] or not cases else 0
