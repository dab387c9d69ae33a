"""Each download holds the bytes that the command writes."""

import shutil
import tarfile

import pytest
import samples
from folders import OTHER_PROGRAM, lay_model, pack
from jobs import convert
from visitor import digests_in, messages_of, run_in_shell

RUNTIMES = ["openvino", "lite", "onnx"]


@pytest.mark.parametrize("way", ["pick", "drop"])
def test_a_legacy_folder(visitor, tmp_path, way):
    folder = lay_model(tmp_path / "net")
    (folder / "labels.txt").write_text("cat\n")
    getattr(visitor, way)(folder)
    facts = visitor.text("#facts")
    for fact in ["Legacy, written by Paddle 2.6.2", "image  f32[?,3,8,8]", "f32[?,5]", "1.8 KB in 8", "1 batch_norm"]:
        assert fact in facts
    assert visitor.status("paddle3") == "✓ Converts for 3.0, 3.1, 3.2, 3.3"
    assert visitor.status("paddle2") == "The model has this format already"
    assert [visitor.status(runtime) for runtime in RUNTIMES] == ["✓ Converts"] * 3
    names = ["inference.json", "inference.pdiparams", "labels.txt"]
    assert visitor.download_like_the_command(tmp_path) == [f"net-paddle3/{name}" for name in names]


@pytest.mark.parametrize("way", ["pick", "drop"])
def test_loose_files_for_one_release(visitor, tmp_path, way):
    getattr(visitor, way)(*lay_model(tmp_path / "model").iterdir())
    visitor.field("paddle3", "--target").select_option("3.2")
    assert visitor.status("paddle3") == "✓ Converts for 3.2"
    visitor.download_like_the_command(tmp_path)
    assert visitor.text("#command") == "pirbridge convert model -o model-paddle3/ --target 3.2"


def test_a_json_for_openvino_and_then_for_each_other_place(visitor, tmp_path):
    assert convert(tmp_path, lay_model(tmp_path / "old"), "-o", "new/", "--target", "3.3").returncode == 0
    visitor.pick(tmp_path / "new")
    assert "PIR, written for Paddle 3.3" in visitor.text("#facts")
    visitor.choose("openvino")
    files = visitor.download_like_the_command(tmp_path)
    assert files == ["new-openvino/inference.pdiparams", "new-openvino/inference.pdmodel"]
    for destination in ["lite", "onnx", "paddle2", "paddle3", "paddlex"]:
        visitor.choose(destination)
        assert visitor.page.locator("#result-step").is_hidden()
        assert f"new-{destination}/inference.pdiparams" in visitor.download_like_the_command(tmp_path)


@pytest.mark.parametrize("extension", ["zip", "tar", "tar.gz", "tar.xz", "tar.bz2"])
def test_an_archive(visitor, tmp_path, extension):
    folder = lay_model(tmp_path / "source" / "模型 1")
    (folder / "说明.txt").write_text("notes")
    visitor.drop(pack(tmp_path / f"net.{extension}", folder))
    assert f"net.{extension}/模型 1/inference.pdmodel" in visitor.text("#facts")
    assert "net-paddle3/说明.txt" in visitor.download_like_the_command(tmp_path)


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE])
def test_a_link_in_an_archive_in_an_archive(visitor, tmp_path, kind):
    folder = lay_model(tmp_path / "source")
    (tmp_path / "outer").mkdir()
    with tarfile.open(tmp_path / "outer" / "inner.tar", "w") as archive:
        archive.add(folder / "inference.pdmodel", "net/inference.pdmodel")
        archive.add(folder / "inference.pdiparams", "blob")
        link = tarfile.TarInfo("net/inference.pdiparams")
        link.type = kind
        link.linkname = "../blob" if kind == tarfile.SYMTYPE else "blob"
        archive.addfile(link)
    visitor.pick(pack(tmp_path / "net.zip", tmp_path / "outer"))
    assert "net-paddle3/inference.pdiparams" in visitor.download_like_the_command(tmp_path)


def test_an_archive_with_names_in_a_chinese_code_page(visitor, tmp_path):
    folder = lay_model(tmp_path / "source")
    with tarfile.open(tmp_path / "net.tar", "w", format=tarfile.GNU_FORMAT, encoding="gbk") as archive:
        archive.add(folder, "模型")
        for name in ("说明", "标签"):
            archive.addfile(tarfile.TarInfo(f"模型/{name}.doc"))
    visitor.pick(tmp_path / "net.tar")
    assert len(visitor.download_like_the_command(tmp_path)) == 2


