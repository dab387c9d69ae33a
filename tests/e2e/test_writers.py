"""Files whose stamp does not name their writer keep that writer's meanings."""

import json
import re

import pytest
from jobs import HERE, convert, run_pirbridge, run_script

# The releases that inspect names for each file. Paddle 3.1 to 3.3 write the same op versions.
DATES = {
    "2.6": {"nightly": "2.6", "legacy_format": "2.5 to 2.6", "mixed": "2.5 to 2.6"},
    "3.0": {"nightly": "3.0 to 3.1", "legacy_format": "3.0"},
    "3.3": {"nightly": "3.1 to 3.3", "legacy_format": "3.1 to 3.3"},
}


def date_of(folder, name):
    inspection = json.loads(run_pirbridge(folder, "inspect", f"{name}.pdmodel", "--json").stdout)
    left_open = re.search(r"it is one of (\S+ to [\d.]+)", json.dumps(inspection))
    return left_open[1] if left_open else inspection["writer"]


@pytest.mark.parametrize("release", DATES)
def test_a_file_without_a_true_stamp_computes_what_its_writer_did(tmp_path, release):
    run_script(release, HERE / "scripts" / "save_with_odd_stamps.py", tmp_path, flags={"FLAGS_enable_pir_api": "0"})
    assert {name: date_of(tmp_path, name) for name in DATES[release]} == DATES[release]

    recorded = json.loads((tmp_path / "recorded.json").read_text())
    runs = []
    for name in DATES[release]:
        done = convert(tmp_path, f"{name}.pdmodel", "-o", f"new/{name}")
        assert done.returncode == 0, done.stderr
        runs.append({"model": str(tmp_path / "new" / name), "loader": "executor", "feed": recorded["feed"]})
    (tmp_path / "runs.json").write_text(json.dumps(runs))
    run_script("3.3", HERE / "scripts" / "run_models.py", tmp_path)
    for _, outputs in json.loads((tmp_path / "results.json").read_text()):
        assert list(outputs.values()) == [pytest.approx(values, rel=1e-5) for values in recorded["expected"]]
