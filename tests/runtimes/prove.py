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
import goldens
import samples
from interpreters import RUNTIMES, Unavailable
from jobs import BUILD, ROOT, convert, warns_of
from run_goldens import show_verdicts

GOLDEN_FILES = sorted((ROOT / "tests" / "golden").glob("*.golden"))
# A program file, and then the flags with which its conversion came out right.
Proof = list[str]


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

    @property
    def messages(self) -> list[str]:
        return self.conversion.stderr.splitlines()

    def failure(self, runtime: str) -> list[str]:
        if self.conversion.returncode not in (0, 1):
            return [f"convert exits with {self.conversion.returncode}", *self.messages]
        for demand in ("runs", "refused", "warned"):
            if self.word != demand and self.sample.has_note(demand, runtime):
                return [f"its note says `{demand}`, but its verdict is `{self.word}`", *self.messages]
        return [] if self.warned else self.problems


def show(heading: str, lines: Sequence[str]) -> None:
    print(heading, *lines, sep="\n    ", flush=True)


def try_samples(
    runtime: str, exports: Sequence[tuple[samples.Sample, Path]], options: argparse.Namespace
) -> list[Trial]:
    trials, jobs = [], []
    rules = [f"--rules={path}" for path in options.rules]
    with tempfile.TemporaryDirectory() as scratch:
        for number, (sample, folder) in enumerate(exports):
            prefix = Path(scratch, str(number), "model")
            done = convert(folder, "model.json", "--for", runtime, "-o", str(prefix), *rules)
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
            show(f"{trial.word} on {runtime}: {trial.sample.title}", trial.messages + trial.problems)
    figures = f"{counts['runs']} right, {counts['warned']} warned, {counts['refused']} refused"
    print(f"{runtime}: {figures}, {counts['failed']} failed", flush=True)
    return not counts["failed"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="prove", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="of samples or golden cases; default: all")
    parser.add_argument("--on", nargs="+", action="extend", choices=RUNTIMES, help="default: all")
    parser.add_argument("--only", default="", metavar="REGEX", help="samples whose section, place or text matches")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one sample in N")
    parser.add_argument("--refusals", action="store_true", help="print the refusals and warnings too")
    parser.add_argument("--unshown", action="store_true", help="fail on what the tables claim and no sample shows")
    parser.add_argument("--fresh", action="store_true", help="run again what has a verdict in the cache")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the exports and conversions there")
    parser.add_argument("--rules", action="append", default=[], type=Path, metavar="FILE", help="as in convert")
    options = parser.parse_args()
    options.on = options.on or list(RUNTIMES)
    options.rules = [path.resolve() for path in options.rules]
    return options


def prove_samples(files: Sequence[Path], options: argparse.Namespace, proofs: list[Proof]) -> bool:
    chosen = [each for path in files for each in samples.read(path.resolve())]
    chosen = [each for each in chosen if re.search(options.only, f"{each.section}: {each.title}")][:: options.every]
    chosen = [each for each in chosen if any(map(each.is_for, options.on))]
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
    for runtime in options.on if exports else []:
        trials = try_samples(runtime, [each for each in exports if each[0].is_for(runtime)], options)
        passed &= report(runtime, trials, options)
        proofs += [[str(trial.folder / "model.json"), "--for", runtime] for trial in trials if trial.is_right]
    return passed


def prove_goldens(files: Sequence[Path], folder: Path, options: argparse.Namespace, proofs: list[Proof]) -> bool:
    families = [path.stem for path in files if re.search(f"--for ({'|'.join(options.on)})", path.read_text())]
    if families and not (BUILD / "golden_tests").exists():
        print("the golden cases are left out, since golden_tests is not built")
        return True
    cases = goldens.export(families, options.only, folder) if families else []
    cases = [case for case in cases if case.runtime in options.on][:: options.every]
    if not cases:
        return True
    goldens.check(cases)
    right = [case for case in cases if case.verdicts[goldens.AS_WRITTEN].word == "passed"]
    # A rule file would give the table's rows other numbers.
    proofs += [[str(case.folder / case.source), *case.flags] for case in right if "--rules" not in case.flags]
    print("golden cases:")
    return show_verdicts(cases)


def report_unshown(proofs: Sequence[Proof], options: argparse.Namespace) -> bool:
    lines = "".join("\t".join(proof) + "\n" for proof in proofs)
    command = [BUILD / "table_claims", *options.rules]
    found = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout
    rows = [line.split("\t") for line in found.splitlines()]
    # Any runtime may be the one that needs an expansion.
    owners = [*options.on, *["expansions"] * (set(options.on) == set(RUNTIMES))]
    unshown = [f"unshown in {owner}, {row}: {claims}" for owner, row, claims in rows if owner in owners]
    print(*unshown, f"{len(unshown)} rows have claims that are not shown", sep="\n")
    return not unshown


def main() -> int:
    options = parse_arguments()
    files = options.files or [*samples.FILES, *GOLDEN_FILES]
    proofs: list[Proof] = []
    with tempfile.TemporaryDirectory() as scratch:
        passed = prove_samples([path for path in files if path.suffix != ".golden"], options, proofs)
        passed &= prove_goldens([path for path in files if path.suffix == ".golden"], Path(scratch), options, proofs)
        if options.unshown:
            passed &= report_unshown(proofs, options)
    if not proofs:
        print("nothing was proved")
    return 0 if passed and proofs else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Unavailable as reason:
        sys.exit(f"error: {reason}")
