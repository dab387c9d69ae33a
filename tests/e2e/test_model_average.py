import json

import pytest
from jobs import HERE, convert, run_script


def test_training_apply_and_restore_share_a_scope(tmp_path):
    run_script("2.6", HERE / "scripts" / "save_model_average.py", tmp_path)
    recorded = json.loads((tmp_path / "recorded.json").read_text())
    for arguments in (
        ["main.pdmodel", "--fetch", recorded["loss"]],
        ["apply.pdmodel", "--weights", "main.pdparams"],
        ["restore.pdmodel", "--weights", "main.pdparams"],
    ):
        done = convert(tmp_path, *arguments, "-o", "new/")
        assert done.returncode == 0, done.stderr

    run_script("3.3", HERE / "scripts" / "run_model_average.py", tmp_path)
    results = json.loads((tmp_path / "results.json").read_text())
    assert recorded["averaged"] != pytest.approx(recorded["restored"], rel=1e-3)
    for key in ("losses", "sum", "averaged", "restored"):
        assert results[key] == pytest.approx(recorded[key], rel=1e-4, abs=1e-7), key
