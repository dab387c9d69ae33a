"""Makes each fuzzer's first corpus from the project's golden cases and rule files."""

import pickle
import shutil
import subprocess
import tempfile
from collections import OrderedDict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


# The reader knows numpy's classes by their names alone, so these stand in for them.
def _reconstruct():
    pass


class dtype:
    def __reduce__(self):
        return dtype, ("f4", False, True), (3, "<")


class Array:
    def __init__(self, count):
        self.count = count

    def __reduce__(self):
        return _reconstruct, (), (1, (self.count,), dtype(), False, b"\0\0\x80\x3f" * self.count)


PICKLED = [
    {"w": Array(2), "b": Array(0)},
    OrderedDict({"linear.weight": Array(1), "StructuredToParameterName@@": {"linear.weight": "w"}}),
    {"0": Array(1), "1": Array(1), "UnpackBigParamInfor@@": {"w": {"OriginShape": (1, 2), "slices": ["0", "1"]}}},
    {"w": {"structured_name": "weight", "stop_gradient": False, "trainable": True}},
]


def make_seeds(build, corpus):
    def put(target, name, content):
        (corpus / target).mkdir(parents=True, exist_ok=True)
        (corpus / target / name).write_bytes(content)

    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([build / "golden_tests", "--export", scratch], check=True, stdout=subprocess.DEVNULL)
        for index, case in enumerate(sorted(Path(scratch).iterdir())):
            (program,) = case.glob("runnable.*")
            for target in (
                ("json_reader", "from_pir") if program.suffix == ".json" else ("legacy_reader", "from_legacy")
            ):
                put(target, case.name + program.suffix, program.read_bytes())
            if (case / "model.pdiparams").exists():
                put("weights", case.name, (case / "model.pdiparams").read_bytes())
            command = ["convert", program.name, "-o", "out", "--target", ("3.0", "3.3")[index % 2]]
            if (
                subprocess.run([build / "pirbridge", *command], cwd=case, check=False, capture_output=True).returncode
                == 0
            ):
                for target in ("json_reader", "from_pir"):
                    put(target, case.name, (case / "out.json").read_bytes())
    for index, value in enumerate(PICKLED):
        for protocol in (2, 4):
            put("pickle", f"{index}-{protocol}", pickle.dumps(value, protocol))
    shutil.copytree(ROOT / "yaml", corpus / "rules", ignore=shutil.ignore_patterns("derived"), dirs_exist_ok=True)
    for path in (ROOT / "tests" / "golden").glob("*.yaml"):
        put("rules", path.name, path.read_bytes())
