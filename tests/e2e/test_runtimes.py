"""A quick part of the proof that the tables of OpenVINO, Paddle-Lite and ONNX hold, and tests of the prover itself."""

import subprocess

import pytest
from interpreters import RUNTIMES
from jobs import ROOT

import yaml

PROVE = ROOT / "tests" / "runtimes" / "prove"
SAMPLES = sorted(PROVE.parent.glob("samples/*.txt"))
# A prime, so that it does not keep step with the dtypes over which a line is repeated.
ONE_SAMPLE_IN = 13


def prove(*arguments):
    return subprocess.run([PROVE, *arguments], check=False, capture_output=True, text=True)


@pytest.fixture
def prove_lines(tmp_path, python_of):
    """Proves samples on OpenVINO, with a rule file that adds to its table."""

    def run(lines, *arguments, table="{}"):
        python_of("openvino")
        (tmp_path / "own.txt").write_text(lines + "\n")
        (tmp_path / "rules.yaml").write_text(f"version: 1\ndestinations: {{openvino: {table}}}\n")
        return prove(tmp_path / "own.txt", "--on", "openvino", "--rules", tmp_path / "rules.yaml", *arguments)

    return run


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_the_table_states_the_version_that_is_installed(runtime):
    """The prover compares the same versions with those that it finds."""
    table = yaml.safe_load((ROOT / "yaml" / "destinations" / f"{runtime}.yaml").read_text())
    assert table["destinations"][runtime]["version"] == next(iter(RUNTIMES[runtime].versions.values()))


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_samples_are_right_in_the_runtime_or_refused(python_of, runtime):
    python_of(runtime)
    done = prove(*SAMPLES, "--on", runtime, "--every", str(ONE_SAMPLE_IN))
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("instructions", ["SSE41", "AVX2", "ALL"])
def test_openvino_treats_nan_alike_on_every_processor(python_of, monkeypatch, instructions):
    python_of("openvino")
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", instructions)
    done = prove(PROVE.parent / "samples" / "arithmetic.txt", "--on", "openvino", "--only", r"np\.nan")
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_row_for_an_op_that_the_runtime_lacks_fails(prove_lines):
    done = prove_lines("P.poisson(f32.of([0, 0]))", table="{runs: [{ops: poisson, dtype: f32, rank: 1}]}")
    assert done.returncode == 1
    assert "FAILED on openvino: own.txt:1: P.poisson(f32.of([0, 0]))\n    it fails with" in done.stdout


def test_a_warning_excuses_a_failure(prove_lines):
    table = "{runs: [{ops: poisson, dtype: f32, rank: 1, warn: OpenVINO may fail}]}"
    done = prove_lines("P.poisson(f32.of([0, 0]))\nF.relu(f32(3))", table=table)
    assert (done.returncode, done.stdout) == (0, "openvino: 1 right, 1 warned, 0 refused, 0 failed\n")


def test_a_wrong_result_of_the_second_run_fails(prove_lines):
    # OpenVINO computes in 32 bits.
    done = prove_lines("(a := i64.of([1], [2**40 + 1])) + a", table="{runs: [{ops: add, dtype: i64, rank: 1}]}")
    assert done.returncode == 1
    assert "run 2: output 0 differs in 1 of 1 elements" in done.stdout


def test_a_refusal_fails_only_against_a_note(prove_lines):
    done = prove_lines("P.fft.fft(f32(4)) # runs on lite\nP.fft.fft(f32(5)) # runs\nF.relu(f32(3)) # refused")
    assert done.stdout.endswith("openvino: 0 right, 0 warned, 1 refused, 2 failed\n")


def test_claims_stay_unshown_until_a_sample_shows_them(prove_lines):
    def claims_of_relu(lines):
        printed = prove_lines(lines, "--unshown").stdout.splitlines()
        return " ".join(line.partition(", relu: ")[2] for line in printed)

    assert "any sample" in claims_of_relu("P.tanh(f32(3))")
    left = claims_of_relu("F.relu(f32(2, 3))")
    assert "rank" in left and "dtype f32" not in left
