"""Models with the interfaces of the old kits' exports give their old results in the real PaddleX and PaddleOCR."""

import json
import os
import re
import subprocess
import sys

import pytest
from jobs import HERE, ROOT, convert, run_script

SCRIPTS = HERE / "scripts"
DOWNSTREAM = ROOT / "tools" / "downstream"
# Each model's kit, and the role that it must get without --role.
MODELS = {
    "paddleseg-map": ("paddlex", "segmenter"),
    "paddleseg-scores": ("paddlex", "segmenter"),
    "paddleseg-short-side": ("paddlex", "segmenter"),
    "paddleseg-0": ("paddlex", "segmenter"),
    "paddlex-1": ("paddlex", "segmenter"),
    "paddlex-2": ("paddlex", "segmenter"),
    "keypoints": ("paddlex", "keypoint-detector"),
    "table-first": ("paddlex", "table-recognizer"),
    "table-two-corners": ("paddleocr", "table-recognizer"),
    "table-four-corners": ("paddlex", "table-recognizer"),
    "classifier": ("paddlex", "classifier"),
    "text-recognizer": ("paddleocr", "text-recognizer"),
    "text-detector": ("paddleocr", "text-detector"),
}


def run_with_kits(script, folder):
    sys.path.append(str(DOWNSTREAM))
    from launch import python_with_tools

    settings = {"PYTHONPATH": str(DOWNSTREAM), "PADDLE_PDX_CACHE_HOME": str(folder / "cache")}
    command = [python_with_tools(), SCRIPTS / script, folder]
    done = subprocess.run(command, env={**os.environ, **settings}, check=False, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def printed_call(folder, kit, role):
    dictionary = ["--dictionary", "keys.txt"] if (folder / "keys.txt").exists() else []
    done = convert(folder, "model.pdmodel", "-o", "new", "--kit", kit, *dictionary)
    assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
    printed = re.search(f"is for a {role}; (.*) opens it", done.stderr)
    assert printed, done.stderr
    return printed[1]


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kits")
    run_with_kits("old_kits.py", folder)
    run_script("2.6", SCRIPTS / "save_kit_models.py", folder)
    calls = {name: printed_call(folder / name, *use) for name, use in MODELS.items()}
    (folder / "calls.json").write_text(json.dumps(calls))
    run_with_kits("open_in_kits.py", folder)
    return json.loads((folder / "problems.json").read_text())


@pytest.mark.parametrize("name", MODELS)
def test_the_printed_call_gives_the_old_result(problems, name):
    assert not problems[name], problems[name]
