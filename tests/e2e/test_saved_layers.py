"""A layer that jit.save wrote on Paddle 2.6: its methods, frozen parts and names, converted and loaded as it is."""

import json

import pytest
from jobs import HERE, PACKAGE_SETTINGS, convert, run_script


def close_to(rows):
    return [pytest.approx(row, rel=1e-5) for row in rows]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("layer")
    run_script("2.6", HERE / "scripts" / "save_layer.py", folder)
    return folder


@pytest.fixture(scope="module")
def recorded(folder):
    return json.loads((folder / "recorded.json").read_text())


@pytest.fixture(scope="module")
def results(folder):
    for arguments in (
        ["old/codec", "-o", "new/", "--name-map", "names.json"],
        ["old/codec.pdmodel", "-o", "tuned", "--weights", "tuned.pdparams"],
    ):
        done = convert(folder, *arguments)
        assert done.returncode == 0, done.stderr
    run_script("3.3", HERE / "scripts" / "load_layer.py", folder)
    return json.loads((folder / "results.json").read_text())


@pytest.mark.parametrize("method", ["forward", "project"])
def test_each_method_comes_along(recorded, results, method):
    assert results[method] == close_to(recorded[method])


def test_a_state_dict_serves_as_weights(recorded, results):
    assert results["tuned"] == close_to(recorded["tuned"])


def test_frozen_layers_and_buffers_get_no_gradient(results):
    assert results["trained"] == [[2], [3, 2]]


def test_the_name_map_leads_to_the_values(folder, recorded, results):
    name_map = json.loads((folder / "names.json").read_text())
    assert name_map["version"] == 1
    assert results["op_names"] == {name: place["op_name"] for name, place in name_map["names"].items()}
    assert results["hidden"] == close_to(recorded["project"])

    ops = json.loads((folder / "new" / "codec.json").read_text())["program"]["regions"][0]["blocks"][0]["ops"]
    hidden = name_map["names"]["tanh_0.tmp_0"]
    assert ops[hidden["op"]]["O"][hidden["result"]]["%"] == hidden["id"]


@pytest.mark.parametrize("release", ["3.0", "3.3"])
def test_install_opens_it_as_it_is(folder, tmp_path, release):
    # Permissions do not stop root, so the folders' times show that nothing was made in them.
    def stamps():
        return {path: path.stat().st_mtime_ns for path in folder.glob("old*/**")}

    before = stamps()
    run_script(
        release, HERE / "scripts" / "check_hooks.py", folder, flags={**PACKAGE_SETTINGS, "TMPDIR": str(tmp_path)}
    )
    assert stamps() == before
    assert not list(tmp_path.glob("pirbridge-*"))
