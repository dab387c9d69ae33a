"""Translations in a temporary folder, since every loader of Paddle 3 takes a path."""

from __future__ import annotations

import glob
import os
import tempfile
from pathlib import Path

from ._api import Options, translate_model
from ._results import Translation


def is_legacy_program(path: str) -> bool:
    """Whether there is a file that opens as a ProgramDesc does, with the tag of its first block."""
    if not os.path.isfile(path) or path.endswith(".json"):
        return False
    with open(path, "rb") as file:
        return file.read(1) == b"\x0a"


def _unchanged_weights_file(translation: Translation) -> str | None:
    """The file that already is what the translation would write, if there is one."""
    pieces = [piece for weight in translation.weights for piece in weight.pieces]
    path = pieces[0].path
    end = 0
    for piece in pieces:
        if (piece.kind, piece.path, piece.offset) != ("range", path, end):
            return None
        end += piece.size
    return path if path and os.path.getsize(path) == end else None


class StagedModel:
    """A PIR model at `prefix`. Its folder goes when it is closed or collected."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._folder = tempfile.TemporaryDirectory(prefix="pirbridge-")
        self.prefix = os.path.join(self._folder.name, "model")

    def close(self) -> None:
        self._folder.cleanup()

    def add(self, program: str, weights: str | None, suffix: str = "") -> None:
        translation = translate_model(program, weights=weights, **self._options)
        Path(f"{self.prefix}{suffix}.json").write_bytes(translation.program)
        if not translation.has_weights:
            return
        weights_path = Path(f"{self.prefix}{suffix}.pdiparams")
        unchanged = _unchanged_weights_file(translation)
        if unchanged:
            weights_path.symlink_to(os.path.abspath(unchanged))
        else:
            with weights_path.open("wb") as file:
                translation.write_weights(file)

    def add_further_methods(self, prefix: str) -> None:
        for program in glob.glob(f"{glob.escape(prefix)}.*.pdmodel"):
            self.add(program, None, program[len(prefix) : -len(".pdmodel")])
