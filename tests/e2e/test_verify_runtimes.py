"""`pirbridge verify --for` runs a conversion in the real runtime."""

import json
import os
import subprocess

import pytest
from interpreters import RUNTIMES
from jobs import BUILD, ROOT, convert

MODEL = ROOT / "examples" / "model"
each_runtime = pytest.mark.parametrize("runtime", RUNTIMES)


@pytest.fixture
def verify(python_of, tmp_path):
    def run(runtime, *arguments, model=MODEL, python="", rules="", settings=None):
        command = [BUILD / "pirbridge", "verify", model, "--for", runtime, "--new-python", python_of("3.3")]
        command += ["--runtime-python", python or python_of(runtime), *arguments]
        if rules:
            (tmp_path / "rules.yaml").write_text(f"version: 1\n{rules}\n")
            command += ["--rules", tmp_path / "rules.yaml"]
        environment = {**os.environ, **(settings or {})}
        done = subprocess.run(command, env=environment, check=False, capture_output=True, text=True)
        assert "Traceback" not in done.stdout + done.stderr
        return done

    return run


@each_runtime
@pytest.mark.parametrize("is_pir", [False, True], ids=["legacy", "pir"])
def test_a_right_conversion_is_the_same_in_the_runtime(verify, tmp_path, runtime, is_pir):
    assert convert(tmp_path, MODEL, "-o", "pir/", "--target", "3.3", "--for", "no-onednn").returncode == 0
    done = verify(runtime, "--json", model=tmp_path / "pir" if is_pir else MODEL)
    (report,) = json.loads(done.stdout)["models"]
    assert (done.returncode, report["agreement"], report["converted_paddle"]) == (0, "same", ""), done.stdout
    assert all(f"{name} {version}" in report["runtime"] for name, version in RUNTIMES[runtime].versions.items())
    compared = [(each["kind"], each["runner"], each["informative"]) for each in report["methods"][0]["comparisons"]]
    assert compared == [("output", "runtime", True), ("inner", "runtime", True)]


@each_runtime
def test_a_wrong_conversion_differs_in_the_runtime(verify, runtime):
    done = verify(runtime, rules="ops: [{op: relu, to: tanh}]")
    assert done.returncode == 1
    assert '\nruntime: output "save_infer_model/scale_0.tmp_0": DIFFERS' in done.stdout
    assert f"error: the outputs differ in {next(iter(RUNTIMES[runtime].versions))}" in done.stderr


@each_runtime
def test_a_runtime_that_fails_or_aborts_is_quoted(verify, runtime):
    table = f"destinations: {{{runtime}: {{runs: [{{ops: poisson, dtype: any, rank: any}}]}}}}"
    done = verify(runtime, rules=f"ops: [{{op: relu, to: poisson}}]\n{table}")
    assert done.returncode == 1
    # paddle2onnx does not name the op.
    cause = "unsupported operators" if runtime == "onnx" else "poisson"
    assert cause in done.stderr.partition("error: the original runs, and the conversion fails in ")[2]


@each_runtime
def test_a_missing_runtime_comes_with_its_install_command(verify, python_of, runtime):
    done = verify(runtime, python=python_of("2.6"))
    assert done.returncode == 4
    assert f"pip install {RUNTIMES[runtime].requirements()[0]}" in done.stderr and "--runtime-python" in done.stderr


def test_openvino_is_imported_without_its_telemetry(verify, tmp_path):
    (tmp_path / "openvino_telemetry.py").write_text(f"open({str(tmp_path / 'imported')!r}, 'w')\nraise ImportError\n")
    assert verify("openvino", settings={"PYTHONPATH": str(tmp_path)}).returncode == 0
    assert not (tmp_path / "imported").exists()


def test_another_version_of_the_runtime_gets_a_warning(verify, tmp_path):
    (tmp_path / "paddlelite-9.9.dist-info").mkdir()
    (tmp_path / "paddlelite-9.9.dist-info" / "METADATA").write_text("Name: paddlelite\nVersion: 9.9\n")
    done = verify("lite", settings={"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 0
    assert "warning: the conversion is for paddlelite 2.13rc0, and runs here on paddlelite 9.9" in done.stderr


def test_options_for_another_runner_are_wrong_usage(verify):
    assert verify("openvino", "--predictor", "none").returncode == 2
    assert verify("onednn", python="python3").returncode == 2
