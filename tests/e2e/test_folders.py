"""The folders and archives that people really have. These tests need no Paddle."""

import io
import os
import pty
import resource
import subprocess
import tarfile

import pytest
from folders import EXAMPLE, files_below, lay_model
from jobs import BUILD, convert


@pytest.fixture
def reference(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reference")
    assert convert(folder, str(EXAMPLE), "-o", "inference").returncode == 0
    return (folder / "inference.json").read_bytes()


@pytest.mark.parametrize("name", ["文字 识别.tar", "文字 识别.tar.gz", "文字 识别.tgz"])
def test_an_archive_converts_beside_itself_with_its_side_files(tmp_path, reference, name):
    model = lay_model(tmp_path / "packed" / "模型 v2")
    (model / "labels.txt").write_text("cat\ndog\n")
    (model / "._inference.pdmodel").write_bytes(b"\x00\x05\x16\x07")
    (model / ".DS_Store").write_bytes(b"\x00\x00\x00\x01Bud1")
    with tarfile.open(tmp_path / name, "w" if name.endswith(".tar") else "w:gz") as archive:
        archive.add(tmp_path / "packed", "packed")
    done = convert(tmp_path, name)
    assert done.returncode == 0, done.stderr
    assert files_below(tmp_path / "文字 识别") == ["inference.json", "inference.pdiparams", "labels.txt"]
    assert (tmp_path / "文字 识别" / "inference.json").read_bytes() == reference


def test_an_archive_may_not_write_outside_itself(tmp_path):
    with tarfile.open(tmp_path / "odd.tar", "w") as archive:
        archive.addfile(tarfile.TarInfo("../outside"), io.BytesIO())
    done = convert(tmp_path, "odd.tar")
    assert done.returncode == 1
    assert '"odd.tar" holds "../outside", which leads out of it' in done.stderr
    assert files_below(tmp_path) == ["odd.tar"]


def test_an_archive_that_is_cut_short_is_refused(tmp_path):
    with tarfile.open(tmp_path / "half.tar.gz", "w:gz") as archive:
        archive.add(EXAMPLE, "model")
    os.truncate(tmp_path / "half.tar.gz", 900)
    done = convert(tmp_path, "half.tar.gz")
    assert (done.returncode, files_below(tmp_path)) == (1, ["half.tar.gz"])
    assert 'cannot unpack "half.tar.gz"' in done.stderr


def test_a_tree_converts_past_a_failure_and_ends_with_a_summary(tmp_path, reference):
    for folder in ("a", "b/broken", "b/c"):
        lay_model(tmp_path / "zoo" / folder)
    os.truncate(tmp_path / "zoo/b/broken/inference.pdiparams", 100)
    done = convert(tmp_path, "zoo", "--recursive", "-o", "new")
    assert done.returncode == 1
    assert done.stdout.splitlines()[-2] == "converted 2 of 3 models"
    assert done.stdout.splitlines()[-1].startswith(
        'refused: "zoo/b/broken": "zoo/b/broken/inference.pdiparams", in the'
    )
    assert [name for name in files_below(tmp_path / "new") if name.endswith("json")] == [
        "a/inference.json",
        "b/c/inference.json",
    ]
    assert (tmp_path / "new/b/c/inference.json").read_bytes() == reference


def test_a_side_file_that_the_user_has_edited_stays(tmp_path):
    (lay_model(tmp_path / "old") / "infer_cfg.yml").write_text("arch: YOLO\n")
    (tmp_path / "old" / "notes.txt").write_text("not the model's")
    convert(tmp_path, "old/inference.pdmodel", "-o", "new/")
    assert files_below(tmp_path / "new") == ["infer_cfg.yml", "inference.json", "inference.pdiparams"]
    (tmp_path / "new" / "infer_cfg.yml").write_text("edited")
    done = convert(tmp_path, "old", "-o", "new/")
    assert done.returncode == 0
    assert '"new/infer_cfg.yml" stays as it is, and differs' in done.stderr
    assert (tmp_path / "new" / "infer_cfg.yml").read_text() == "edited"


def test_the_flags_of_paddle2onnx_work(tmp_path, reference):
    lay_model(tmp_path / "old")
    done = convert(tmp_path, "-m", "old", "-mf", "inference.pdmodel", "-pf", "inference.pdiparams", "-s", "new/m.json")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "new" / "m.json").read_bytes() == reference
    assert convert(tmp_path, "old", "--model_dir", "old").returncode == 2
    assert convert(tmp_path).returncode == 2


POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("best.pdparams", b"\x80\x04}.", "a checkpoint, which holds weights and no program"),
        ("model.pdmodel", POINTER, "a Git LFS pointer"),
        ("model.onnx", b"\x08\x07\x12\x06paddle", "an ONNX model"),
        ("model.nb", b"\x02\x00v2.13\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", "a Paddle-Lite model"),
        ("__model__.encrypted", bytes(range(200, 256)), "encrypted"),
        ("model.pdmodel", b"", "is empty"),
    ],
)
def test_what_is_no_model_is_told_for_what_it_is(tmp_path, name, content, said):
    (tmp_path / name).write_bytes(content)
    for given in (name, "."):
        done = convert(tmp_path, given)
        assert done.returncode == 1
        assert said in done.stderr


def test_weights_that_are_a_pointer_are_told_too(tmp_path):
    (lay_model(tmp_path / "old") / "inference.pdiparams").write_bytes(POINTER)
    assert '"old/inference.pdiparams" is a Git LFS pointer' in convert(tmp_path, "old").stderr


def test_a_long_copy_shows_progress_on_a_terminal_only(tmp_path):
    with open(lay_model(tmp_path / "old") / "labels.txt", "wb") as labels:
        labels.write(b"cat\n")
        labels.truncate(200 << 20)
    assert convert(tmp_path, "old", "-o", "piped/").stderr == ""
    screen, terminal = pty.openpty()
    subprocess.run([BUILD / "pirbridge", "convert", "old", "-o", "shown/"], cwd=tmp_path, stderr=terminal, check=True)
    assert b" of 200 MB" in os.read(screen, 4096)


def test_names_in_capitals_give_the_same_model(tmp_path, reference):
    for path in list(lay_model(tmp_path / "old").iterdir()):
        path.rename(path.with_name(path.name.upper()))
    done = convert(tmp_path, "old", "-o", "new/")
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "new/INFERENCE.json").read_bytes() == reference


def test_side_files_take_no_descriptor_each(tmp_path):
    old = lay_model(tmp_path / "old")
    for index in range(300):
        (old / f"{index}.txt").write_text(str(index))
    subprocess.run(
        [BUILD / "pirbridge", "convert", old, "-o", f"{tmp_path}/new/"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (20, 20)),
        check=True,
    )
    assert len(files_below(tmp_path / "new")) == 302
    assert (tmp_path / "new/299.txt").read_text() == "299"


def test_a_folder_is_not_called_encrypted_for_a_name_that_only_looks_so(tmp_path):
    (tmp_path / "text.enc").write_text("notes")
    assert "holds no program" in convert(tmp_path, ".").stderr


@pytest.mark.parametrize("words", [["inspect", EXAMPLE], ["check", EXAMPLE, "--json"], ["ops"], ["--help"]])
def test_a_failed_write_to_standard_output_is_an_error(words):
    with open("/dev/full", "wb") as full:
        done = subprocess.run([BUILD / "pirbridge", *words], stdout=full, stderr=subprocess.PIPE, check=False)
    assert done.returncode == 1
    assert b"error: cannot write to standard output" in done.stderr
