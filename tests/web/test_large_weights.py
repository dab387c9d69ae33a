"""A gigabyte of weights."""

import shutil

import pytest
import samples
from folders import pack
from playwright.sync_api import expect


@pytest.fixture
def scratch(tmp_path):
    yield tmp_path
    shutil.rmtree(tmp_path)


@pytest.mark.parametrize("is_packed", [False, True], ids=["folder", "archive"])
def test_the_memory_of_the_module_does_not_grow(visitor, scratch, is_packed):
    folder = samples.lay_large(scratch / "large", 1024)
    visitor.watch_workers()
    visitor.pick(pack(scratch / "large.tar", folder) if is_packed else folder)
    assert "1.1 GB" in visitor.text("#facts")
    visitor.download_like_the_command(scratch)
    heard = visitor.heard()
    assert 0 < max(heard["moduleBytes"]) < 40 << 20
    # The archive is read once, for all the checks and the conversion. So is the result.
    assert heard["progress"].count(1) == (2 if is_packed else 1)
    assert len(heard["progress"]) > 100


def test_reading_and_converting_can_be_cancelled(visitor, scratch):
    folder = samples.lay_large(scratch / "large", 256)
    page = visitor.page
    # In the page's own time, so that the work cannot end first.
    cancel_at_first_progress = """void new MutationObserver((_, observer) => {
      if (progress.value > 0) { observer.disconnect(); cancel.click(); }
    }).observe(progress, { attributes: true })"""

    page.evaluate(cancel_at_first_progress)
    visitor.pick(pack(scratch / "large.tar", folder))
    assert visitor.text("#announcement") == "Cancelled."
    assert page.locator("#destination-step").is_hidden()

    visitor.pick(folder)
    visitor.choose("onnx")
    page.evaluate(cancel_at_first_progress)
    page.click("#convert")
    expect(page.locator("#announcement")).to_have_text("Cancelled.")
    assert page.locator("#result-step").is_hidden()
    assert "large-onnx/inference.json" in visitor.download_like_the_command(scratch)
