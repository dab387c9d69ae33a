"""What paddle.static.save wrote goes on training on Paddle 3, and gives an inference model."""

import json

import pytest
from jobs import HERE, convert, run_script


@pytest.mark.parametrize(("release", "protocol"), [("1.8", "2"), ("2.6", "2"), ("2.6", "4")])
def test_a_checkpoint_resumes_and_deploys(python_of, tmp_path, release, protocol):
    python_of(release)
    run_script(release, HERE / "scripts" / "save_checkpoint.py", tmp_path, protocol)
    recorded = json.loads((tmp_path / "recorded.json").read_text())

    trained = convert(tmp_path, "ckpt", "-o", "train", "--fetch", recorded["loss"])
    assert trained.returncode == 0, trained.stderr
    (tmp_path / "ckpt.pdopt").unlink()
    assert "parameters are missing" in convert(tmp_path, "ckpt", "-o", "stateless").stderr
    deployed = convert(tmp_path, "ckpt", "-o", "infer", "--inference", "--fetch", recorded["prediction"])
    assert deployed.returncode == 0, deployed.stderr

    run_script("3.3", HERE / "scripts" / "resume_checkpoint.py", tmp_path)
    results = json.loads((tmp_path / "results.json").read_text())
    assert [step[0] for step in results["train"]] == pytest.approx(recorded["losses"], rel=1e-4)
    assert results["infer"] == [pytest.approx(recorded["predictions"], rel=1e-4, abs=1e-6)] * 3
