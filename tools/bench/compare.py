#!/usr/bin/env python3
"""Measures pirbridge beside Paddle's own translator, in one run, and prints Markdown tables.

It needs a release build with the target translate_bench, and GNU time.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import synthetic

PEER = Path(__file__).with_name("peer.py")
PREDICTOR = Path(__file__).with_name("predictor.py")
# The conversions that --predict times, with their flags.
FORMS = {"ours": [], "no_onednn": ["--for", "no-onednn"], "folded": ["--fold-shapes"]}


def output_of(command: Sequence[str | Path]) -> Any:
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def mean_milliseconds(command: Sequence[str | Path], runs: int = 1) -> float:
    start = time.perf_counter()
    for _ in range(runs):
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return (time.perf_counter() - start) * 1000 / runs


def peak_megabytes(command: Sequence[str | Path]) -> float:
    measured = subprocess.run(["/usr/bin/time", "-f", "%M", *command], check=True, capture_output=True)
    return int(measured.stderr.split()[-1]) / 1024


def whole_command(command: Sequence[str | Path], rounds: int) -> tuple[float, float]:
    """The best time, and the peak memory."""
    return min(mean_milliseconds(command) for _ in range(rounds)), peak_megabytes(command)


def row(*cells: object) -> None:
    print(
        "|", " | ".join(f"{cell:.3g}" if isinstance(cell, float) and cell < 100 else text(cell) for cell in cells), "|"
    )


def text(cell: object) -> str:
    return f"{cell:.0f}" if isinstance(cell, float) else str(cell)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def benchmark_runs(args: argparse.Namespace, program: str, kinds: Sequence[str]) -> Any:
    flags = ["--benchmark_format=json", "--benchmark_repetitions=9", "--benchmark_min_time=0.02"]
    flags += ["--benchmark_enable_random_interleaving", f"--benchmark_filter=^({'|'.join(kinds)}) "]
    runs = output_of([args.build / "translate_bench", *flags, program])["benchmarks"]
    for run in runs:
        if run.get("error_occurred"):
            raise SystemExit(f"{run['name']}: {run['error_message']}")
    return runs


def best_times(runs: Sequence[Any], program: str, kinds: Sequence[str]) -> list[float]:
    return [min(run["real_time"] for run in runs if run["name"] == f"{kind} {program}") for kind in kinds]


def warm(args: argparse.Namespace) -> None:
    heading("Program", "Paddle, ms", "pirbridge, ms", "Times faster", "Plain parse, ms", "Plain copy, ms")
    kinds = ("translate", "parse", "copy")
    for program in args.warm:
        peer = float("inf")
        runs = []
        # In turns, so that a busy moment slows both alike.
        for _ in range(8):
            peer = min(peer, output_of([args.paddle, PEER, "time", program]))
            runs += benchmark_runs(args, program, kinds)
        ours, parse, copy = best_times(runs, program, kinds)
        row(program, peer, ours, peer / ours, parse, copy)


def back(args: argparse.Namespace) -> None:
    heading("Program", "Forward, ms", "Back, ms", "Back / forward")
    kinds = ("translate", "back")
    for program in args.back:
        runs = [run for _ in range(8) for run in benchmark_runs(args, program, kinds)]
        forward, backward = best_times(runs, program, kinds)
        row(program, forward, backward, backward / forward)


def cold(args: argparse.Namespace, scratch: Path) -> None:
    heading("Whole command", "Paddle, ms", "Paddle, MB", "pirbridge, ms", "pirbridge, MB", "Times faster")
    for program in args.warm[:1]:
        peer = whole_command([args.paddle, PEER, "convert", program, scratch / "peer"], 3)
        ours = whole_command([args.build / "pirbridge", "convert", program, "-o", scratch / "ours"], 30)
        row(program, *peer, *ours, peer[0] / ours[0])


def growth(args: argparse.Namespace, scratch: Path) -> None:
    heading(
        "What grows tenfold", "Small program", "Its time, ms", "Factor in time", "Its memory, MB", "Factor in memory"
    )
    for name, make in synthetic.SHAPES.items():
        (scratch / "small.pdmodel").write_bytes(make(args.growth))
        (scratch / "large.pdmodel").write_bytes(make(args.growth * 10))
        small, large = (
            [args.build / "pirbridge", "convert", scratch / f"{size}.pdmodel", "-o", scratch / f"{size}_result"]
            for size in ("small", "large")
        )
        # Ten small runs last as long as a large one, so a busy moment is as likely in either.
        turns = [(mean_milliseconds(small, 10), mean_milliseconds(large)) for _ in range(5)]
        time_small, time_large = map(min, zip(*turns, strict=True))
        memory_small, memory_large = peak_megabytes(small), peak_megabytes(large)
        row(name, args.growth, time_small, time_large / time_small, memory_small, memory_large / memory_small)


def predictor_times(args: argparse.Namespace, program: str, onednn: str, scratch: Path) -> Any:
    """For the untouched file, and then for each of FORMS and Paddle's translation."""
    for name, flags in FORMS.items():
        convert = [args.build / "pirbridge", "convert", program, "-o", scratch / name, *flags]
        subprocess.run(convert, check=True, capture_output=True)
    output_of([args.paddle, PEER, "convert", program, scratch / "peer"])
    translations = [scratch / f"{name}.json" for name in (*FORMS, "peer")]
    options = ["--onednn", onednn, "--size", str(args.size), "--inputs-of", str(translations[0])]
    return output_of([args.paddle, PREDICTOR, *options, program, *translations])


