"""--inference, --fetch and --feed on either format and to either format, and the names that inspect offers for them."""

import json
import subprocess

import numpy as np
import pytest
from jobs import BUILD, HERE, Job, convert, run_jobs, run_script

NETWORKS = ["network", "twins", "recurrent", "quantised", "flow"]


def inspected(folder, model, *flags):
    command = [BUILD / "pirbridge", "inspect", model, "--json", *flags]
    return json.loads(subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout)


def names(listed):
    return [each["name"] for each in listed]


def converted(folder, *arguments):
    done = convert(folder, *arguments)
    assert done.returncode == 0, done.stderr
    return folder / arguments[arguments.index("-o") + 1]


def refusal(folder, *arguments):
    done = convert(folder, *arguments, "-o", "refused/model")
    assert done.returncode == 1
    return done.stderr


def recorded(folder):
    return json.loads((folder / "recorded.json").read_text())


class Runs:
    """Collects models with what they must give, since Paddle takes seconds to start."""

    def __init__(self, release, folder):
        self.release, self.folder = release, folder
        self.jobs, self.expected = [], []

    def add(self, model, feed, expected):
        for loader in ("executor", "predictor"):
            self.jobs.append({"model": str(model), "loader": loader, "feed": feed})
            self.expected.append(expected)

    def results(self):
        (self.folder / "runs.json").write_text(json.dumps(self.jobs))
        run_script(self.release, HERE / "scripts" / "run_models.py", self.folder)
        return json.loads((self.folder / "results.json").read_text())

    def check(self):
        for job, expected, runs in zip(self.jobs, self.expected, self.results(), strict=True):
            wanted = {name: pytest.approx(np.ravel(value), rel=1e-4, abs=1e-5) for name, value in expected.items()}
            assert runs == [wanted, wanted], (job["model"], job["loader"])


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """Checkpoints of Paddle 2.6, each with its translation pir/train and the name map."""
    folder = tmp_path_factory.mktemp("old")
    run_script("2.6", HERE / "scripts" / "save_trainings.py", folder)
    for network in NETWORKS:
        loss = recorded(folder / network)["names"]["loss"]
        converted(folder / network, "ckpt", "-o", "pir/train", "--fetch", loss, "--name-map", "names.json")
    return folder


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    """Checkpoints of Paddle 3."""
    folder = tmp_path_factory.mktemp("new")
    run_script("3.3", HERE / "scripts" / "save_trainings.py", folder)
    return folder


def id_of(folder, role):
    return json.loads((folder / "names.json").read_text())["names"][recorded(folder)["names"][role]]["id"]


def trainings(old, new, *models):
    """Each network's folder with these models, and those of Paddle 3 with their checkpoints."""
    found = [(old / network, model) for network in NETWORKS for model in models]
    return found + [(new / network, "ckpt") for network in NETWORKS if network != "quantised"]


@pytest.mark.parametrize(("release", "to"), [("3.3", "pir"), ("2.6", "legacy")])
def test_the_likely_output_is_cut_out_in_test_mode(old, new, tmp_path, release, to):
    runs = Runs(release, tmp_path)
    for folder, model in trainings(old, new, "ckpt", "pir/train"):
        (output,) = names(inspected(folder, model)["likely_outputs"])
        cut = converted(folder, model, "--inference", "--fetch", output, "--to", to, "-o", f"{to}/{model}")
        summary = inspected(folder, cut)
        assert (names(summary["inputs"]), names(summary["outputs"])) == (["x"], [output])
        assert not summary["likely_outputs"] + summary["likely_losses"]
        assert not [name for name in names(summary["parameters"]) if "moment" in name or "rate" in name]
        values = recorded(folder)["values"]
        runs.add(cut, values, {output: values["scores"]})
    runs.check()


def test_the_likely_loss_is_the_loss(old, new, tmp_path):
    for network in NETWORKS:
        loss = recorded(old / network)["names"]["loss"]
        assert names(inspected(old / network, "ckpt")["likely_losses"]) == [loss]
        assert names(inspected(old / network, "pir/train")["likely_losses"]) == [loss]
        converted(old / network, "ckpt", "-o", "bare/train")
    runs = Runs("3.3", tmp_path)
    for folder, model in trainings(old, new, "pir/train", "bare/train"):
        (name,) = names(inspected(folder, model)["likely_losses"])
        values = recorded(folder)["values"]
        cut = converted(folder, model, "--inference", "--fetch", name, "-o", f"loss/{model}")
        runs.add(cut, values, {name: values["loss"]})
    runs.check()


