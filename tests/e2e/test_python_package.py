"""The Python package, without Paddle."""

import gzip
import importlib
import io
import json
import pickle
import shutil
import sys

import pytest
from folders import RETRAINED, lay_model, pack
from jobs import BUILD, ROOT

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
