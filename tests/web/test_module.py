"""The module has 32-bit pointers, and another C library. It still writes the command's bytes and messages."""

import json
import subprocess

import samples
from in_worker import in_both
from jobs import BUILD


def test_every_golden_case(visitor, tmp_path):
    subprocess.run([BUILD / "golden_tests", "--export", tmp_path], check=True, capture_output=True)
    cases = []
    for folder in sorted(tmp_path.iterdir()):
        model = "model.json" if (folder / "model.json").exists() else "model.pdmodel"
        cases.append((folder, model, json.loads((folder / "case.json").read_text())["flags"]))
    outcomes = dict(zip((folder.name for folder, _, _ in cases), in_both(visitor.page, cases), strict=True))
    assert sum(bool(files) for (_, files), _ in outcomes.values()) > 800
    assert {name: both for name, both in outcomes.items() if both[0] != both[1]} == {}


def test_the_deepest_program_fits_the_stack(visitor, tmp_path):
    folder = samples.lay_program(tmp_path, samples.nested_branches(150))
    ((in_module, in_command),) = in_both(visitor.page, [(folder, "inference.pdmodel", [])])
    assert "out/model.json" in in_module[1]
    assert in_module == in_command
