import json
import subprocess

import pytest
from jobs import BUILD, HERE, convert, run_script

RULES = """
version: 1
signatures:
  custom_op.row_sums:
    operands: X
    attrs: factor:f32
    results: Out
    infer: typed(X X.0 1)
ops:
  - {op: row_sums, to: custom_op.row_sums}
"""
EXPECTED = {"declared": [-1, 1], "sums": [[12.0], [0.0]]}


def results_on(release, folder, model):
    run_script(release, HERE / "scripts" / "run_custom_op.py", folder, model)
    return json.loads((folder / "results.json").read_text())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds custom.pdmodel, its translation new/custom, and rules.yaml."""
    folder = tmp_path_factory.mktemp("custom")
    run_script("2.6", HERE / "scripts" / "save_custom_op.py", folder)
    (folder / "rules.yaml").write_text(RULES)
    done = convert(folder, "custom.pdmodel", "--fetch", "sums", "--rules", "rules.yaml", "-o", "new/custom")
    assert done.returncode == 0, done.stderr
    return folder


def test_a_rule_file_maps_a_custom_op(folder):
    refused = convert(folder, "custom.pdmodel", "--fetch", "sums")
    assert refused.returncode == 1
    assert "(row_sums): no rule translates this op" in refused.stderr
    assert results_on("3.3", folder, "new/custom") == EXPECTED


@pytest.mark.parametrize(
    "words",
    [
        "inspect",
        "check",
        "convert --target 3.3 -o later/",
        "convert --inference --fetch sums -o cut/",
        "convert --to legacy -o old/",
    ],
)
def test_the_output_is_read_again_with_the_rules(folder, words):
    command = [BUILD / "pirbridge", *words.split(), "new/custom"]
    refused = subprocess.run(command, cwd=folder, check=False, capture_output=True, text=True)
    assert refused.returncode == 1
    assert "row_sums" in refused.stderr
    assert "--rules" in refused.stderr
    subprocess.run([*command, "--rules", "rules.yaml"], cwd=folder, check=True)


def test_the_same_rules_take_it_back(folder):
    done = convert(folder, "new/custom", "--to", "legacy", "--rules", "rules.yaml", "-o", "back/custom")
    assert done.returncode == 0, done.stderr
    assert results_on("2.6", folder, "back/custom") == EXPECTED


def test_a_custom_op_never_takes_the_place_of_one_of_paddles(folder):
    rules = RULES + "  - {op: my_relu, to: relu}\ndefinitions:\n  my_relu: {inputs: X, outputs: Out}\n"
    (folder / "more.yaml").write_text(rules)
    done = convert(folder, "new/custom", "--to", "legacy", "--rules", "more.yaml", "-o", "plain/custom")
    assert done.returncode == 0, done.stderr
    assert b"my_relu" not in (folder / "plain" / "custom.pdmodel").read_bytes()
