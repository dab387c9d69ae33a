"""Archives, and the links in them. These tests need no Paddle."""

import os
import stat
import tarfile
import zipfile

import pytest
from folders import PROGRAM, RETRAINED, WEIGHTS, files_below, lay_model, pack
from jobs import convert

KINDS = ["zip", "tar.gz", "tar.xz", "tar.bz2"]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_converts_beside_itself(tmp_path, kind, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    model = lay_model(tmp_path / "source/文字 识别", "模型")
    (model / "标签.txt").write_text("cat\n")
    pack(tmp_path / f"net.v2.{kind}", model)
    done = convert(tmp_path, f"net.v2.{kind}")
    assert (done.returncode, done.stderr) == (0, "")
    assert files_below(tmp_path / "net.v2") == ["标签.txt", "模型.json", "模型.pdiparams"]
    assert (tmp_path / "net.v2/模型.pdiparams").read_bytes() == WEIGHTS


@pytest.mark.parametrize("folder", [b"net\\", "文字/".encode("gbk"), "文字\\".encode("gbk")])
def test_a_zip_from_windows_converts(tmp_path, folder):
    placeholder = "x" * len(folder)
    with zipfile.ZipFile(tmp_path / "net.zip", "w") as packed:
        packed.writestr(placeholder + "inference.pdmodel", PROGRAM)
        packed.writestr(placeholder + "inference.pdiparams", WEIGHTS)
    named = (tmp_path / "net.zip").read_bytes().replace(f"{placeholder}inference".encode(), folder + b"inference")
    (tmp_path / "net.zip").write_bytes(named)
    assert convert(tmp_path, "net.zip").returncode == 0
    assert files_below(tmp_path / "net") == ["inference.json", "inference.pdiparams"]


@pytest.mark.parametrize("kind", KINDS)
def test_no_damage_gives_other_weights(tmp_path, kind):
    archive = pack(tmp_path / f"net.{kind}", lay_model(tmp_path / "source"))
    whole = archive.read_bytes()
    places = [*range(8, len(whole), len(whole) // 25), *range(len(whole) - 12, len(whole))]
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places]
    refusals = 0
    for damaged in flipped:
        archive.write_bytes(damaged)
        done = convert(tmp_path, archive.name)
        refusals += done.returncode
        assert done.returncode == 1 or (tmp_path / "net/inference.pdiparams").read_bytes() == WEIGHTS
    assert refusals > len(flipped) // 2
    archive.write_bytes(whole[:-8])
    assert "cut short" in convert(tmp_path, archive.name).stderr


def test_a_stored_zip_with_one_wrong_bit_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "net.zip", "w") as packed:
        packed.writestr("inference.pdmodel", PROGRAM)
        packed.writestr("inference.pdiparams", WEIGHTS)
    (tmp_path / "net.zip").write_bytes((tmp_path / "net.zip").read_bytes().replace(WEIGHTS, RETRAINED))
    assert 'cannot unpack "net.zip", at or after "inference.pdiparams"' in convert(tmp_path, "net.zip").stderr


@pytest.mark.parametrize(("content", "said"), [(b"", "empty"), (b"<html>404</html>", "a web page")])
def test_a_failed_download_is_told_for_what_it_is(tmp_path, content, said):
    (tmp_path / "net.tar").write_bytes(content)
    assert f'"./net.tar" is no archive: it is {said}' in convert(tmp_path, ".", "--recursive").stderr


def lay_epochs(folder):
    """A model whose own weights are yet to be linked, beside those of another epoch."""
    lay_model(folder, weights=None)
    (folder / "epoch1").write_bytes(RETRAINED)
    (folder / "store").mkdir()
    (folder / "store/best").write_bytes(WEIGHTS)
    return folder / "inference.pdiparams"


@pytest.mark.parametrize("way", ["hard", "symbolic", "chain", "through a folder"])
def test_a_link_leads_to_the_right_weights(tmp_path, way):
    weights = lay_epochs(tmp_path / "m")
    if way == "hard":
        # tar stores the name that comes later as the link.
        os.link(tmp_path / "m/store/best", weights)
        (tmp_path / "m/store").rename(tmp_path / "m/a store")
    else:
        (tmp_path / "m/newest").symlink_to("store")
        (tmp_path / "m/store/z").symlink_to("../store/best")
        weights.symlink_to({"symbolic": "store/best", "chain": "store/z", "through a folder": "newest/best"}[way])
    pack(tmp_path / "net.tar", tmp_path / "m")
    assert convert(tmp_path, "net.tar").returncode == 0
    assert (tmp_path / "net/inference.pdiparams").read_bytes() == WEIGHTS


def test_a_link_in_a_zip_is_followed(tmp_path):
    link = zipfile.ZipInfo("inference.pdiparams")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(tmp_path / "net.zip", "w") as packed:
        packed.writestr("inference.pdmodel", PROGRAM)
        packed.writestr(link, "store/best")
        packed.writestr("store/best", WEIGHTS)
    assert convert(tmp_path, "net.zip").returncode == 0
    assert (tmp_path / "net/inference.pdiparams").read_bytes() == WEIGHTS


@pytest.mark.parametrize("target", ["gone", "inference.pdiparams", "{outside}", "../../../../../../../..{outside}"])
def test_a_link_that_leads_to_no_file_of_the_archive_is_named(tmp_path, target):
    (tmp_path / "outside").write_bytes(WEIGHTS)
    target = target.format(outside=tmp_path / "outside")
    lay_epochs(tmp_path / "m").symlink_to(target)
    pack(tmp_path / "net.tar", tmp_path / "m")
    done = convert(tmp_path, "net.tar")
    assert done.returncode == 1
    assert f'"net.tar/m/inference.pdiparams" is a dangling link: "{target}" is not there' in done.stderr


def test_a_hard_link_without_its_file_is_named(tmp_path):
    lay_epochs(tmp_path / "m")
    link = tarfile.TarInfo("m/inference.pdiparams")
    link.type, link.linkname = tarfile.LNKTYPE, "m/gone"
    with tarfile.open(pack(tmp_path / "net.tar", tmp_path / "m"), "a") as packed:
        packed.addfile(link)
    assert 'is a dangling link: "m/gone" is not there' in convert(tmp_path, "net.tar").stderr


@pytest.mark.parametrize(("name", "code"), [("inference.pdiparams", 1), ("inference.pdmodel", 1), ("labels.txt", 0)])
def test_a_dangling_link_in_a_folder_is_named(tmp_path, name, code):
    link = lay_model(tmp_path / "m") / name
    link.unlink(missing_ok=True)
    link.symlink_to("gone")
    done = convert(tmp_path, "m")
    assert done.returncode == code
    assert f'"m/{name}" is a dangling link' in done.stderr


def test_an_archive_in_an_archive_is_opened_up_to_a_limit(tmp_path):
    inner = lay_model(tmp_path / "model")
    for depth in range(1, 5):
        (tmp_path / str(depth)).mkdir()
        pack(tmp_path / f"{depth}/net.zip", inner)
        inner = tmp_path / str(depth)
    assert convert(tmp_path, "3/net.zip", "-o", "out/").returncode == 0
    assert "lies in 3 other archives" in convert(tmp_path, "4/net.zip").stderr
