"""`pirbridge verify` fails a wrong conversion wherever the model hides it, passes a right one, and says when it cannot
tell."""

import json
import shutil
import subprocess
import sys

import pytest
from jobs import BUILD, HERE, ROOT, convert, run_pirbridge, run_script

MODEL = ROOT / "examples" / "model"
DIVISION_AS_PRODUCT = "{op: elementwise_div, to: multiply, broadcast: true}"
# Read backwards, these lead from a division to a product.
PRODUCT_AS_DIVISION = "{op: elementwise_mul, to: divide}, {op: elementwise_div, to: multiply}"


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    run_script("2.6", HERE / "scripts" / "save_models_to_verify.py", folder)
    assert convert(folder, "divides_before", "-o", "pir/detector", "--target", "3.3").returncode == 0
    return folder


@pytest.fixture
def verify(python_of, tmp_path):
    def run(model, *arguments, new="3.3", old="", rules=""):
        command = [BUILD / "pirbridge", "verify", model, *arguments]
        command += ["--new-python", python_of(new)] if new else []
        command += ["--old-python", python_of(old)] if old else []
        if rules:
            (tmp_path / "rules.yaml").write_text(f"version: 1\nops: [{rules}]\n")
            command += ["--rules", tmp_path / "rules.yaml"]
        done = subprocess.run(command, check=False, capture_output=True, text=True)
        assert "Traceback" not in done.stdout + done.stderr
        return done

    return run


def only_error(done, code):
    assert done.returncode == code, done.stdout + done.stderr
    (error,) = [
        line for line in done.stderr.splitlines() if not line.startswith(("pirbridge: warning", "pirbridge: note"))
    ]
    return error


def test_a_right_conversion_is_the_same_on_the_old_executor_and_in_the_predictor(verify):
    done = verify(MODEL)
    assert done.returncode == 0, done.stderr
    assert '\noutput "save_infer_model/scale_0.tmp_0": same, largest difference' in done.stdout
    assert '\npredictor: output "save_infer_model/scale_0.tmp_0": same, largest difference' in done.stdout


def test_a_wrong_rule_is_traced_to_its_first_variable(verify):
    done = verify(MODEL, old="2.6", rules="{op: relu, to: tanh}")
    assert done.returncode == 1
    assert ": DIFFERS, largest difference" in done.stdout
    assert 'the first variable that differs is "relu_0.tmp_0" (pd_op.tanh)' in done.stdout


@pytest.mark.parametrize(
    ("name", "shown_by"),
    [
        ("divides_before", 'before "multiclass_nms3": DIFFERS'),
        ("divides_after", "on drawn scores: DIFFERS"),
        ("divides_beside", "on drawn scores: DIFFERS"),
        ("divides_before_argmax", 'before "arg_max": DIFFERS'),
        ("overwrites_after_argmax", 'before "arg_max": DIFFERS'),
        ("ranks_in_a_branch", 'before "conditional_block": DIFFERS'),
    ],
)
def test_a_division_that_the_outputs_hide_is_checked(verify, models, name, shown_by):
    right = verify(models / name)
    assert (right.returncode, right.stderr) == (0, ""), right.stdout

    wrong = verify(models / name, rules=DIVISION_AS_PRODUCT)
    assert wrong.returncode == 1
    assert shown_by in wrong.stdout
    outputs = [line for line in wrong.stdout.splitlines() if line.startswith("output") and "drawn" not in line]
    assert outputs and all(": same" in line for line in outputs)


def test_noise_at_a_threshold_is_no_difference_and_an_error_there_is(verify, models):
    def with_slope(slope):
        rule = f"{{op: leaky_relu, ignore: [alpha], set: {{negative_slope: {slope}}}}}"
        return verify(models / "on_the_threshold", rules=rule)

    noisy = with_slope(0.500001)
    assert noisy.returncode == 0, noisy.stdout + noisy.stderr
    assert "once both decide on the same values (else largest difference 1," in noisy.stdout
    assert with_slope(0.501).returncode == 1


