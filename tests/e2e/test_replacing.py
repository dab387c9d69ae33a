"""What a conversion may replace, and what it must not. These tests need no Paddle."""

import fcntl
import json
import os
import re
import shutil
import stat
import subprocess
import threading

import pytest
from folders import OTHER_PROGRAM, PROGRAM, RETRAINED, WEIGHTS, contents_of, files_below, lay_model, pack
from jobs import BUILD, convert, run_pirbridge


def must(folder, *arguments):
    done = convert(folder, *arguments)
    assert done.returncode == 0, done.stderr
    return done


def refusal(folder, *arguments):
    """What it says, having changed nothing."""
    before = contents_of(folder)
    done = convert(folder, *arguments)
    assert done.returncode == 1
    assert contents_of(folder) == before
    return done.stderr


def format_of(path):
    return json.loads(path.read_bytes())["base_code"]["version"]


def test_going_back_keeps_the_original_unless_forced(tmp_path):
    original = lay_model(tmp_path / "m") / "inference.pdmodel"
    must(tmp_path, "m")
    said = refusal(tmp_path, "m", "--to", "legacy")
    assert re.search(r'"m/inference.pdmodel" would be lost.* -o, .*--force', said)
    must(tmp_path, "m", "--to", "legacy", "--force")
    assert original.read_bytes() != PROGRAM


def test_a_rerun_replaces_its_own_programs_even_in_a_copy_of_the_folder(tmp_path):
    lay_model(tmp_path / "m")
    must(tmp_path, "m")
    shutil.copytree(tmp_path / "m", tmp_path / "copy", copy_function=shutil.copyfile)
    must(tmp_path, "copy", "--target", "3.3")
    assert format_of(tmp_path / "copy/inference.json") == 4

    (tmp_path / "copy/inference.pdmodel").unlink()
    must(tmp_path, "copy", "--to", "legacy")
    earlier = (tmp_path / "copy/inference.pdmodel").read_bytes()
    must(tmp_path, str(lay_model(tmp_path / "tanh", program=OTHER_PROGRAM)), "-o", "copy/")
    must(tmp_path, "copy", "--to", "legacy")
    assert (tmp_path / "copy/inference.pdmodel").read_bytes() != earlier


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace(b'"1.relu"', b'"1.tanh"'),
        lambda text: json.dumps(json.loads(text)).encode(),
        lambda text: text + b"\n",
        lambda text: b'{"labels": []}',
    ],
)
def test_an_edited_output_is_the_users(tmp_path, edit):
    program = lay_model(tmp_path / "m") / "inference.json"
    must(tmp_path, "m")
    program.write_bytes(edit(program.read_bytes()))
    assert '"m/inference.json" would be lost' in refusal(tmp_path, "m")
    must(tmp_path, "m", "--force")


def test_a_rerun_replaces_what_the_first_release_wrote_without_a_seal(tmp_path):
    program = lay_model(tmp_path / "m") / "inference.json"
    must(tmp_path, "m")
    program.write_bytes(re.sub(rb',"written_by":"[^"]*"', b"", program.read_bytes()))
    must(tmp_path, "m/inference.json")
    assert b"written_by" not in program.read_bytes()
    must(tmp_path, "m", "--target", "3.3")
    assert format_of(program) == 4


@pytest.mark.parametrize("output", [[], ["-o", "net/"]])
def test_an_archive_keeps_retrained_weights_in_its_unpacked_folder(tmp_path, output):
    pack(tmp_path / "net.tar", lay_model(tmp_path / "net"))
    must(tmp_path, "net.tar", *output)
    (tmp_path / "net/inference.pdiparams").write_bytes(RETRAINED)
    assert 'it holds the weights of "net/inference.pdmodel"' in refusal(tmp_path, "net.tar", *output)


def test_weights_are_replaced_until_someone_else_writes_them(tmp_path):
    weights = tmp_path / "net/inference.pdiparams"
    for version in (RETRAINED, WEIGHTS):
        pack(tmp_path / "net.tar", lay_model(tmp_path / "source", weights=version))
        must(tmp_path, "net.tar")
        assert weights.read_bytes() == version
    weights.write_bytes(RETRAINED)
    assert '"net/inference.pdiparams" would be lost: pirbridge did not write it' in refusal(tmp_path, "net.tar")
    weights.write_bytes(WEIGHTS)
    must(tmp_path, "net.tar")


