"""Bad input gets the command's message, and the next model converts."""

import pytest
from folders import PROGRAM, WEIGHTS, lay_model, pack
from visitor import messages_of, run_in_shell


@pytest.fixture(autouse=True)
def the_page_stays_usable(visitor, tmp_path):
    yield
    visitor.pick(lay_model(tmp_path / "good"))
    assert visitor.text("#model-messages") + visitor.text("#failure") == ""
    visitor.download_like_the_command(tmp_path)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("inference.pdmodel", PROGRAM[:1500], "byte"),
        ("inference.json", b'{"base_code":{"magic":"pir","version":1},"program":{"reg', "byte"),
        ("inference.pdmodel", b"", "empty"),
        ("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(64), "image"),
        ("net.zip", b"PK\3\4" + bytes(64), "cut short"),
    ],
    ids=["program", "json", "empty", "image", "zip"],
)
def test_a_damaged_file(visitor, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    visitor.pick(tmp_path / name)
    (message,) = visitor.messages("#model-messages")
    assert cause in message
    assert [message] == messages_of(run_in_shell(f"pirbridge convert {name} -o new/", tmp_path))
    assert visitor.page.locator("#destination-step").is_hidden()


def test_weights_that_are_cut_short(visitor, tmp_path):
    visitor.pick(lay_model(tmp_path / "net", weights=WEIGHTS[:-10]))
    assert "cut short" in visitor.text("#paddle3")
    assert visitor.messages("#paddle3") == messages_of(run_in_shell("pirbridge convert net -o new/", tmp_path))


def test_an_archive_with_a_wrong_checksum(visitor, tmp_path):
    archive = pack(tmp_path / "net.tar.gz", lay_model(tmp_path / "source"))
    archive.write_bytes(archive.read_bytes()[:-8] + bytes(8))
    visitor.pick(archive)
    assert "damaged" in visitor.text("#model-messages")
    assert visitor.page.locator("#destination-step").is_hidden()


def test_weights_that_change_after_they_were_chosen(visitor, tmp_path):
    folder = lay_model(tmp_path / "net")
    visitor.pick(folder)
    (folder / "inference.pdiparams").write_bytes(WEIGHTS[:-4] + bytes(4))
    visitor.page.click("#convert")
    assert "may have changed since you chose it" in visitor.text("main")
    assert visitor.page.locator("#download").count() == 0


def test_two_files_of_one_name(visitor, tmp_path):
    visitor.pick(*(lay_model(tmp_path / name) / "inference.pdmodel" for name in "ab"))
    assert 'Two of the files have the name "inference.pdmodel"' in visitor.text("#failure")


def test_an_empty_folder(visitor, tmp_path):
    (tmp_path / "empty").mkdir()
    visitor.drop(tmp_path / "empty")
    assert "no files" in visitor.text("#failure")


def test_more_files_than_the_limit(visitor, tmp_path_factory):
    folder = tmp_path_factory.mktemp("many")
    for index in range(20_001):
        (folder / str(index)).touch()
    visitor.pick(folder)
    assert "more than 20000 files" in visitor.text("#failure")
