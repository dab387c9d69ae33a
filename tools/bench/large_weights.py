#!/usr/bin/env python3
"""Times `pirbridge convert` beside `cp` on a model with 2 GB of weights, combined and as one file per variable."""

import argparse
import os
import shutil
import statistics
import struct
import subprocess
import tempfile
import time
from pathlib import Path

from synthetic import field

TENSOR_COUNT = 256


def write_models(folder: Path, size: int) -> None:
    """A program that holds float32 parameters and computes nothing, in both layouts."""
    elements = size // TENSOR_COUNT // 4
    tensor = field(1, 5) + field(2, elements)
    record = struct.pack("<IQIi", 0, 0, 0, len(tensor)) + tensor + os.urandom(elements * 4)
    names = [f"w_{index:04}" for index in range(TENSOR_COUNT)]
    dense = field(1, 7) + field(3, field(1, tensor))
    variables = b"".join(field(3, field(1, name.encode()) + field(2, dense) + field(3, 1)) for name in names)
    for layout in ("combined", "one file each"):
        (folder / layout).mkdir()
        (folder / layout / "__model__").write_bytes(field(1, field(1, 0) + field(2, 2**64 - 1) + variables))
    with open(folder / "combined" / "__params__", "wb") as combined:
        for name in names:
            combined.write(record)
            (folder / "one file each" / name).write_bytes(record)


def measure(command: list[str | Path], output: Path) -> tuple[float, float]:
    """Seconds and peak megabytes. GNU time gives the latter, since a child of Python starts with Python's."""
    os.sync()
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], check=True, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    shutil.rmtree(output)
    return seconds, int(done.stderr.split()[-1]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", default="build/pirbridge")
    parser.add_argument("--megabytes", type=int, default=2048)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        output = folder / "output"
        write_models(folder, arguments.megabytes << 20)
        print("| Layout | cp -r | pirbridge convert | Ratio | Peak memory |\n|---|---|---|---|---|")
        for layout in ("combined", "one file each"):
            copies, conversions = [], []
            for _ in range(arguments.runs):
                copies.append(measure(["cp", "-r", folder / layout, output], output))
                conversions.append(measure([arguments.command, "convert", folder / layout, "-o", f"{output}/"], output))
            copy = statistics.median(seconds for seconds, _ in copies)
            convert = statistics.median(seconds for seconds, _ in conversions)
            memory = max(megabytes for _, megabytes in conversions)
            print(f"| {layout} | {copy:.2f} s | {convert:.2f} s | {convert / copy:.2f} | {memory:.1f} MB |")


if __name__ == "__main__":
    main()