def predictor_table(title: str, rows: Sequence[tuple[str, Sequence[float | None]]]) -> None:
    """Each row has the untouched file's time first, and None for a form that fails."""
    heading(title, "Untouched, ms", "Converted", "`--for no-onednn`", "`--fold-shapes`", "Paddle's translator")
    columns: list[list[float]] = [[] for _ in range(len(FORMS) + 1)]
    for program, (untouched, *others) in rows:
        cells = []
        for column, other in zip(columns, others, strict=True):
            if untouched and other:
                column.append(other / untouched)
                cells.append(f"{column[-1]:.2f}")
            else:
                cells.append(f"{other:.0f} ms" if other else "fails")
        row(program, untouched or "fails", *cells)
    # A form that fails on some models gets no mean, which could not be compared with the others.
    most = max(1, *map(len, columns))
    means = [f"{statistics.geometric_mean(column):.2f}" if len(column) == most else "" for column in columns]
    row("Geometric mean", "", *means)


def run_and_load(args: argparse.Namespace, scratch: Path) -> None:
    for onednn in ("on", "off"):
        timed = [(program, predictor_times(args, program, onednn, scratch)) for program in args.predict]
        for title, which in (("One run", 1), ("Loading", 0)):
            rows = [(program, [times and times[which] for times in forms]) for program, forms in timed]
            predictor_table(f"{title}, oneDNN {onednn}", rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--paddle", help="the Python of Paddle 3.3, for --warm and --predict")
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--warm", nargs="*", default=[], metavar="PDMODEL", help="programs to translate")
    parser.add_argument("--back", nargs="*", default=[], metavar="PDMODEL", help="programs to translate there and back")
    parser.add_argument("--predict", nargs="*", default=[], metavar="PDMODEL", help="models to load and run")
    parser.add_argument("--size", type=int, default=160, help="what --predict feeds for an unknown dim")
    parser.add_argument("--growth", type=int, metavar="COUNT", help="time programs of COUNT and 10 x COUNT parts")
    args = parser.parse_args()
    if (args.warm or args.predict) and not args.paddle:
        parser.error("--warm and --predict need --paddle")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
        if args.warm:
            warm(args)
            cold(args, Path(scratch))
        if args.back:
            back(args)
        if args.growth:
            growth(args, Path(scratch))
        if args.predict:
            run_and_load(args, Path(scratch))


if __name__ == "__main__":
    main()
