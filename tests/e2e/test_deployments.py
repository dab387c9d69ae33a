"""Scripts that deploy a model as on Paddle 2 give the old numbers on every Paddle 3 under pirbridge.install()."""

import json

import pytest
from goldens_in_predictor import RELEASES
from jobs import HERE, PACKAGE_SETTINGS, run_script


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deployed")
    run_script("2.6", HERE / "scripts" / "save_deployed_models.py", folder)
    return folder


@pytest.mark.parametrize("release", RELEASES)
def test_each_way_to_make_a_predictor_works(models, tmp_path, release):
    report = tmp_path / "report.json"
    settings = {**PACKAGE_SETTINGS, "TMPDIR": str(tmp_path)}
    run_script(release, HERE / "scripts" / "deployments.py", models, report, flags=settings)
    problems = json.loads(report.read_text())
    assert problems
    assert not any(problems.values()), "\n".join(f"{name}:\n{text}" for name, text in problems.items() if text)
    assert not list(tmp_path.glob("pirbridge-*"))
