"""Nothing leaves the page, and no name is ever more than text."""

import ast

import pytest
import samples
from browsing import SITE
from folders import lay_model
from visitor import Visitor, digest_of, digests_in

FETCH = "(url) => fetch(url).then(() => 'sent', () => 'blocked')"


def test_the_policy_blocks_requests_of_the_page_and_of_its_worker(server, browser, tmp_path):
    with browser.new_page() as page:
        visitor = Visitor(page, server.url)
        visitor.pick(lay_model(tmp_path / "net"))
        server.requests.clear()
        outcomes = [place.evaluate(FETCH, f"{server.url}licenses.txt") for place in (page, page.workers[-1])]
        assert (outcomes, server.requests) == (["blocked", "blocked"], [])


def test_the_page_works_from_the_disk(browser, tmp_path):
    with browser.new_page() as page:
        visitor = Visitor(page, (SITE / "index.html").as_uri())
        visitor.pick(lay_model(tmp_path / "net"))
        visitor.download_like_the_command(tmp_path)
        assert visitor.faults == []


def test_markup_in_a_model_is_shown_as_text(visitor, tmp_path):
    program = samples.one_op("<i>op</i>\u202e", input_name="<img src=x onerror=alert(1)>")
    visitor.pick(samples.lay_program(tmp_path / "<u>net", program))
    facts = visitor.text("#facts")
    assert "<u>net/" in facts and "<img src=x onerror=alert(1)>" in facts and r'"<i>op</i>\u202e"' in facts
    assert "<i>op</i>" in visitor.text("#paddle3")
    assert visitor.page.locator("main img, main i, main u").count() == 0


@pytest.mark.parametrize("name", ['it\'s $(touch x) "a" `b` $& \\n', "-o", "__proto__", "我的 模型 (1)"])
def test_a_name_stays_text_in_the_command_and_in_python(visitor, tmp_path, name):
    visitor.drop(lay_model(tmp_path / name, prefix=name))
    program, weights = visitor.download_like_the_command(tmp_path)
    lines = ast.parse(visitor.text("#loading-lines"))
    assert [node.value for node in ast.walk(lines) if isinstance(node, ast.Constant)] == [program, weights]


def test_the_archive_of_the_page_holds_the_same_files():
    (archive,) = SITE.parent.glob("pirbridge-*-web.zip")
    assert digests_in(archive) == {path.name: digest_of(path.open("rb")) for path in SITE.iterdir()}
    assert archive.name in (SITE.parent / "SHA256SUMS").read_text()
    assert "libarchive/COPYING" in (SITE / "licenses.txt").read_text()
