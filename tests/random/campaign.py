"""Draws random programs on Paddle 2.6, and checks that their translations give the same results."""

import argparse
import shutil
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from interpreters import series_of
from jobs import BUILD
from shrinking import shrink
from trials import ROUTES, Bench, Verdict


def seed_range(text: str) -> range:
    first, _, end = text.partition(":")
    return range(int(first), int(end or int(first) + 1))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", type=Path, metavar="PROGRAM", help="a program.py that a run has kept")
    parser.add_argument("--seeds", type=seed_range, default=range(0), metavar="FIRST:END", help="END is left out")
    parser.add_argument("--paddle", type=series_of, metavar="RELEASE", help="the --target; default: none, run on 3.3")
    parser.add_argument("--keep", type=Path, default=BUILD / "random", metavar="FOLDER", help="for what is not right")
    parser.add_argument("--shrink", action="store_true", help="shorten the programs that are kept")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="a rule file for the translation to PIR")
    options = parser.parse_args()
    if not options.programs and not options.seeds:
        parser.error("give --seeds or a program")
    return options


def shortened(bench: Bench, source: str, verdict: Verdict) -> tuple[str, Verdict]:
    routes = [route for route in ROUTES if route == verdict.reason]
    shorter = shrink(source, lambda candidate: verdict.resembles(bench.compare(candidate, routes)))
    last = bench.judge(shorter)
    return (shorter, last) if verdict.resembles(last) else (source, bench.judge(source))


def examine(bench: Bench, name: str, source: str | None, options: argparse.Namespace) -> Verdict:
    if source is None:
        return Verdict("discarded", "2.6 crashes while it is drawn")
    verdict = bench.judge(source)
    if verdict.word in ("refused", "warned", "wrong"):
        if options.shrink:
            source, verdict = shortened(bench, source, verdict)
        kept = options.keep / name
        shutil.copytree(bench.folder, kept, dirs_exist_ok=True, ignore=shutil.ignore_patterns("shaken*"))
        (kept / "program.py").write_text(source)
        print(f"{kept / 'program.py'}: {verdict.word} ({verdict.reason})", *verdict.details, sep="\n    ", flush=True)
    return verdict


def main() -> int:
    options = parse_arguments()
    release = options.paddle or "3.3"
    flags = ["--target", release] if options.paddle else []
    flags += ["--rules", str(options.rules.resolve())] if options.rules else []
    with tempfile.TemporaryDirectory() as scratch, closing(Bench(Path(scratch), release, flags)) as bench:
        verdicts = [examine(bench, path.resolve().parent.name, path.read_text(), options) for path in options.programs]
        verdicts += [examine(bench, str(seed), bench.draw(seed), options) for seed in options.seeds]
    print(f"{len(verdicts)} programs")
    for word in ("discarded", "right", "refused", "warned", "wrong"):
        reasons = Counter(verdict.reason for verdict in verdicts if verdict.word == word)
        shares = "; ".join(f"{reason}: {count}" for reason, count in reasons.most_common() if reason)
        print(f"{reasons.total()} {word}" + (f" ({shares})" if shares else ""))
    return int(any(verdict.word == "wrong" for verdict in verdicts))