def test_a_named_prefix_gives_up_its_files(tmp_path):
    lay_model(tmp_path / "m")
    for name in ("new.json", "new.pdiparams"):
        (tmp_path / name).write_text("earlier")
    must(tmp_path, "m", "-o", "new")
    assert (tmp_path / "new.pdiparams").read_bytes() == WEIGHTS


def test_a_program_without_weights_deletes_no_other_weights(tmp_path):
    lay_model(tmp_path / "alone", weights=None)
    lay_model(tmp_path / "other")
    assert 'it holds the weights of "other/inference.pdmodel"' in refusal(tmp_path, "alone", "-o", "other/")
    (tmp_path / "other/inference.pdmodel").unlink()
    assert "pirbridge did not write it" in refusal(tmp_path, "alone", "-o", "other/")


def test_a_named_prefix_keeps_the_weights_of_a_program_with_another_name(tmp_path):
    lay_model(tmp_path / "m")
    (lay_model(tmp_path / "other", weights=RETRAINED) / "inference.pdmodel").rename(tmp_path / "other/__model__")
    assert 'it holds the weights of "other/__model__"' in refusal(tmp_path, "m", "-o", "other/")


def test_no_other_program_is_given_the_new_weights(tmp_path):
    lay_model(tmp_path / "m")
    lay_model(tmp_path / "other", program=OTHER_PROGRAM, weights=None)
    assert 'would pass for the weights of "other/inference.pdmodel"' in refusal(tmp_path, "m", "-o", "other/")


def test_every_file_in_the_way_is_named_at_once(tmp_path):
    pack(tmp_path / "net.tar", lay_model(tmp_path / "source"))
    (tmp_path / "net").mkdir()
    for name in ("inference.json", "inference.pdiparams"):
        (tmp_path / "net" / name).write_text("mine")
    assert refusal(tmp_path, "net.tar").count("would be lost") == 2


@pytest.mark.parametrize("name", ["labels.txt", "rules.yaml", "m.tar", "new/../labels.txt"])
def test_not_even_force_changes_an_input(tmp_path, name):
    pack(tmp_path / "m.tar", lay_model(tmp_path / "m"))
    (tmp_path / "labels.txt").write_text("a\nb\nc\nd\ne\n")
    (tmp_path / "rules.yaml").write_text("version: 1\nops: [{op: relu, to: relu}]\n")
    flags = ["--kit", "paddlex", "--labels", "labels.txt", "--rules", "rules.yaml", "--force", "--name-map", name]
    assert f'would change the input file "{name}"' in refusal(tmp_path, "m.tar", "-o", "out", *flags)


def test_not_even_force_changes_another_model_of_the_tree(tmp_path):
    lay_model(tmp_path / "zoo/a")
    lay_model(tmp_path / "zoo/out/a", weights=RETRAINED)
    done = convert(tmp_path, "zoo", "--recursive", "-o", "zoo/out", "--force")
    assert '"zoo/a": the output would change the input file "zoo/out/a/inference.pdiparams"' in done.stderr
    assert (tmp_path / "zoo/out/a/inference.pdiparams").read_bytes() == RETRAINED
    assert (tmp_path / "zoo/out/out/a/inference.pdiparams").read_bytes() == RETRAINED


def test_a_name_map_replaces_only_a_name_map_or_an_empty_file(tmp_path):
    lay_model(tmp_path / "m")
    (tmp_path / "names.json").touch()
    must(tmp_path, "m", "--name-map", "names.json")
    must(tmp_path, "m", "--name-map", "names.json", "--target", "3.2")
    assert json.loads((tmp_path / "names.json").read_text())["target"] == "3.2"
    (tmp_path / "names.json").write_text('{"version": 1}')
    assert '"names.json" would be lost' in refusal(tmp_path, "m", "--name-map", "names.json")


def test_an_edited_inference_yml_stays(tmp_path):
    lay_model(tmp_path / "m")
    flags = ["m", "-o", "out", "--kit", "paddlex", "--role", "classifier"]
    must(tmp_path, *flags)
    must(tmp_path, *flags, "--image-size", "16x16")
    config = tmp_path / "out/inference.yml"
    config.write_text(config.read_text().replace("topk: 1", "topk: 5"))
    assert '"out/inference.yml" would be lost' in refusal(tmp_path, *flags)


