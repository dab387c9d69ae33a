"""A few programs of tests/random give the results of Paddle 2.6, and the generator finds and shrinks a fault."""

import re
import subprocess

from jobs import ROOT

RUN = ROOT / "tests" / "random" / "run"


def run(*arguments):
    return subprocess.run([RUN, *arguments], check=False, capture_output=True, text=True)


def test_no_program_is_wrong_and_most_are_right(tmp_path):
    done = run("--seeds", "10000:10030", "--keep", tmp_path)

    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) right", done.stdout)[1]) >= 20, done.stdout


def test_a_wrong_rule_is_found_and_the_program_is_shrunk(tmp_path):
    rules = tmp_path / "wrong.yaml"
    rules.write_text("version: 1\nops:\n  - {op: cos, to: sinh}\n")
    program = tmp_path / "planted" / "program.py"
    program.parent.mkdir()
    lines = ["v0 = data(0, 'float32', [(2, 3)])", "v1 = v0 * 2", "v2 = P.cos(v1)", "v3 = v2 + v0", "v4 = P.exp(v0)"]
    program.write_text("\n".join([*lines, "fetch(v3)", "fetch(v4)"]))

    done = run(program, "--shrink", "--rules", rules, "--keep", tmp_path / "kept")

    assert done.returncode == 1, done.stdout + done.stderr
    assert "1 wrong (executor: 1)" in done.stdout
    shrunk = (tmp_path / "kept" / "planted" / "program.py").read_text()
    assert re.findall(r"P\.\w+|[*+]", shrunk) == ["P.cos"], shrunk
