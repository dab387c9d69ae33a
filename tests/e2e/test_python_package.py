"""The Python package, without Paddle."""

import gzip
import importlib
import io
import json
import math
import os
import pickle
import shutil
import subprocess
import sys

import pytest
from folders import RETRAINED, lay_model, pack
from jobs import BUILD, ROOT, convert

MODEL = ROOT / "examples" / "model"
PROGRAM = (MODEL / "classifier.pdmodel").read_bytes()
WEIGHTS = (MODEL / "classifier.pdiparams").read_bytes()


@pytest.fixture
def pirbridge(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "python")
    monkeypatch.setenv("PIRBRIDGE_LIBRARY", str(BUILD / "libpirbridge.so"))
    monkeypatch.setitem(sys.modules, "paddle", None)
    return importlib.import_module("pirbridge")


def test_translates_bytes(pirbridge):
    translation = pirbridge.translate(PROGRAM, target="3.3", fetch="relu_0.tmp_0", name_map=True)
    assert json.loads(translation.program)["base_code"]["version"] == 4
    assert translation.inputs == ("image",)
    assert translation.outputs[1:] == ("relu_0.tmp_0",)
    assert translation.names["relu_0.tmp_0"].op_name == "pd_op.relu"
    assert not translation.has_weights
    assert translation.weights[-1] == pirbridge.Weight("linear_0.w_0", "float32", (64, 5), ())


@pytest.mark.parametrize("weights", [WEIGHTS, MODEL / "classifier.pdiparams"], ids=["bytes", "path"])
def test_streams_weights(pirbridge, tmp_path, weights):
    translation = pirbridge.translate(PROGRAM, weights=weights)
    with open(tmp_path / "weights", "wb") as file:
        translation.write_weights(file)
    assert (tmp_path / "weights").read_bytes() == WEIGHTS
    assert sum(piece.size for weight in translation.weights for piece in weight.pieces) == len(WEIGHTS)


def test_converts_a_folder(pirbridge, tmp_path):
    conversion = pirbridge.convert(MODEL, tmp_path, name_map=tmp_path / "names.json")
    assert conversion.programs == (str(tmp_path / "classifier.json"),)
    assert (tmp_path / "classifier.json").read_bytes() == pirbridge.translate_model(MODEL).program
    assert "image" in json.loads((tmp_path / "names.json").read_text())["names"]


@pytest.mark.parametrize(("destination", "suffix"), [("openvino", "pdmodel"), ("lite", "pdmodel"), ("onnx", "json")])
def test_a_runtime_gets_what_the_command_writes_for_it(pirbridge, tmp_path, destination, suffix):
    # Without the example's .pdiparams.info, which a translation of bytes cannot see.
    model = shutil.copytree(MODEL, tmp_path / "source", ignore=shutil.ignore_patterns("*.info"))
    assert convert(tmp_path, model, "-o", "command/model", "--for", destination).returncode == 0
    program, weights = ((tmp_path / f"command/model.{each}").read_bytes() for each in (suffix, "pdiparams"))

    conversion = pirbridge.convert(model, tmp_path / "model", destination=destination)
    assert conversion.programs == (str(tmp_path / f"model.{suffix}"),)
    assert (tmp_path / f"model.{suffix}").read_bytes() == program
    assert pirbridge.check(model, tmp_path / "other", destination=destination)
    for translation in (
        pirbridge.translate(PROGRAM, weights=WEIGHTS, destination=destination),
        pirbridge.translate_model(model, destination=destination),
    ):
        written = io.BytesIO()
        translation.write_weights(written)
        assert (translation.program, written.getvalue()) == (program, weights)


