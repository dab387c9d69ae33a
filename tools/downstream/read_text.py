#!/usr/bin/env python3
"""Converts three OCR models with --kit paddleocr, and reads a rendered page with them in the real paddleocr."""

import argparse
import sys
import tempfile
from pathlib import Path

from launch import Failure, enter, pirbridge, python_with_tools

LINES = ["Translate", "Paddle2026", "Inverted"]
FONT_SIZE = 40
PITCH = 90


def render(lines: list[str], font: str, path: Path) -> None:
    """The last line is upside down, so only a working classifier gets it read."""
    from PIL import Image, ImageDraw, ImageFont

    face = ImageFont.truetype(font, FONT_SIZE) if font else ImageFont.load_default(FONT_SIZE)
    width = int(max(face.getlength(line) for line in lines)) + 2 * PITCH
    page = Image.new("RGB", (width, PITCH * (len(lines) + 1)), "white")
    for index, line in enumerate(lines):
        strip = Image.new("RGB", (width, PITCH), "white")
        ImageDraw.Draw(strip).text((width / 2, PITCH / 2), line, "black", face, anchor="mm")
        page.paste(strip.rotate(180) if index == len(lines) - 1 else strip, (0, PITCH * index + PITCH // 2))
    page.save(path)


def read(folder: Path, onednn: bool) -> list[str]:
    from paddleocr import PaddleOCR

    reader = PaddleOCR(
        text_detection_model_dir=str(folder / "detector"),
        text_det_limit_side_len=960,
        text_det_limit_type="max",
        textline_orientation_model_dir=str(folder / "classifier"),
        text_recognition_model_dir=str(folder / "recogniser"),
        use_doc_orientation_classify=False,
        use_doc_unwarping=False,
        use_textline_orientation=True,
        textline_orientation_batch_size=1,
        enable_mkldnn=onednn,
        cpu_threads=1,
    )
    (page,) = reader.predict(str(folder / "page.png"))
    return list(page["rec_texts"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for model in ("detector", "classifier", "recogniser"):
        parser.add_argument(model, help="whatever `pirbridge convert` takes")
    parser.add_argument("dictionary", help="the recogniser's characters, one a line")
    parser.add_argument("--line", action="append", help=f"may be repeated (default: {', '.join(LINES)})")
    parser.add_argument("--font", default="", metavar="FILE", help="for letters that are not Latin")
    parser.add_argument("--onednn", action="store_true", help="leave oneDNN on, as paddleocr does by default")
    arguments = parser.parse_args()
    enter(python_with_tools())

    lines = arguments.line or LINES
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        flags = {"detector": [], "classifier": [], "recogniser": ["--dictionary", arguments.dictionary]}
        for model, more in flags.items():
            pirbridge("convert", getattr(arguments, model), "-o", folder / model, "--kit", "paddleocr", *more)
        render(lines, arguments.font, folder / "page.png")
        found = read(folder, arguments.onednn)
    print(f"drawn: {lines}\nread:  {found}")
    return 0 if found == lines else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Failure as failure:
        sys.exit(str(failure))
