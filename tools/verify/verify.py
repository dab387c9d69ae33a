"""The work of `pirbridge verify`: runs a model and its conversion on real Paddle, and compares the outputs.

The command carries this file and run_model.py inside it, and starts it with the settings as JSON.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

HERE = Path(__file__).parent


class Failure(Exception):
    """Something kept the comparison from being made."""


def quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)


def assignments(texts: list[str], flag: str, names: list[str]) -> dict[str, list[int]]:
    parsed = {}
    for text in texts:
        name, _, numbers = text.rpartition("=")
        if name not in names or not all(number.strip().isdigit() for number in numbers.split(",")):
            raise Failure(f"{flag} takes NAME=1,2,3 for one of the inputs {', '.join(map(quoted, names))}")
        parsed[name] = [int(number) for number in numbers.split(",")]
    return parsed


def drawn(declared: dict[str, Any], shape: list[int] | None, size: int, rng: Any) -> Any:
    shape = shape or [dim if dim >= 0 else size if axis else 1 for axis, dim in enumerate(declared["dims"])]
    dtype = np.dtype(declared["dtype"])
    # Small integers are valid as ids and labels, and positive numbers as sizes and scales.
    return (rng.randint(0, 2, shape) if dtype.kind in "iub" else rng.uniform(0.1, 1, shape)).astype(dtype)


class Comparison:
    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.inputs: list[str] = []
        self.lod: dict[str, list[list[int]]] = {}

    def pirbridge(self, *arguments: str) -> str:
        done = subprocess.run(
            [self.settings["command"], *arguments], check=False, capture_output=True, encoding="utf-8"
        )
        if done.returncode != 0:
            raise Failure(done.stderr.strip())
        return done.stdout

    def convert(self, *flags: str) -> str:
        settings = self.settings
        self.pirbridge("convert", settings["program"], "-o", str(HERE / "converted"), *settings["flags"], *flags)
        return str(HERE / ("converted.json" if settings["from_legacy"] else "converted.pdmodel"))

    def inspect(self, program: str) -> Any:
        return json.loads(self.pirbridge("inspect", program, "--json", *self.settings["rules"]))

    def prepare_inputs(self, declared: list[dict[str, Any]]) -> None:
        self.inputs = [each["name"] for each in declared]
        given = dict(np.load(self.settings["arrays"])) if self.settings["arrays"] else {}
        if set(given) - set(self.inputs):
            raise Failure(f"the model's inputs are {', '.join(map(quoted, self.inputs))}, not {', '.join(given)}")
        shapes = assignments(self.settings["shapes"], "--shape", self.inputs)
        self.lod = {name: [row] for name, row in assignments(self.settings["lods"], "--lod", self.inputs).items()}
        rng = np.random.RandomState(0)
        arrays = []
        for each in declared:
            name = each["name"]
            if name in self.lod and name not in shapes:
                shapes[name] = [self.lod[name][0][-1], *(max(dim, 1) for dim in each["dims"][1:])]
            arrays.append(given[name] if name in given else drawn(each, shapes.get(name), self.settings["size"], rng))
            print(f"input {quoted(name)}: {'given' if name in given else 'drawn'}, {describe(arrays[-1])}")
        np.savez(HERE / "inputs.npz", *arrays)

    def run(self, program: str, weights: str, fetches: list[str]) -> list[Any]:
        summary = self.inspect(program)
        legacy = summary["format"] == "legacy"
        job = {
            "legacy": legacy,
            "program": program,
            "weights": weights,
            "saved": [each["name"] for each in summary["parameters"]],
            "inputs": self.inputs,
            "lod": self.lod,
            "fetches": fetches,
            "arrays": str(HERE / "inputs.npz"),
            "results": str(HERE / "results.npz"),
        }
        (HERE / "job.json").write_text(json.dumps(job), encoding="utf-8")
        python = self.settings["old_python" if legacy else "new_python"]
        command = [python, "-W", "ignore", str(HERE / "run_model.py"), str(HERE / "job.json")]
        done = subprocess.run(command, check=False, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode != 0:
            advice = "--old-python with the release that wrote it" if legacy else "--new-python with Paddle 3"
            told = "\n".join(done.stderr.strip().splitlines()[-8:])
            raise Failure(f"{python} cannot run the {summary['format']} model; try {advice}, or other inputs:\n{told}")
        with np.load(job["results"]) as results:
            return [results[f"arr_{i}"] for i in range(len(results))]

    def run_both(self, converted: str) -> list[tuple[str, Any, Any]]:
        names = [each["name"] for each in self.inspect(converted)["outputs"]]
        own_weights = str(HERE / "converted.pdiparams")
        before = self.run(self.settings["program"], self.settings["weights"] or own_weights, names)
        after = self.run(converted, own_weights, names)
        return [(name, before[i], after[i]) for i, name in enumerate(names)]

    def difference(self, before: Any, after: Any) -> tuple[bool, str]:
        """Whether they agree, and in words how far. [1] and 0-D count as one shape: releases differ on that."""
        if before.dtype != after.dtype or (before.shape or (1,)) != (after.shape or (1,)):
            return False, f"{describe(before)} before, {describe(after)} after"
        old, new = before.ravel().astype("complex128"), after.ravel().astype("complex128")
        same = (before.ravel() == after.ravel()) | (np.isnan(old) & np.isnan(new))
        gaps = np.abs(np.where(same, 0, old) - np.where(same, 0, new))
        largest = float(gaps.max(initial=0))
        scale = float(np.abs(old[np.isfinite(old)]).max(initial=0))
        agrees = bool(same.all()) if before.dtype.kind in "iub" else largest <= self.settings["tolerance"] * scale
        return agrees, f"largest difference {largest:.3g}, of values up to {scale:.3g}"

    def first_difference(self) -> str:
        converted = Path(self.convert("--name-map", str(HERE / "names.json"))).read_text(encoding="utf-8")
        # A variable that nothing reads explains no output, and an old kernel may not even have filled it.
        read = {int(operand) for operand in re.findall(r'\{"%":(\d+)\}', converted)}
        mapped = json.loads((HERE / "names.json").read_text(encoding="utf-8"))["names"]
        computed = [
            name
            for name, place in sorted(mapped.items(), key=lambda item: item[1]["op"])
            if place["id"] in read
            and place["op_name"] not in ("builtin.parameter", "pd_op.data")
            and "<" not in place["type"]
        ]
        results = self.run_both(self.convert(*[f"--fetch={name}" for name in computed]))
        found = {name: self.difference(before, after) for name, before, after in results}
        for name in computed:
            if not found[name][0]:
                return (
                    f"the first variable that differs is {quoted(name)} ({mapped[name]['op_name']}): {found[name][1]}"
                )
        return "no inner variable differs when all are fetched"

    def verify(self) -> bool:
        converted = self.convert()
        self.prepare_inputs(self.inspect(converted)["inputs"])
        results = self.run_both(converted)
        if not results:
            raise Failure("the model has no outputs; name some with --fetch")
        all_agree = True
        for name, before, after in results:
            agrees, how = self.difference(before, after)
            print(f"output {quoted(name)}: {'same' if agrees else 'DIFFERS'}, {how}", flush=True)
            all_agree = all_agree and agrees
        if not all_agree and self.settings["from_legacy"]:
            print(self.first_difference())
        return all_agree


def describe(array: Any) -> str:
    return f"{array.dtype}{list(array.shape)}"


def main() -> int:
    try:
        if Comparison(json.loads(sys.argv[1])).verify():
            return 0
        problem = "the outputs differ"
    except (Failure, OSError, ValueError) as failure:
        problem = str(failure)
    print(f"pirbridge: error: {problem}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