def test_check_knows_what_stands_at_a_named_output(tmp_path):
    lay_model(tmp_path / "m")
    lay_model(tmp_path / "other", weights=RETRAINED)
    before = contents_of(tmp_path)
    assert "would be lost" in run_pirbridge(tmp_path, "check", "m", "-o", "other/").stderr
    assert run_pirbridge(tmp_path, "check", "m", "-o", "new/").returncode == 0
    assert contents_of(tmp_path) == before
    assert not (tmp_path / "new").exists()


def test_a_pipe_is_written_to_and_stays(tmp_path):
    lay_model(tmp_path / "m")
    pipe = tmp_path / "names"
    os.mkfifo(pipe)
    received = []
    reader = threading.Thread(target=lambda: received.append(pipe.read_text()), daemon=True)
    reader.start()
    must(tmp_path, "m", "--name-map", "names")
    reader.join(60)
    assert json.loads(received[0])["inputs"] == ["image"]
    assert stat.S_ISFIFO(pipe.stat().st_mode)


@pytest.mark.parametrize(("flag", "key"), [("--name-map", "names"), ("-o", "base_code")])
def test_standard_output_gets_the_file_alone_even_when_it_is_redirected(tmp_path, flag, key):
    lay_model(tmp_path / "m")
    # A link of the test's own, so that a fault cannot replace the system's.
    (tmp_path / "stdout").symlink_to("/dev/fd/1")
    with open(tmp_path / "caught", "wb") as caught:
        subprocess.run([BUILD / "pirbridge", "convert", "m", flag, "stdout"], cwd=tmp_path, stdout=caught, check=True)
    assert key in json.loads((tmp_path / "caught").read_text())
    assert (tmp_path / "stdout").is_symlink()


def test_an_earlier_outputs_methods_go_with_it(tmp_path):
    lay_model(lay_model(tmp_path / "codec"), "inference.pack")
    lay_model(tmp_path / "plain")
    must(tmp_path, "codec", "-o", "out/P")
    assert '"out/P.pack.json" is removed' in must(tmp_path, "plain", "-o", "out/P").stderr
    assert files_below(tmp_path / "out") == ["P.json", "P.pdiparams"]


def test_another_model_with_a_longer_prefix_stays_and_is_named(tmp_path):
    lay_model(lay_model(tmp_path / "codec"), "inference.pack")
    lay_model(tmp_path / "plain")
    must(tmp_path, "codec", "-o", "out/P.v1")
    before = contents_of(tmp_path / "out")
    assert 'warning: "out/P.v1.json" is no part of this model' in must(tmp_path, "plain", "-o", "out/P").stderr
    assert before.items() < contents_of(tmp_path / "out").items()


def test_converting_the_main_program_alone_keeps_its_own_methods(tmp_path):
    lay_model(lay_model(tmp_path / "codec"), "inference.pack")
    must(tmp_path, "codec")
    assert must(tmp_path, "codec/inference.pdmodel").stderr == ""
    assert (tmp_path / "codec/inference.pack.json").exists()


def test_a_scripts_own_lock_on_the_folder_is_no_obstacle(tmp_path):
    lay_model(tmp_path / "m")
    folder = os.open(tmp_path / "m", os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)
    subprocess.run([BUILD / "pirbridge", "convert", tmp_path / "m"], check=True, timeout=120)
    os.close(folder)
    assert (tmp_path / "m/inference.json").exists()


def test_two_runs_at_once_leave_one_whole_model(tmp_path):
    for prefix in ["m", *(f"m.f{index}" for index in range(10))]:
        lay_model(tmp_path / "a", prefix)
        lay_model(tmp_path / "b", prefix, OTHER_PROGRAM, RETRAINED)
    wholes = []
    for name in "ab":
        must(tmp_path, name, "-o", f"{name}-alone/")
        wholes.append(contents_of(tmp_path / f"{name}-alone"))
    for _ in range(30):
        commands = [[BUILD / "pirbridge", "convert", name, "-o", "out/"] for name in "ab"]
        runs = [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) for command in commands]
        assert [run.wait() for run in runs] == [0, 0]
        assert contents_of(tmp_path / "out") in wholes
