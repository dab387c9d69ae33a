"""What the Windows command does with archives from other systems, and with a console."""

import contextlib
import io
import os
import pty
import re
import subprocess
import tarfile
import zipfile

import pytest
from emulation import NATIVE, WINDOWS, command_of, output_of, run
from folders import PROGRAM, WEIGHTS, contents_of, lay_model

COMMAND = command_of(WINDOWS, "pirbridge")


def write_tar(path, files, links=None, **settings):
    with tarfile.open(path, f"w:{path.suffix[1:].removeprefix('tar')}", **settings) as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
        for name, target in (links or {}).items():
            entry = tarfile.TarInfo(name)
            entry.type = tarfile.SYMTYPE
            entry.linkname = target
            tar.addfile(entry)


def assert_converts_as_on_linux(folder, archive):
    output_of(NATIVE / "pirbridge", "convert", archive, "-o", "expected/", folder=folder)
    output_of(*COMMAND, "convert", archive, "-o", "got\\", folder=folder)
    assert contents_of(folder / "got") == contents_of(folder / "expected")


CHINESE = {"模型 一/网络.pdmodel": PROGRAM, "模型 一/网络.pdiparams": WEIGHTS, "模型 一/字典.txt": b"a\nb\n"}


@pytest.mark.parametrize("form", [tarfile.GNU_FORMAT, tarfile.PAX_FORMAT], ids=["gnu", "pax"])
@pytest.mark.parametrize("name", ["包 一.tar", "包 一.tar.gz", "包 一.tar.xz", "包 一.tar.bz2"])
def test_chinese_names_in_a_tar(tmp_path, name, form):
    write_tar(tmp_path / name, CHINESE, format=form)
    assert_converts_as_on_linux(tmp_path, name)


def test_chinese_names_in_a_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "包.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in CHINESE.items():
            archive.writestr(name, content)
    assert_converts_as_on_linux(tmp_path, "包.zip")


def test_a_folder_whose_name_is_not_utf8(tmp_path):
    write_tar(tmp_path / "m.tar", {"模型/m.pdmodel": PROGRAM}, format=tarfile.GNU_FORMAT, encoding="gbk")
    assert_converts_as_on_linux(tmp_path, "m.tar")


def test_links_are_followed_although_none_can_be_made(tmp_path):
    files = {"m/net.pdmodel": PROGRAM, "store/best": WEIGHTS}
    write_tar(tmp_path / "m.tar", files, {"newest": "store", "m/net.pdiparams": "../newest/best", "log": "/gone"})
    assert_converts_as_on_linux(tmp_path, "m.tar")


def test_a_dangling_link_beside_a_program_is_refused(tmp_path):
    write_tar(tmp_path / "m.tar", {"m/net.pdmodel": PROGRAM, "m/older": WEIGHTS}, {"m/net.pdiparams": "gone"})
    done = run(*COMMAND, "convert", "m.tar", folder=tmp_path)
    assert done.returncode == 1
    assert '"m.tar/m/net.pdiparams" is a link to no file of the archive' in done.stderr


def test_names_that_differ_only_in_case_are_refused(tmp_path):
    write_tar(tmp_path / "m.tar", {"net.pdmodel": PROGRAM, "net.pdiparams": WEIGHTS, "NET.pdiparams": WEIGHTS[::-1]})
    done = run(*COMMAND, "convert", "m.tar", folder=tmp_path)
    assert done.returncode == 1
    assert 'holds "NET.pdiparams" and another name that this system takes for the same' in done.stderr


def test_variables_that_no_file_can_be_named_after(tmp_path):
    names = sorted(set(re.findall(rb"(?:batch_norm2d|conv2d|linear)_0\.[bw]_\d", PROGRAM)))
    # A record opens with two versions, no LoD, the size of its description, and its dtype.
    records = re.split(rb"(?=\0{16}[^\0]\0{3}\x08\x05)", WEIGHTS)[1:]
    program = PROGRAM
    files = {}
    odd = {b"conv2d_0.w_0": b"conv2d|0:w?0", b"linear_0.b_0": b"lpt1.linear0", b"linear_0.w_0": b"linear\\..\\w."}
    for name, record in zip(names, records, strict=True):
        program = program.replace(name, odd.get(name, name))
        files[odd.get(name, name).decode()] = record
    write_tar(tmp_path / "m.tar", {"__model__": program, **files})
    assert_converts_as_on_linux(tmp_path, "m.tar")
    assert (tmp_path / "got" / "model.pdiparams").stat().st_size == len(WEIGHTS)


def test_a_console_shows_chinese(tmp_path):
    lay_model(tmp_path / "模型")
    ours, theirs = pty.openpty()
    process = subprocess.Popen([*COMMAND, "convert", "模型"], cwd=tmp_path, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    shown = b""
    # Linux reports the end of a terminal as an error.
    with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    assert process.wait() == 0
    assert "模型/inference.json" in shown.decode()
