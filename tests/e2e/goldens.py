"""Runs golden cases on the Paddle that wrote them, runs their translations on Paddle 3, and compares the results."""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from interpreters import Unavailable, paddle_python, series_of
from jobs import BUILD, ROOT, Job, convert, run_jobs

FAMILIES = sorted(path.stem for path in (ROOT / "tests" / "golden").glob("*.golden"))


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
    # Why it is not run, if it is not.
    skipped: str
    problems: list[str] = field(default_factory=list)

    @property
    def verdict(self) -> str:
        return "failed" if self.problems else "skipped" if self.skipped else "passed"

    def report(self) -> str:
        return "\n    ".join([f"{self.place}: {self.verdict}: {self.title}", *(self.problems or [self.skipped])])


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


def translate(case: Case, paddle: str, loader: str) -> Job | None:
    """Converts a case, and gives the job that checks the result."""
    target = case.flags[case.flags.index("--target") + 1] if "--target" in case.flags else ""
    release = series_of(paddle or target or "3.3")
    if target and target != release:
        case.skipped = f"it is for Paddle {target}"
        return None
    flags = [*case.flags, "--target", release] if paddle and not target else case.flags
    done = convert(case.folder, "model.pdmodel", "-o", "out/model", *flags)
    if done.returncode == 1 and flags != case.flags:
        case.skipped = done.stderr.strip()
    elif done.returncode != 0:
        case.problems = [f"convert exits with {done.returncode}", *done.stderr.splitlines()]
    return Job(release, str(case.folder), "out/model", loader) if done.returncode == 0 else None


def translate_back(case: Case, forward: Job | None, required: bool) -> Job | None:
    """Converts a translation to the legacy format, and gives the job that checks the result."""
    if not forward:
        return None
    done = convert(case.folder, "out/model.json", "-o", "back/model", "--to", "legacy")
    if done.returncode == 1 and not required:
        case.skipped = done.stderr.strip()
    elif done.returncode != 0:
        case.problems = [f"convert --to legacy exits with {done.returncode}", *done.stderr.splitlines()]
    return Job("2.6", str(case.folder), "back/model", "executor") if done.returncode == 0 else None


def run_stage(planned: Sequence[tuple[Case, Job | None]], what: str) -> None:
    pending = [(case, job) for case, job in planned if job and case.verdict == "passed"]
    problems = run_jobs([job for _, job in pending])
    for case, job in pending:
        if problems[job]:
            case.problems = [f"{what} on Paddle {job.release}:", *problems[job]]


def check(cases: Sequence[Case], paddle: str = "", loader: str = "executor", back: bool = False) -> None:
    """Gives each case its verdict."""
    for case in cases:
        try:
            if not case.skipped:
                paddle_python(case.writer)
        except Unavailable as reason:
            case.skipped = str(reason)
    translations = [(case, translate(case, paddle, loader)) for case in cases if not case.skipped]
    returns = [(case, translate_back(case, job, case.back)) for case, job in translations if back or case.back]
    run_stage([(case, Job(case.writer, str(case.folder), "runnable", "bare", True)) for case in cases], "the original")
    run_stage([] if back else translations, "the translation")
    run_stage(returns, "the translation back")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help="default: all")
    parser.add_argument("--only", default="", metavar="REGEX", help="the cases whose titles match")
    parser.add_argument("--paddle", default="", metavar="RELEASE", help="default: the case's --target, else 3.3.1")
    parser.add_argument("--loader", default="executor", choices=["executor", "predictor", "onednn", "jit"])
    parser.add_argument("--back", action="store_true", help="check each case's way back to the legacy format instead")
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
        check(cases, options.paddle, options.loader, options.back)
    for case in cases:
        if case.verdict != "passed":
            print(case.report())
    counts = Counter(case.verdict for case in cases)
    print(", ".join(f"{counts[verdict]} {verdict}" for verdict in ("passed", "failed", "skipped")))
    return 1 if counts["failed"] or not cases else 0
