"""A checkpoint that took its batches from a reader goes on training on fed ones, and gives an inference model."""

import json

import pytest
from jobs import HERE, convert, run_script
from test_inference_cut import inspected, names


@pytest.mark.parametrize(("release", "count"), [("1.8", 4), ("2.6", 2)])
def test_what_a_reader_gave_becomes_inputs(python_of, tmp_path, release, count):
    python_of(release)
    run_script(release, HERE / "scripts" / "save_reader_checkpoints.py", tmp_path)
    folders = [path.parent for path in sorted(tmp_path.glob("*/recorded.json"))]
    assert len(folders) == count

    for folder in folders:
        recorded = json.loads((folder / "recorded.json").read_text())
        trained = convert(folder, "ckpt", "-o", "train", "--fetch", recorded["loss"])
        assert trained.returncode == 0, trained.stderr
        deployed = convert(folder, "ckpt", "-o", "infer", "--inference", "--fetch", recorded["prediction"])
        assert deployed.returncode == 0, deployed.stderr

        image, label = recorded["feed"]
        assert names(inspected(folder, "ckpt")["inputs"]) == [image, label]
        assert names(inspected(folder, "train")["inputs"]) == [image, label]
        assert names(inspected(folder, "infer")["inputs"]) == [image]

        run_script("3.3", HERE / "scripts" / "resume_checkpoint.py", folder)
        results = json.loads((folder / "results.json").read_text())
        assert [step[0] for step in results["train"]] == pytest.approx(recorded["losses"], rel=1e-4)
        assert results["infer"] == [pytest.approx(recorded["predictions"], rel=1e-4, abs=1e-6)] * 3