def test_feeds_and_fetches_go_by_the_ids_of_the_name_map(old, tmp_path):
    runs = Runs("3.3", tmp_path)
    for network in NETWORKS:
        folder = old / network
        hidden, scores = id_of(folder, "hidden"), id_of(folder, "scores")
        text = inspected(folder, "pir/train", "--ir")["ir"]
        assert f"\n%{scores}: f32[?,3] = add(" in text
        flags = ["--inference", f"--fetch={scores}", "--feed=label", f"--feed=%{hidden}"]
        head = converted(folder, "pir/train", *flags, "-o", "head/model")
        summary = inspected(folder, head)
        assert names(summary["inputs"]) == ["label", f"%{hidden}"]
        assert len(summary["parameters"]) == 2
        values = recorded(folder)["values"]
        runs.add(head, {f"%{hidden}": values["hidden"], "label": values["label"]}, {f"%{scores}": values["scores"]})
    runs.check()


def test_a_checkpoint_of_paddle_3_goes_on_training_with_a_fetch(new, tmp_path):
    folder = new / "network"
    (loss,) = names(inspected(folder, "ckpt")["likely_losses"])
    model = converted(folder, "ckpt", "--fetch", loss, "--fetch", "linear_1.b_0", "-o", "resumed/model")
    assert names(inspected(folder, model)["inputs"]) == ["x", "label"]
    runs = Runs("3.3", tmp_path)
    runs.jobs.append({"model": str(model), "loader": "executor", "feed": recorded(folder)["values"]})
    ((first, second),) = runs.results()
    steps = recorded(folder)["steps"]
    assert [first[loss] + first["linear_1.b_0"], second[loss] + second["linear_1.b_0"]] == [
        pytest.approx(step, rel=1e-4) for step in steps
    ]


@pytest.mark.parametrize(("script", "writer"), [("fluid_flow", "1.8"), ("to_static", "2.6")])
def test_the_cut_keeps_what_loops_arrays_and_sequences_need(python_of, tmp_path, script, writer):
    python_of(writer)
    run_script(writer, HERE / "programs" / f"{script}.py", tmp_path, "infer_")
    jobs = []
    for folder in sorted(tmp_path.iterdir()):
        whole = converted(folder, "model", "-o", "whole/model")
        fetches = [f"--fetch={name}" for name in names(inspected(folder, whole)["outputs"])]
        converted(folder, whole, "--inference", *fetches, "-o", "cut/model")
        jobs.append(Job("3.3", str(folder), "cut/model", "executor"))
    assert jobs
    assert run_jobs(jobs) == {job: [] for job in jobs}


def test_refusals_name_the_candidates_and_the_cure(old):
    folder = old / "flow"
    loss, scores = recorded(folder)["names"]["loss"], id_of(folder, "scores")
    for flags in ["--inference"], ["--inference", "--fetch", "scores"], ["--fetch", "%99999"]:
        assert f'outputs: "{loss}"; likely outputs: "%{scores}"' in refusal(folder, "pir/train", *flags)
    assert f'likely losses: "{loss}"' in refusal(folder, "ckpt", "--inference")
    assert 'need the input "label"' in refusal(folder, "pir/train", "--inference", "--fetch", loss, "--feed", "x")
    assert "inside a branch or loop" in refusal(folder, "pir/train", "--fetch=%-1")

    lines = inspected(folder, "pir/train", "--ir")["ir"].splitlines()
    gradient = next(line for line in lines if line.startswith("%") and "= matmul_grad" in line).partition(":")[0]
    assert "computes no gradients" in refusal(folder, "pir/train", "--inference", "--fetch", gradient)

    assert "--inference --fetch" in refusal(folder, "pir/train", "--to", "legacy")
    assert "legacy format already" in refusal(folder, "ckpt", "--to", "legacy")