@pytest.mark.parametrize("destination", ["openvino", "lite", "onnx"])
def test_an_op_that_a_runtime_lacks_is_refused(pirbridge, tmp_path, destination):
    (tmp_path / "rules.yaml").write_text("version: 1\nops: [{op: relu, to: poisson}]\n")
    options = {"destination": destination, "rules": [tmp_path / "rules.yaml"]}
    assert not pirbridge.check(MODEL, tmp_path / "model", **options)
    with pytest.raises(pirbridge.TranslationError, match="does not run poisson"):
        pirbridge.translate(PROGRAM, **options)


def test_the_hooks_take_no_other_runtime(pirbridge):
    with pytest.raises(ValueError, match="another runtime"):
        pirbridge.install(destination="lite")


def test_errors_are_raised_with_their_place(pirbridge):
    with pytest.raises(pirbridge.TranslationError, match="zelu") as raised:
        pirbridge.translate(PROGRAM.replace(b"\x1a\x04relu", b"\x1a\x04zelu"))
    diagnostic = pickle.loads(pickle.dumps(raised.value)).diagnostics[0]
    assert (diagnostic.severity, diagnostic.block, diagnostic.op, diagnostic.op_type) == ("error", 0, 5, "zelu")


def test_warnings_point_at_the_caller(pirbridge, tmp_path):
    shutil.copy(MODEL / "classifier.pdmodel", tmp_path)
    with pytest.warns(pirbridge.TranslationWarning, match="no weights") as warned:
        pirbridge.convert(tmp_path)
    assert warned[0].filename == __file__


def test_wrong_arguments_are_python_errors(pirbridge):
    with pytest.raises(TypeError, match="fetches"):
        pirbridge.translate(PROGRAM, fetches=["x"])
    with pytest.raises(TypeError, match="translate_model"):
        pirbridge.translate(str(MODEL))
    with pytest.raises(ValueError, match="NUL"):
        pirbridge.translate_model(f"{MODEL}\0x")
    with pytest.raises(ValueError, match="legacy"):
        pirbridge.translate(PROGRAM, to="onnx")


def test_weights_go_through_a_file_that_is_more_than_its_descriptor(pirbridge, tmp_path):
    translation = pirbridge.translate_model(MODEL)
    with gzip.open(tmp_path / "weights.gz", "wb") as file:
        translation.write_weights(file)
    assert gzip.decompress((tmp_path / "weights.gz").read_bytes()) == WEIGHTS
    memory = io.BytesIO()
    translation.write_weights(memory)
    assert memory.getvalue() == WEIGHTS


def test_a_file_that_fails_raises_its_own_error(pirbridge):
    with pytest.raises(TypeError, match="string argument expected"):
        pirbridge.translate_model(MODEL).write_weights(io.StringIO())


@pytest.mark.parametrize("name", ["net.zip", "net.tar", "net.tar.gz", "net.tar.xz", "net.tar.bz2"])
def test_converts_an_archive(pirbridge, tmp_path, name):
    conversion = pirbridge.convert(pack(tmp_path / name, lay_model(tmp_path / "模型")))
    assert conversion.programs == (str(tmp_path / "net/inference.json"),)
    assert (tmp_path / "net/inference.pdiparams").read_bytes() == WEIGHTS


def test_replaces_a_file_of_the_users_only_by_force(pirbridge, tmp_path):
    archive = pack(tmp_path / "net.tar", lay_model(tmp_path / "net"))
    (tmp_path / "net/inference.pdiparams").write_bytes(RETRAINED)
    with pytest.raises(pirbridge.TranslationError, match="would be lost"):
        pirbridge.convert(archive)
    pirbridge.convert(archive, force=True)
    assert (tmp_path / "net/inference.pdiparams").read_bytes() == WEIGHTS


def test_converts_a_tree_past_a_refusal(pirbridge, tmp_path):
    lay_model(tmp_path / "zoo/b")
    assert pirbridge.convert(tmp_path / "zoo", recursive=True).programs == (str(tmp_path / "zoo/b/inference.json"),)
    lay_model(tmp_path / "zoo/a", weights=b"cut")
    with pytest.raises(pirbridge.TranslationError, match=r'cut short.* \(in ".*zoo/a"\)'):
        pirbridge.convert(tmp_path / "zoo", tmp_path / "new", recursive=True)
    assert (tmp_path / "new/b/inference.json").exists()


