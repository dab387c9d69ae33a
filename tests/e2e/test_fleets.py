"""Whole trees of models, and the reports on them. These tests need no Paddle."""

import json

import pytest
from folders import OTHER_PROGRAM, PROGRAM, RETRAINED, WEIGHTS, contents_of, files_below, lay_model, pack
from jobs import convert, run_pirbridge

UNKNOWN_OP = PROGRAM.replace(b"\x1a\x04relu", b"\x1a\x04zelu")


@pytest.fixture
def zoo(tmp_path):
    lay_model(tmp_path / "zoo/good")
    lay_model(tmp_path / "zoo/bare", weights=None)
    lay_model(tmp_path / "zoo/deep/odd", program=UNKNOWN_OP)
    pack(tmp_path / "zoo/deep/packed.tar.gz", lay_model(tmp_path / "inner"))
    (tmp_path / "zoo/torn.zip").write_bytes(pack(tmp_path / "whole.zip", tmp_path / "inner").read_bytes()[:-30])
    return tmp_path


def programs_below(folder):
    return [name for name in files_below(folder) if name.endswith(".json")]


@pytest.mark.parametrize(("command", "done"), [("convert", "converted"), ("check", "accepted")])
def test_the_summary_gives_reasons_and_every_message_names_its_model(zoo, command, done):
    ran = run_pirbridge(zoo, command, "zoo", "--recursive")
    torn = "the list of files at its end is missing or damaged; it may be cut short"
    assert ran.returncode == 1
    assert ran.stdout.splitlines()[-4:] == [
        f"{done} 2 of 5 models, and 1 without weights",
        'without weights: "zoo/bare"',
        'refused: "zoo/deep/odd": block 0, op 5 (zelu): no rule translates this op',
        f'refused: "zoo/torn.zip": cannot unpack "zoo/torn.zip": {torn}',
    ]
    assert [line.split(": ")[1:3] for line in ran.stderr.splitlines()] == [
        ["warning", '"zoo/bare"'],
        ["error", '"zoo/deep/odd"'],
        ["error", '"zoo/torn.zip"'],
    ]


def test_the_report_of_convert(zoo):
    done = convert(zoo, "zoo", "--recursive", "-o", "new", "--json")
    report = json.loads(done.stdout)
    assert (report["version"], report["ok"], report["exit_code"], done.returncode) == (1, False, 1, 1)
    assert report["summary"] == {"models": 5, "ok": 2, "refused": 2, "without_weights": 1}
    models = {model["model"]: model for model in report["models"]}
    assert models["zoo/deep/packed.tar.gz/inner"] == {
        "model": "zoo/deep/packed.tar.gz/inner",
        "status": "ok",
        "ok": True,
        "target": "3.0",
        "programs": ["new/deep/packed/inference.json"],
        "weights": ["new/deep/packed/inference.pdiparams"],
        "diagnostics": [],
    }
    assert models["zoo/deep/odd"]["diagnostics"][0]["op_type"] == "zelu"
    assert models["zoo/torn.zip"]["programs"] == []
    assert sorted(path for model in models.values() for path in model["programs"]) == [
        f"new/{name}" for name in programs_below(zoo / "new")
    ]


@pytest.mark.parametrize("words", [["zoo/good"], ["absent"], ["zoo/good", "--rules", "absent.yaml"]])
def test_one_model_gets_the_same_report_whatever_goes_wrong(zoo, words):
    done = convert(zoo, *words, "--json")
    report = json.loads(done.stdout)
    said = [each["message"] for part in [report, *report["models"]] for each in part["diagnostics"]]
    assert (report["version"], report["exit_code"]) == (1, done.returncode)
    assert report["ok"] == (words == ["zoo/good"]) == (said == [])


def test_check_and_inspect_take_a_tree_and_write_nothing(zoo):
    assert convert(zoo, "zoo/good", "-o", "zoo/new/").returncode == 0
    before = contents_of(zoo)
    checked = json.loads(run_pirbridge(zoo, "check", "zoo", "--recursive", "--json").stdout)
    assert {model["model"]: len(model["releases"]) for model in checked["models"] if model["ok"]} == {
        "zoo/bare": 4,
        "zoo/good": 4,
        "zoo/deep/packed.tar.gz/inner": 4,
    }
    assert checked["passed_over"] == ["zoo/new"]
    inspected = json.loads(run_pirbridge(zoo, "inspect", "zoo", "--recursive", "--json").stdout)
    assert {model["program"]: model["format"] for model in inspected["models"] if model["ok"]} == {
        "zoo/bare/inference.pdmodel": "legacy",
        "zoo/deep/odd/inference.pdmodel": "legacy",
        "zoo/deep/packed.tar.gz/inner/inference.pdmodel": "legacy",
        "zoo/good/inference.pdmodel": "legacy",
        "zoo/new/inference.json": "pir",
    }
    assert contents_of(zoo) == before


