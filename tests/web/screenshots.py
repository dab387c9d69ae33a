"""FOLDER: writes a picture of each state of the page, in both languages and at two widths. One is docs/web.png."""

import sys
import tempfile
from pathlib import Path

import browsing

# isort: split
import samples
from folders import lay_model, pack
from visitor import Visitor


def states(visitor, models):
    """Gives the name of each state when the page is in it."""
    yield "start"
    visitor.pick(models / "classifier")
    yield "choices"
    visitor.choose("openvino")
    visitor.download()
    yield "result"
    visitor.choose("paddlex")
    visitor.download()
    yield "warning"
    visitor.pick(models / "zoo")
    yield "refused"
    visitor.pick(models / "recogniser")
    visitor.choose("paddleocr")
    yield "question"
    visitor.pick(models / "damaged")
    yield "damaged"
    visitor.start_picking(models / "large.tar")
    visitor.page.wait_for_selector("#progress[value]")
    yield "busy"


def lay_models(folder):
    lay_model(folder / "classifier")
    lay_model(folder / "damaged", program=samples.one_op("relu")[:-9])
    samples.lay_program(folder / "recogniser", samples.text_recognizer())
    samples.lay_refused(folder / "zoo" / "custom")
    lay_model(folder / "zoo" / "plain")
    pack(folder / "large.tar", samples.lay_large(folder / "large", 256))


def main():
    with tempfile.TemporaryDirectory() as name, browsing.serving() as server, browsing.chromium(name) as browser:
        lay_models(Path(name, "models"))
        for language, width, colours in [("en", 860, "light"), ("zh", 360, "dark")]:
            page = browser.new_page()
            page.set_viewport_size({"width": width, "height": 600})
            page.emulate_media(color_scheme=colours)
            visitor = Visitor(page, server.url)
            if language == "zh":
                page.click("#language")
            for state in states(visitor, Path(name, "models")):
                page.screenshot(path=Path(sys.argv[1], f"{language}-{state}.png"), full_page=True)


if __name__ == "__main__":
    main()