def test_a_folder_of_several_models_asks_which(visitor, tmp_path):
    lay_model(tmp_path / "zoo" / "a")
    pack(tmp_path / "zoo" / "b.tar", lay_model(tmp_path / "b", program=OTHER_PROGRAM))
    visitor.pick(tmp_path / "zoo")
    assert visitor.page.locator("#choice option").all_text_contents() == ["zoo/a", "zoo/b.tar"]
    assert "relu" in visitor.text("#facts")
    visitor.page.select_option("#choice select", "zoo/b.tar")
    assert "tanh" in visitor.text("#facts")
    assert "b-paddle3/inference.json" in visitor.download_like_the_command(tmp_path)


def test_a_folder_with_both_formats_says_which_is_converted(visitor, tmp_path):
    lay_model(tmp_path / "net")
    assert convert(tmp_path, lay_model(tmp_path / "old", program=OTHER_PROGRAM), "-o", "net/other").returncode == 0
    visitor.pick(tmp_path / "net")
    assert visitor.page.locator("#choice").is_hidden()
    assert "net/inference.pdmodel" in visitor.text("#facts")
    assert visitor.messages("#paddle3") == []
    assert "This converts net/other.json" in visitor.text("#openvino")


def test_warnings_are_shown_before_and_after_the_download(visitor, tmp_path):
    visitor.pick(lay_model(tmp_path / "net") / "inference.pdmodel")
    shutil.copy(tmp_path / "net" / "inference.pdmodel", tmp_path)
    assert visitor.status("onnx").endswith("with 1 warning")
    (warning,) = visitor.messages("#paddle3")
    assert warning.startswith("warning: ") and "weights" in warning
    assert visitor.download_like_the_command(tmp_path) == ["inference-paddle3/inference.json"]
    assert visitor.page.locator("#result .warning").inner_text() == warning


def test_a_kit_asks_for_what_it_needs_and_no_more(visitor, tmp_path):
    visitor.pick(samples.lay_program(tmp_path / "rec", samples.text_recognizer()))
    assert visitor.page.locator("#destinations input[type=file]:visible").count() == 0
    assert visitor.status("paddleocr") == "? Needs more from you"
    visitor.choose("paddleocr")
    assert visitor.page.locator("#paddleocr [data-flag]").count() == 1
    dictionary = tmp_path / "my keys.txt"
    for characters, status in [("一二三四五六", "? Needs more from you"), ("一二三", "✓ Converts")]:
        dictionary.write_bytes("\r\n".join(characters).encode("utf-8-sig"))
        visitor.field("paddleocr", "--dictionary").set_input_files([])
        visitor.field("paddleocr", "--dictionary").set_input_files(dictionary)
        assert visitor.status("paddleocr") == status
    assert "rec-paddleocr/inference.yml" in visitor.download_like_the_command(tmp_path)
    assert visitor.text("#command").endswith('--kit paddleocr --dictionary "my keys.txt"')


def test_a_role_and_labels_can_be_given_and_taken_back(visitor, tmp_path):
    visitor.pick(lay_model(tmp_path / "net"))
    visitor.choose("paddleocr")
    visitor.field("paddleocr", "--role").select_option("classifier")
    unlabelled = digests_in(visitor.download())
    (tmp_path / "-labels.txt").write_text("a\nb\nc\nd\ne\n")
    visitor.field("paddleocr", "--labels").set_input_files(tmp_path / "-labels.txt")
    visitor.download_like_the_command(tmp_path)
    assert digests_in(visitor.download()) != unlabelled
    visitor.page.get_by_role("button", name="Remove").click()
    assert digests_in(visitor.download()) == unlabelled


def test_a_refused_model_gets_the_reasons_of_the_command(visitor, tmp_path):
    visitor.pick(samples.lay_refused(tmp_path / "net"))
    for destination, flags in [("paddle3", ""), ("openvino", "--for openvino"), ("paddlex", "--kit paddlex")]:
        done = run_in_shell(f"pirbridge convert net -o new/ {flags}", tmp_path)
        assert (done.returncode, visitor.status(destination)) == (1, "✗ Not possible")
        assert visitor.messages(f"#{destination}") == [line for line in messages_of(done) if line.startswith("error")]
        assert "zelu" in visitor.text(f"#{destination}")
    visitor.choose("paddle3")
    assert visitor.page.locator("#convert").is_disabled()
    visitor.page.click("#convert", force=True)
    assert visitor.page.locator("#result-step").is_hidden()
