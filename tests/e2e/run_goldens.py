"""Runs golden cases on the Paddle that wrote them, runs their translations on others, and compares the results."""

import argparse
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import goldens_in_predictor
from goldens import AS_WRITTEN, FAMILIES, ROUTES, Case, check, export
from interpreters import series_of


def show_verdicts(cases: Sequence[Case]) -> bool:
    verdicts = [(case, route, verdict.word) for case in cases for route, verdict in case.verdicts.items()]
    for case, route, word in verdicts:
        if word != "passed":
            print(case.report(route))
    counts = Counter(word for _, _, word in verdicts)
    print(", ".join(f"{counts[verdict]} {verdict}" for verdict in ("passed", "failed", "skipped")))
    return not counts["failed"]


def show_faults(cases: Sequence[Case], releases: Sequence[str]) -> bool:
    faults = goldens_in_predictor.faults_without_cures(cases, releases)
    for case, by_release in zip(cases, faults, strict=True):
        print(f"{case.place}: without cures it fails on {' '.join(by_release) or 'NO RELEASE'}: {case.title}")
        for release, problems in by_release.items():
            print(f"    {release}: {' '.join(problems[-2:])}")
    return all(faults)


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
    parser.add_argument("--uncured", action="store_true", help="show where each case fails without the cures")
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
        if options.uncured:
            releases = goldens_in_predictor.RELEASES if options.paddle == [AS_WRITTEN] else options.paddle
            return 0 if cases and show_faults(cases, releases) else 1
        if options.loader in ("predictor", "onednn"):
            goldens_in_predictor.check(cases, options.paddle, options.loader)
        else:
            check(cases, options.paddle, options.loader)
    return 0 if show_verdicts(cases) and cases else 1