def test_inspects_a_model_in_an_archive(pirbridge, tmp_path):
    archive = pack(tmp_path / "net.zip", lay_model(tmp_path / "net"))
    found = pirbridge.inspect(archive, ir=True)
    assert found.program.startswith(str(archive)) and found.format == "legacy"
    assert found.inputs == (pirbridge.Variable("image", "float32", (-1, 3, 8, 8), "f32[?,3,8,8]", 0),)
    assert found.parameter_bytes == 4 * sum(math.prod(parameter.dims) for parameter in found.parameters) > 0
    assert found.ops["conv2d"] == found.ir.count("= conv2d(") == 1
    with pytest.raises(pirbridge.TranslationError, match="absent"):
        pirbridge.inspect(tmp_path / "absent")


def test_a_check_answers_and_does_not_raise(pirbridge, tmp_path):
    verdict = pirbridge.check(MODEL, tmp_path / "new", target="3.1")
    assert verdict and verdict.releases == ("3.1",) and not verdict.as_written
    assert not list(tmp_path.iterdir())
    refused = pirbridge.check(MODEL, fetch="absent")
    assert not refused and refused.diagnostics[0].variable == "absent"
    (tmp_path / "bare.json").write_bytes(pirbridge.translate(PROGRAM).program)
    as_written = pirbridge.check(tmp_path / "bare.json")
    assert as_written.as_written and as_written.lacks_weights


def test_inspects_and_checks_a_tree(pirbridge, tmp_path):
    lay_model(tmp_path / "a", weights=b"cut")
    lay_model(tmp_path / "b")
    pirbridge.convert(MODEL, tmp_path / "c/model")
    assert [model.format for model in pirbridge.inspect_tree(tmp_path).models] == ["legacy", "legacy", "pir"]
    checked = pirbridge.check_tree(tmp_path)
    assert {model.model: model.ok for model in checked.models} == {f"{tmp_path}/a": False, f"{tmp_path}/b": True}
    assert checked.skipped == (f"{tmp_path}/c",)
    with pytest.raises(pirbridge.TranslationError, match="neither a folder nor an archive"):
        pirbridge.check_tree(tmp_path / "absent")


def test_describes_ops(pirbridge):
    assert "reshape2" in pirbridge.describe_ops("reshape2") and "conv2d" in pirbridge.describe_ops()
    with pytest.raises(pirbridge.TranslationError, match="did you mean"):
        pirbridge.describe_ops("reshap2")


def test_messages_name_keywords_and_not_flags(pirbridge):
    with pytest.raises(pirbridge.TranslationError, match="name one with `fetch`"):
        pirbridge.translate(PROGRAM, inference=True)


def test_every_keyword_is_an_option_of_the_library(pirbridge):
    for name in pirbridge.ConversionOptions.__annotations__:
        assert pirbridge._native.library.pirbridge_option_kind(name.encode()) != 0, name


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ('const char* pirbridge_version(void) { return "0.1.0"; }', "has version 0.1.0, and this package needs 0.1."),
        ('const char* pirbridge_version(void) { return "1.2.5"; }', "has version 1.2.5, and this package needs 0.1."),
        ("int other(void) { return 0; }", "is not pirbridge's library"),
    ],
    ids=["older", "another-abi", "foreign"],
)
def test_a_library_of_another_version_is_refused_at_import(tmp_path, source, complaint):
    library = tmp_path / "other.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", library], input=source, text=True, check=True)
    settings = {**os.environ, "PYTHONPATH": str(ROOT / "python"), "PIRBRIDGE_LIBRARY": str(library)}
    command = [sys.executable, "-c", "import pirbridge"]
    done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
    assert f"ImportError: {library} {complaint}" in done.stderr
