"""What the command does with damaged files, and when it is killed. These tests need no Paddle."""

import contextlib
import io
import json
import os
import pty
import shutil
import subprocess
import tarfile
import termios
import time
from pathlib import Path

import pytest
from jobs import BUILD, ROOT, convert

EXAMPLE = ROOT / "examples" / "model"


def names_below(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


def pack(path, **options):
    with tarfile.open(path, "w:gz", **options) as archive:
        archive.add(EXAMPLE, "model")
    return path


@pytest.mark.parametrize("flags", [[], ["--weights"]])
def test_damaged_models_give_no_crash_hang_or_leftover(tmp_path, flags):
    assert convert(tmp_path, str(EXAMPLE), "-o", "pir/model").returncode == 0
    (tmp_path / "packed").mkdir()
    models = [EXAMPLE / "classifier.pdmodel", tmp_path / "pir/model.json", pack(tmp_path / "packed/model.tgz")]
    command = [ROOT / "tests/fuzz/damage", *models, "--count", "150", "--command", BUILD / "pirbridge", *flags]
    done = subprocess.run(command, check=False, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert " 0 refused" not in done.stdout


def test_an_archive_with_one_wrong_bit_in_its_weights_is_refused(tmp_path):
    packed = bytearray(pack(tmp_path / "model.tgz", compresslevel=0).read_bytes())
    packed[packed.index((EXAMPLE / "classifier.pdiparams").read_bytes()[-8:])] ^= 1
    (tmp_path / "model.tgz").write_bytes(packed)
    done = convert(tmp_path, "model.tgz")
    assert (done.returncode, names_below(tmp_path)) == (1, ["model.tgz"])
    assert "it is damaged at about byte" in done.stderr


@pytest.mark.parametrize(
    ("name", "size", "said"),
    [
        ("/absolute", 0, "leads out of it"),
        ("a/" * 33 + "file", 0, "nests folders more than 32 deep"),
        ("huge", 1 << 32, "would unpack to more than"),
    ],
)
def test_an_archive_past_its_limits_is_refused(tmp_path, name, size, said):
    entry = tarfile.TarInfo(f"{tmp_path}{name}" if name.startswith("/") else name)
    entry.size = size
    (tmp_path / "odd.tar").write_bytes(entry.tobuf() + bytes(1024))
    done = convert(tmp_path, "odd.tar")
    assert (done.returncode, names_below(tmp_path)) == (1, ["odd.tar"])
    assert said in done.stderr


def test_a_link_in_an_archive_leads_no_file_out_of_it(tmp_path):
    (tmp_path / "outside").mkdir()
    link = tarfile.TarInfo("door")
    link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "outside")
    with tarfile.open(tmp_path / "odd.tar", "w") as archive:
        archive.addfile(link)
        archive.addfile(tarfile.TarInfo("door/file"), io.BytesIO())
    assert convert(tmp_path, "odd.tar").returncode == 1
    assert names_below(tmp_path) == ["odd.tar", "outside"]


def test_damage_is_reported_with_its_place(tmp_path):
    assert convert(tmp_path, str(EXAMPLE), "-o", "pir/model").returncode == 0
    parsed = json.loads((tmp_path / "pir/model.json").read_text())
    del parsed["program"]["regions"][0]["blocks"][0]["ops"][0]["O"][0]["TT"]
    (tmp_path / "pir/model.json").write_text(json.dumps(parsed, indent=2))
    (tmp_path / "cut.pdmodel").write_bytes((EXAMPLE / "classifier.pdmodel").read_bytes()[:3000])
    assert 'ops[0].O[0] lacks the field "TT"' in convert(tmp_path, "pir", "--to", "legacy", "-o", "out/").stderr
    assert "cut short: the file ends at byte 3000" in convert(tmp_path, "cut.pdmodel").stderr


@pytest.mark.parametrize(
    ("kind", "said"), [("tar", "a tar archive"), ("gztar", "gzip"), ("bztar", "bzip2"), ("xztar", "xz"), ("zip", "zip")]
)
def test_an_archive_in_place_of_weights_is_told_for_what_it_is(tmp_path, kind, said):
    os.rename(shutil.make_archive(str(tmp_path / "packed"), kind, EXAMPLE), tmp_path / "weights")
    done = convert(tmp_path, str(EXAMPLE), "--weights", "weights", "-o", "out/")
    assert done.returncode == 1
    assert said in done.stderr


def files_open_in(process, folder):
    count = 0
    for link in Path(f"/proc/{process.pid}/fd").iterdir():
        # A descriptor may have been closed since the listing.
        with contextlib.suppress(FileNotFoundError):
            count += link.readlink().parent == folder
    return count


def test_a_kill_in_the_middle_of_writing_leaves_the_earlier_output_and_nothing_else(tmp_path):
    model = shutil.copytree(EXAMPLE, tmp_path / "model")
    (model / "labels.txt").write_text("cat\n")
    os.truncate(model / "labels.txt", 130 << 20)
    with tarfile.open(tmp_path / "model.tar", "w") as archive:
        archive.add(model, "model")
    shutil.rmtree(model)
    (tmp_path / "out").mkdir()
    for name in ("classifier.json", "classifier.pdiparams"):
        (tmp_path / "out" / name).write_text("earlier")
    before = names_below(tmp_path)

    # A stopped terminal holds the command at its first report of progress, with the program and the weights written.
    screen, terminal = pty.openpty()
    termios.tcflow(terminal, termios.TCOOFF)
    command = [BUILD / "pirbridge", "convert", "model.tar", "-o", "out/"]
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    process = subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=terminal)
    while files_open_in(process, tmp_path / "out") < 3:
        assert process.poll() is None
        time.sleep(0.01)
    process.kill()
    # This also waits for the process that removes what was unpacked.
    process.communicate()
    os.close(screen)
    os.close(terminal)

    assert names_below(tmp_path) == before
    assert {path.read_text() for path in (tmp_path / "out").iterdir()} == {"earlier"}