def test_another_order_of_equal_elements_is_no_difference(verify, models):
    done = verify(
        models / "sorts_ties", old="2.6", rules="{op: argsort, outputs: {Indices: indices}, set: {stable: true}}"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "once ties are broken alike" in done.stdout


def test_a_wrong_decision_is_not_taken_for_noise(verify, models):
    done = verify(models / "divides_before_argmax", rules="{op: arg_max, to: argmin}")
    assert "the outputs differ" in only_error(done, 1)


def test_values_that_tell_nothing_have_an_exit_code_of_their_own(verify, models):
    done = verify(models / "tells_nothing")
    assert "nothing informative was compared" in only_error(done, 3)
    assert "it has no finite element" in done.stdout
    assert "it holds only 0" in done.stdout


def test_drawn_scores_alone_do_not_vouch_for_a_model(verify, models):
    done = verify(models / "detects_in_nan", "--predictor", "none")
    assert "nothing informative was compared" in only_error(done, 3)


@pytest.mark.parametrize(
    ("name", "cause", "cure"),
    [
        ("needs_its_size", "(in reshape2)", ["--size", "5"]),
        ("needs_sequences", "does not contain LoD", ["--lod", "words=0,2/0,4,9"]),
    ],
)
def test_inputs_that_the_original_cannot_run_on_name_the_cure(verify, models, name, cause, cure):
    error = only_error(verify(models / name, old="2.6"), 4)
    assert "the original does not run on Paddle 2.6.2" in error and cause in error
    assert cure[0] in error
    assert verify(models / name, *cure, old="2.6").returncode == 0


def test_a_conversion_that_does_not_run_has_failed(verify, models):
    done = verify(models / "square", rules="{op: relu, to: cholesky, set: {upper: false}}")
    assert "the original runs, and the conversion fails on Paddle 3.3.1" in only_error(done, 1)


def test_a_python_that_cannot_serve_is_named(verify, tmp_path):
    bare = tmp_path / "bare"
    bare.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
    bare.chmod(0o755)
    for python, cause in (tmp_path / "absent", "cannot start"), (bare, "No module named 'numpy'"):
        error = only_error(verify(MODEL, "--new-python", python, new=""), 4)
        assert cause in error and "--new-python" in error
    error = only_error(verify(MODEL, "--old-python", bare), 4)
    assert "No module named 'numpy'" in error and "--old-python" in error
    error = only_error(verify(MODEL, new="2.6"), 4)
    assert "has Paddle 2.6.2, and the conversion needs 3.0" in error and "--new-python" in error


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--shape", "nothing=1,2"], "error: --shape takes NAME=1,2,3 for one of the inputs"),
        (["--shape", "image=99999,99999,9,9"], "too large to draw"),
        (["--lod", "image=3,1"], "must rise from 0"),
        (["--inputs", __file__], "--inputs takes a file from numpy.savez"),
    ],
)
def test_a_bad_value_is_refused(verify, arguments, message):
    assert message in only_error(verify(MODEL, *arguments), 1)


def test_a_predictor_that_fails_is_reported_with_its_cure(verify, models):
    assert verify(models / "resizes", "--for", "no-onednn").returncode == 0
    done = verify(models / "resizes", "--for", "no-onednn", "--predictor", "default")
    error = only_error(done, 1)
    assert "the executor is right, but the conversion fails in Paddle 3.3.1's default predictor" in error
    assert "call config.disable_onednn()" in error and "delete_pass" not in error
    assert "DIFFERS" not in done.stdout


def test_a_fusion_at_fault_is_found_among_all_passes(verify, models):
    done = verify(models / "scales_integers", "--for", "no-onednn", "--predictor", "default")
    error = only_error(done, 1)
    assert "call config.disable_onednn()" in error
    assert error.endswith('or keep oneDNN, and call config.delete_pass("operator_scale_onednn_fuse_pass")')


def test_a_predictor_that_differs_is_reported_with_the_pass_at_fault(verify, models):
    # A conversion for ONNX has none of the predictor's cures.
    done = verify(models / "scatters_onto_itself", "--for-onnx")
    error = only_error(done, 1)
    assert "the outputs differ in Paddle 3.3.1's default predictor" in error
    assert error.endswith('it is right after config.delete_pass("common_subexpression_elimination_pass")')
    assert all(line.startswith("predictor") for line in done.stdout.splitlines() if "DIFFERS" in line)


