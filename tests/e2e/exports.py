#!/usr/bin/env python3
"""Exports the programs of tests/exports on Paddle 3, translates them for other releases, and compares the results."""

import argparse
import json
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jobs import ROOT, Job, convert, run_jobs, run_script

# The release that exports, and those that run its translations. `back` is the one for 2.6, translated forward again.
# `predictor` is the default predictor of the release that exports.
ROUTES = {"3.3": ["2.6", "3.0", "back", "predictor"], "3.0": ["2.6", "3.3", "predictor"]}
# With that pass, Paddle 3 gets some of its own exports with several loops wrong.
WITHOUT_INPLACE_PASS = {"FLAGS_pir_apply_inplace_pass": "0"}


@dataclass
class Export:
    folder: Path
    release: str
    title: str
    refused_by: list[str]
    # By release.
    problems: dict[str, list[str]] = field(default_factory=dict)

    def report(self, release: str) -> str:
        return "\n    ".join([f"{self.folder.name} on {release}: {self.title}", *self.problems[release]])


def export(release: str, folder: Path, only: str = "", each: bool = False) -> list[Export]:
    run_script(release, ROOT / "tests" / "exports" / "export.py", folder, only, *(["--each"] if each else []))
    paths = sorted(folder.glob(f"{release}-*/case.json"))
    facts = {path.parent: json.loads(path.read_text()) for path in paths}
    return [Export(place, release, case["title"], case["refused_by"]) for place, case in facts.items()]


def run_stage(planned: Sequence[tuple[Export, Job]], stage: str) -> None:
    problems = run_jobs([job for _, job in planned], {} if stage in ("back", "predictor") else WITHOUT_INPLACE_PASS)
    for case, job in planned:
        case.problems[stage] = problems[job]


def record(cases: Sequence[Export], release: str) -> None:
    run_stage([(case, Job(release, str(case.folder), "model", "executor", True)) for case in cases], release)


def check(cases: Sequence[Export], target: str) -> None:
    planned = []
    ways = {"2.6": ["model.json", "--to", "legacy"], "back": ["2.6/model.pdmodel"]}
    for case in cases:
        if target == "back" and "2.6" in case.refused_by:
            continue
        release = {"back": "3.3", "predictor": case.release}.get(target, target)
        done = convert(case.folder, *ways.get(target, ["model.json", "--target", release]), "-o", f"{target}/model")
        if target in case.refused_by:
            case.problems[target] = [] if done.returncode == 1 else [f"convert exits with {done.returncode}, not 1"]
        elif done.returncode == 0:
            job = Job(release, str(case.folder), f"{target}/model", "executor")
            planned.append((case, job.in_predictor(done.stderr) if target == "predictor" else job))
        else:
            case.problems[target] = [f"convert exits with {done.returncode}", *done.stderr.splitlines()]
    run_stage(planned, target)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", metavar="RELEASE", help="the release that exports")
    parser.add_argument("targets", nargs="+", metavar="TARGET", help="a release, predictor, or after 2.6: back")
    parser.add_argument("--only", default="", metavar="REGEX", help="the programs whose titles match")
    parser.add_argument("--each", action="store_true", help="make a program of each line, to find the one at fault")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the files there")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cases = export(options.source, (options.keep or Path(scratch)).resolve(), options.only, options.each)
        record(cases, options.source)
        for target in options.targets:
            check([case for case in cases if not case.problems[options.source]], target)
    failures = [case.report(release) for case in cases for release, problems in case.problems.items() if problems]
    print(*failures, f"{len(cases)} programs, {len(failures)} failures", sep="\n")
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