def test_a_tree_of_pir_models_goes_to_another_release_again_and_again(tmp_path):
    lay_model(tmp_path / "old")
    assert convert(tmp_path, "old", "-o", "zoo/a/", "--target", "3.3").returncode == 0
    for target, version in [("3.0", 1), ("3.1", 2)]:
        assert convert(tmp_path, "zoo", "--recursive", "--target", target, "-o", "zoo/out").returncode == 0
        assert programs_below(tmp_path / "zoo") == ["a/inference.json", "out/a/inference.json"]
        assert json.loads((tmp_path / "zoo/out/a/inference.json").read_text())["base_code"]["version"] == version


@pytest.mark.parametrize("output", [[], ["-o", "zoo/new"]])
def test_an_archive_beside_its_folder_gets_an_output_of_its_own(tmp_path, output):
    for name in ("net.tar", "net.zip"):
        pack(tmp_path / name, lay_model(tmp_path / "zoo/net")).rename(tmp_path / "zoo" / name)
    (tmp_path / "zoo/net/inference.pdiparams").write_bytes(RETRAINED)
    for _ in range(2):
        done = convert(tmp_path, "zoo", "--recursive", *output)
        assert (done.returncode, done.stderr) == (0, "")
    written = contents_of(tmp_path / (output[1] if output else "zoo"))
    assert {name: data for name, data in written.items() if name.endswith(".pdiparams")} == {
        "net/inference.pdiparams": RETRAINED,
        "net.tar.converted/inference.pdiparams": WEIGHTS,
        "net.zip.converted/inference.pdiparams": WEIGHTS,
    }


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_two_models_never_share_an_output(tmp_path, force):
    lay_model(tmp_path / "zoo", "model", OTHER_PROGRAM, RETRAINED)
    (tmp_path / "zoo/__model__").write_bytes(PROGRAM)
    (tmp_path / "zoo/__params__").write_bytes(WEIGHTS)
    done = convert(tmp_path, "zoo", "--recursive", "-o", "out", *force)
    assert done.returncode == 1
    assert '"zoo/model.pdmodel": its output "out/model" is that of "zoo/__model__" already' in done.stderr
    assert (tmp_path / "out/model.pdiparams").read_bytes() == WEIGHTS


def test_a_kit_gives_each_model_of_a_tree_a_folder(tmp_path):
    lay_model(lay_model(tmp_path / "zoo/pair", "left"), "right")
    pack(tmp_path / "zoo/net.zip", lay_model(tmp_path / "source", "model"))
    (tmp_path / "labels.txt").write_text("a\nb\nc\nd\ne\n")
    done = convert(tmp_path, "zoo", "--recursive", "-o", "out", "--kit", "paddlex", "--labels", "labels.txt")
    assert done.returncode == 0, done.stderr
    assert files_below(tmp_path / "out") == [
        f"{folder}/inference.{extension}"
        for folder in ("net", "pair/left", "pair/right")
        for extension in ("json", "pdiparams", "yml")
    ]


def test_what_may_be_a_model_is_not_passed_over_in_silence(tmp_path):
    lay_model(tmp_path / "zoo/good")
    (lay_model(tmp_path / "zoo/lost") / "inference.pdmodel").unlink()
    (tmp_path / "zoo/latest").symlink_to("gone")
    (tmp_path / "zoo/net.7z").write_bytes(b"7z")
    done = convert(tmp_path, "zoo", "--recursive")
    assert done.returncode == 0
    assert [line.split('"')[1] for line in done.stderr.splitlines()] == [
        "zoo/latest",
        "zoo/net.7z",
        "zoo/lost/inference.pdiparams",
    ]


def test_a_tree_without_a_model_is_refused(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/list.txt").write_text("a.png\n")
    pack(tmp_path / "data.tar", tmp_path / "data")
    done = convert(tmp_path, ".", "--recursive")
    assert done.returncode == 1
    assert 'error: there is no model below "."' in done.stderr
    assert 'note: "./data.tar" holds no model' in done.stderr
