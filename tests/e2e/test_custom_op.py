import json

from jobs import HERE, convert, run_script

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


def test_a_rule_file_maps_a_custom_op(tmp_path):
    run_script("2.6", HERE / "scripts" / "save_custom_op.py", tmp_path)
    refused = convert(tmp_path, "custom.pdmodel", "--fetch", "sums")
    assert refused.returncode == 1
    assert "(row_sums): no rule translates this op" in refused.stderr

    (tmp_path / "rules.yaml").write_text(RULES)
    done = convert(tmp_path, "custom.pdmodel", "--fetch", "sums", "--rules", "rules.yaml")
    assert done.returncode == 0, done.stderr
    run_script("3.3", HERE / "scripts" / "run_custom_op.py", tmp_path)
    assert json.loads((tmp_path / "results.json").read_text()) == {"declared": [-1, 1], "sums": [[12.0], [0.0]]}
