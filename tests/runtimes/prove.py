"""Exports samples with Paddle 3, converts them for each runtime, runs them there, and compares the results."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cache
import samples
from interpreters import RUNTIME_VERSIONS, Unavailable
from jobs import convert, warns_of


@dataclass
class Trial:
    sample: samples.Sample
    # Where the sample's export is.
    folder: Path
    conversion: subprocess.CompletedProcess[str]
    warned: bool
    # What went wrong in the runtime.
    problems: list[str] = field(default_factory=list)

    @property
    def is_right(self) -> bool:
        return self.conversion.returncode == 0 and not self.problems

    @property
    def word(self) -> str:
        return "refused" if self.conversion.returncode == 1 else "warned" if self.warned else "runs"

    def failure(self, runtime: str) -> list[str]:
        messages = self.conversion.stderr.splitlines()
        if self.conversion.returncode not in (0, 1):
            return [f"convert exits with {self.conversion.returncode}", *messages]
        for demand in ("runs", "refused", "warned"):
            if self.word != demand and self.sample.has_note(demand, runtime):
                return [f"its note says `{demand}`, but its verdict is `{self.word}`", *messages]
        return [] if self.warned else self.problems


def show(heading: str, lines: Sequence[str]) -> None:
    print(heading, *lines, sep="\n    ", flush=True)


def try_samples(
    runtime: str, exports: Sequence[tuple[samples.Sample, Path]], options: argparse.Namespace
) -> list[Trial]:
    trials, jobs = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for number, (sample, folder) in enumerate(exports):
            prefix = Path(scratch, str(number), "model")
            done = convert(folder, "model.json", "--for", runtime, "-o", str(prefix), *options.rules)
            trials.append(Trial(sample, folder, done, warns_of(runtime, done.stderr)))
            if done.returncode == 0:
                jobs.append((trials[-1], prefix))
        answers = cache.problems_in(runtime, [(trial.folder, prefix) for trial, prefix in jobs], options.fresh)
        for (trial, prefix), problems in zip(jobs, answers, strict=True):
            trial.problems = problems
            if options.keep:
                shutil.copytree(prefix.parent, options.keep / trial.folder.name / runtime, dirs_exist_ok=True)
    return trials


def report(runtime: str, trials: Sequence[Trial], options: argparse.Namespace) -> bool:
    counts: Counter[str] = Counter()
    for trial in trials:
        failure = trial.failure(runtime)
        counts["failed" if failure else trial.word] += 1
        if failure:
            show(f"FAILED on {runtime}: {trial.sample.title}", failure)
        elif options.refusals and trial.word != "runs":
            show(f"{trial.word} on {runtime}: {trial.sample.title}", trial.conversion.stderr.splitlines())
    figures = f"{counts['runs']} right, {counts['warned']} warned, {counts['refused']} refused"
    print(f"{runtime}: {figures}, {counts['failed']} failed", flush=True)
    return not counts["failed"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="prove", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: all, with those of tests/exports")
    parser.add_argument("--on", nargs="+", action="extend", choices=RUNTIME_VERSIONS, help="default: all")
    parser.add_argument("--only", default="", metavar="REGEX", help="samples whose section, place or text matches")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one sample in N")
    parser.add_argument("--refusals", action="store_true", help="print the refusals and warnings too")
    parser.add_argument("--fresh", action="store_true", help="run again what has a verdict in the cache")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the exports and conversions there")
    parser.add_argument("--rules", action="append", default=[], type=Path, metavar="FILE", help="as in convert")
    options = parser.parse_args()
    options.on = options.on or list(RUNTIME_VERSIONS)
    options.rules = [word for path in options.rules for word in ("--rules", str(path.resolve()))]
    return options


def main() -> int:
    options = parse_arguments()
    chosen = [each for path in options.files or samples.FILES for each in samples.read(path.resolve())]
    chosen = [each for each in chosen if re.search(options.only, f"{each.section}: {each.title}")][:: options.every]
    chosen = [each for each in chosen if any(map(each.is_for, options.on))]
    if not chosen:
        raise SystemExit("error: no sample is chosen")
    exports, passed = [], True
    for sample, (folder, problems) in zip(chosen, cache.exported(chosen, options.fresh), strict=True):
        if not problems:
            exports.append((sample, folder))
        elif "if Paddle can" not in sample.notes:
            show(f"FAILED on Paddle: {sample.title}", problems[-3:])
            passed = False
        if options.keep:
            shutil.copytree(folder, options.keep / folder.name, dirs_exist_ok=True)
            print(f"{options.keep / folder.name}: {sample.title}")
    for runtime in options.on:
        trials = try_samples(runtime, [each for each in exports if each[0].is_for(runtime)], options)
        passed &= report(runtime, trials, options)
    return 0 if passed else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Unavailable as reason:
        sys.exit(f"error: {reason}")