@pytest.mark.parametrize("destination", ["onednn", "no-onednn"])
def test_convert_check_and_verify_give_the_same_warnings(verify, tmp_path, destination):
    cure = "{ops: softmax, warn: call config.disable_mkldnn()}"
    (tmp_path / "cures.yaml").write_text(f"version: 1\ndestinations: {{onednn: {{cures: [{cure}]}}}}\n")
    arguments = [MODEL, "--rules", tmp_path / "cures.yaml", "--for", destination]
    converted = convert(tmp_path, *arguments, "-o", "new/")
    assert ("(softmax): call config.disable_mkldnn()" in converted.stderr) == (destination == "onednn")
    verified = verify(*arguments)
    assert run_pirbridge(tmp_path, "check", *arguments).stderr == verified.stderr == converted.stderr
    assert ("predictor with disable_onednn(): output" in verified.stdout) == (destination == "no-onednn")


def test_the_predictor_skips_a_training_program(verify, models):
    done = verify(models / "training", "--fetch", "loss", old="2.6")
    assert done.returncode == 0, done.stderr
    assert 'output "loss": same' in done.stdout
    assert "predictor: skipped, since it does not run training programs" in done.stdout


def test_each_method_is_verified(verify, tmp_path):
    run_script("2.6", HERE / "scripts" / "save_layer.py", tmp_path)
    done = verify(tmp_path / "old" / "codec", rules="{op: tanh, to: sigmoid}")
    assert done.returncode == 1
    assert "DIFFERS" in done.stdout.partition('method "project"\n')[2]
    assert 'the outputs differ (in the method "project")' in done.stderr


@pytest.mark.parametrize(("old", "new"), [("3.3", "3.0"), ("3.0", "3.3")])
def test_between_releases_the_result_runs_on_its_target(verify, models, old, new):
    done = verify(models / "pir/detector.json", "--target", "3.0", old=old, new=new)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert 'before "multiclass_nms3": same' in done.stdout
    assert "Paddle: 3.3.1 for the original, 3.0.0 for the conversion" in done.stdout


def test_a_release_that_cannot_load_its_side_is_named(verify, models):
    error = only_error(verify(models / "pir/detector.json", "--target", "3.0", new="3.0"), 4)
    assert "the original needs 3.3 or later" in error and "--old-python" in error
    error = only_error(verify(MODEL, "--target", "3.3", new="3.0"), 4)
    assert "the conversion needs 3.3 or later" in error and "--new-python" in error


def test_outputs_that_a_pir_original_lacks_are_refused(verify, models):
    assert "convert --fetch" in only_error(verify(models / "pir/detector.json", "--fetch", "%9"), 1)


def test_going_back_compares_inner_values_too(verify, models):
    arguments = [models / "pir/detector.json", "--to", "legacy"]
    right = verify(*arguments, old="2.6")
    assert (right.returncode, right.stderr) == (0, ""), right.stdout
    wrong = verify(*arguments, old="2.6", rules=PRODUCT_AS_DIVISION)
    assert "the values that enter" in only_error(wrong, 1)


def test_a_legacy_conversion_without_weights_runs_in_the_predictor(verify, models, tmp_path):
    assert convert(tmp_path, models / "square", "-o", "square").returncode == 0
    done = verify(tmp_path / "square.json", "--to", "legacy", old="2.6")
    assert done.returncode == 0, done.stderr
    assert "predictor: output" in done.stdout


def test_a_tree_gets_one_report_and_shares_the_options(verify, models, tmp_path):
    for name in "divides_before_argmax", "needs_its_size", "tells_nothing", "divides_before":
        (tmp_path / "zoo" / name).mkdir(parents=True)
        shutil.copy(models / f"{name}.pdmodel", tmp_path / "zoo" / name)
    done = verify(tmp_path / "zoo", "--recursive", "--json", "--shape", "x=3,9", rules=DIVISION_AS_PRODUCT)
    assert done.returncode == 1
    reported = json.loads(done.stdout)["models"]
    assert [model["status"] for model in reported] == ["without_weights", "differs", "could_not_run", "uninformative"]

    (method,) = reported[1]["methods"]
    assert method["inputs"][0] == {"name": "x", "given": False, "dtype": "float32", "dims": [3, 9]}
    output, inner = method["comparisons"]
    assert (output["kind"], output["same"]) == ("output", True)
    assert (inner["kind"], inner["enters"], inner["same"]) == ("inner", "arg_max", False)
    assert inner["largest_difference"] > 1e-4 * inner["scale"] > 0
