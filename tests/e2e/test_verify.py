import subprocess

from jobs import BUILD, ROOT

MODEL = ROOT / "examples" / "model"


def verify(python_of, *arguments):
    command = [BUILD / "pirbridge", "verify", MODEL, "--new-python", python_of("3.3"), *arguments]
    return subprocess.run(command, check=False, capture_output=True, text=True)


def test_a_right_conversion_is_the_same_on_the_old_executor(python_of):
    done = verify(python_of)
    assert done.returncode == 0, done.stderr
    assert ": same, largest difference" in done.stdout


def test_a_wrong_rule_is_traced_to_its_first_variable(python_of, tmp_path):
    (tmp_path / "wrong.yaml").write_text("version: 1\nops: [{op: relu, to: tanh}]\n")
    done = verify(python_of, "--old-python", python_of("2.6"), "--rules", tmp_path / "wrong.yaml")
    assert done.returncode == 1
    assert ": DIFFERS, largest difference" in done.stdout
    assert 'the first variable that differs is "relu_0.tmp_0" (pd_op.tanh)' in done.stdout


def test_an_input_that_the_model_lacks_is_named(python_of):
    done = verify(python_of, "--shape", "nothing=1,2")
    assert done.returncode == 1
    assert "error: --shape takes NAME=1,2,3 for one of the inputs" in done.stderr
