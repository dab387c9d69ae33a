"""The page works by keyboard, in Chinese, and at a phone's width."""

import re

import samples
from folders import lay_model, pack
from visitor import digests_in


def tab_to(page, selector):
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"the Tab key does not reach {selector}")


def test_the_keyboard_alone_gets_a_download(visitor, tmp_path):
    page = visitor.page
    with page.expect_file_chooser() as chooser:
        tab_to(page, "#pick-files")
        page.keyboard.press("Enter")
    chooser.value.set_files(pack(tmp_path / "net.zip", lay_model(tmp_path / "source")))
    visitor.wait()
    tab_to(page, "#paddle3 input")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    tab_to(page, "#convert")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert "net-openvino/inference.pdmodel" in digests_in(started.value.path())
    tab_to(page, "#download")


def test_chinese_covers_every_step_and_keeps_the_choices(visitor, tmp_path):
    visitor.pick(lay_model(tmp_path / "net"))
    visitor.choose("paddlex")
    visitor.download()
    visitor.page.click("#language")
    assert visitor.page.get_attribute("html", "lang") == "zh-CN"
    own_words = visitor.page.locator("main :is(h2, h3, button, dt, .status, .question span, a), header p")
    assert [text for text in own_words.all_text_contents() if not re.search("[一-龥]", text)] == []
    assert "net-paddlex/inference.yml" in visitor.download_like_the_command(tmp_path)


def test_nothing_is_wider_than_a_phone(visitor, tmp_path):
    visitor.page.set_viewport_size({"width": 320, "height": 600})
    lay_model(tmp_path / "zoo" / ("a" * 90))
    samples.lay_program(tmp_path / "zoo" / "b", samples.one_op("relu"))
    visitor.pick(tmp_path / "zoo")
    visitor.choose("paddlex")
    visitor.download()
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 320
