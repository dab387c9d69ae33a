"""The lines that the page shows load its download, in the real runtimes."""

import os
import subprocess
import zipfile

import pytest
import samples
from folders import lay_model
from interpreters import python_for
from jobs import HERE, ROOT, convert, run_script
from launch import SETTINGS, python_with_tools

OFFLINE = """
import sys, launch
sys.modules["openvino_telemetry"] = None
sys.addaudithook(launch._refuse_network)
"""
# By destination: the Python that has it, and what must hold after the lines.
CHECKS = {
    "paddle3": ("3.3", "predictor.get_input_names() == ['image']"),
    "paddle2": ("2.6", "predictor.get_input_names() == ['image']"),
    "openvino": ("openvino", "model.input().any_name == 'image'"),
    "onnx": ("onnx", "session.get_inputs()[0].name == 'image'"),
    "paddlex": (None, "len(next(iter(model.predict(__import__('numpy').ones([8, 8, 3], 'uint8'))))['scores']) > 0"),
}


def unpacked_lines(visitor, destination, folder):
    visitor.choose(destination)
    zipfile.ZipFile(visitor.download()).extractall(folder)
    return visitor.text("#loading-lines")


def run_lines(python, lines, check, folder):
    settings = {**os.environ, **SETTINGS, "PADDLE_PDX_CACHE_HOME": str(folder / "cache")}
    settings["PYTHONPATH"] = str(ROOT / "tools" / "downstream")
    command = [python_for(python) if python else python_with_tools(), "-c", f"{OFFLINE}\n{lines}\nassert {check}"]
    done = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True, check=False)
    assert done.returncode == 0, lines + done.stderr


@pytest.mark.parametrize("destination", CHECKS)
def test_the_example(visitor, tmp_path, destination):
    assert convert(tmp_path, lay_model(tmp_path / "old"), "-o", "net/").returncode == 0
    visitor.pick(tmp_path / "net")
    python, check = CHECKS[destination]
    run_lines(python, unpacked_lines(visitor, destination, tmp_path), check, tmp_path)


def test_a_folder_with_its_own_settings_for_the_kit(visitor, tmp_path):
    assert convert(tmp_path, lay_model(tmp_path / "old"), "-o", "net/", "--kit", "paddlex").returncode == 0
    settings = tmp_path / "net" / "inference.yml"
    own_lines = [line for line in settings.read_text().splitlines() if not line.startswith("#")]
    settings.write_text("\n".join(["Global: {model_name: ResNet50}", *own_lines]))
    visitor.pick(tmp_path / "net")
    lines = unpacked_lines(visitor, "paddlex", tmp_path)
    assert "model_name" in lines
    run_lines(None, lines, CHECKS["paddlex"][1], tmp_path)


@pytest.mark.parametrize("destination", ["paddle2", "openvino", "onnx"])
def test_a_model_without_parameters(visitor, tmp_path, destination):
    assert (
        convert(tmp_path, samples.lay_program(tmp_path / "old", samples.one_op("relu")), "-o", "net/").returncode == 0
    )
    visitor.pick(tmp_path / "net")
    python, check = CHECKS[destination]
    run_lines(python, unpacked_lines(visitor, destination, tmp_path), check.replace("image", "x"), tmp_path)


def test_a_checkpoint_is_loaded_for_the_executor(visitor, tmp_path):
    run_script("2.6", HERE / "scripts" / "save_trainings.py", tmp_path)
    visitor.pick(tmp_path / "network")
    visitor.download_like_the_command(tmp_path)
    run_lines("3.3", visitor.text("#loading-lines"), "'grad' in str(program)", tmp_path)


def test_onednn_is_turned_off_if_a_warning_asks_for_that(visitor, tmp_path):
    visitor.pick(samples.lay_program(tmp_path / "net", samples.fault_of_onednn()))
    lines = unpacked_lines(visitor, "paddle3", tmp_path)
    assert "config.disable_mkldnn()" in visitor.text("#result .warning")
    run_lines("3.3", lines, "not config.mkldnn_enabled()", tmp_path)


def test_the_line_for_lite_writes_a_model(visitor, tmp_path):
    visitor.pick(lay_model(tmp_path / "net", prefix="my net"))
    line = unpacked_lines(visitor, "lite", tmp_path)
    settings = {**os.environ, "PATH": f"{python_for('lite').parent}:{os.environ['PATH']}"}
    subprocess.run(line, shell=True, cwd=tmp_path, env=settings, capture_output=True, check=True)
    assert (tmp_path / "net-lite" / "my net.nb").stat().st_size > 1000
