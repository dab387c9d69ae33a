"""Translations in a temporary folder, since every loader of Paddle 3 takes a path."""

from __future__ import annotations

import glob
import multiprocessing.util
import os
import re
import shutil
from pathlib import Path

from ._api import Options, translate_model_silently, warn
from ._finding import LegacyModel
from ._platform import link_or_copy, make_folder_for_paddle
from ._results import Translation

# How a warning names the call that cures a fault of the predictor.
_SWITCH = re.compile(r'config\.(?:disable_mkldnn\(\)|delete_pass\("(\w+)"\))')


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
    """A PIR model at `prefix`. Its folder goes when it is closed, or when the process that made it ends."""

    def __init__(self, model: LegacyModel, options: Options) -> None:
        self._options = options
        translation = translate_model_silently(model.program, model.weights, False, options)
        self.returns_an_input = not set(translation.inputs).isdisjoint(translation.outputs)
        self._diagnostics = list(translation.diagnostics)
        switches = [name for said in translation.diagnostics for name in _SWITCH.findall(said.message)]
        self.needs_onednn_off = "" in switches
        self.harmful_passes = sorted(set(filter(None, switches)))
        folder = make_folder_for_paddle()
        # Unlike atexit, this runs in a worker of multiprocessing too, and does not run in a fork of its owner.
        self.close = multiprocessing.util.Finalize(None, shutil.rmtree, (folder, True), exitpriority=0)
        self.prefix = os.path.join(folder, "model")
        self._write(translation, "")

    def warn(self) -> None:
        """Issues each warning once, except those that a switch of the predictor answers."""
        pending, self._diagnostics = self._diagnostics, []
        warn(said for said in pending if not _SWITCH.search(said.message))

    def _write(self, translation: Translation, suffix: str) -> None:
        Path(f"{self.prefix}{suffix}.json").write_bytes(translation.program)
        if not translation.has_weights:
            return
        weights_path = Path(f"{self.prefix}{suffix}.pdiparams")
        unchanged = _unchanged_weights_file(translation)
        if unchanged:
            link_or_copy(os.path.realpath(unchanged), weights_path)
        else:
            with weights_path.open("wb") as file:
                translation.write_weights(file)

    def add_further_methods(self, prefix: str) -> None:
        for program in glob.glob(f"{glob.escape(prefix)}.*.pdmodel"):
            translation = translate_model_silently(program, None, False, self._options)
            self._diagnostics += translation.diagnostics
            self._write(translation, program[len(prefix) : -len(".pdmodel")])
