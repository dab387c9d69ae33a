"""translate(), translate_model() and convert()."""

from __future__ import annotations

import ctypes
import os
import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, TypedDict, Union

from . import _native
from ._native import Handle, encoded, library
from ._results import Conversion, Diagnostic, Translation, TranslationWarning, checked_diagnostics

if TYPE_CHECKING:
    from typing_extensions import Unpack

AnyPath = Union[str, "os.PathLike[str]"]


class Options(TypedDict, total=False):
    """The keyword arguments of every call. Each means what the command's flag of that name does."""

    to: Literal["pir", "legacy"]
    target: str
    fetch: Sequence[str]
    inference: bool
    feed: Sequence[str]
    strict: bool
    for_onnx: bool
    fold_shapes: bool
    rules: Sequence[AnyPath]


def _strings(values: Sequence[AnyPath]) -> _native.Strings:
    # A lone string is a sequence too, and nobody means its characters.
    items = [encoded(values)] if isinstance(values, (str, os.PathLike)) else [encoded(value) for value in values]
    return _native.Strings((ctypes.c_char_p * len(items))(*items), len(items))


def _native_options(options: Options, weights: AnyPath | None, name_map: bool = False) -> _native.Options:
    unknown = options.keys() - Options.__annotations__.keys()
    if unknown:
        raise TypeError(f"unknown options: {', '.join(sorted(unknown))}")
    if options.get("to", "pir") not in ("pir", "legacy"):
        raise ValueError('`to` is "pir" or "legacy"')
    return _native.Options(
        target=encoded(options.get("target", "")),
        weights=encoded(weights or ""),
        fetches=_strings(options.get("fetch", ())),
        feeds=_strings(options.get("feed", ())),
        rule_files=_strings(options.get("rules", ())),
        to_legacy=options.get("to") == "legacy",
        inference=options.get("inference", False),
        strict=options.get("strict", False),
        for_onnx=options.get("for_onnx", False),
        fold_shapes=options.get("fold_shapes", False),
        name_map=name_map,
    )


def _warn(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        if diagnostic.severity == "warning":
            warnings.warn(TranslationWarning(diagnostic), stacklevel=3)


def translate(
    program: bytes, *, weights: bytes | AnyPath | None = None, name_map: bool = False, **options: Unpack[Options]
) -> Translation:
    """Translates the bytes of a program file. `weights` is the bytes of its combined weights file, or a path."""
    if not isinstance(program, bytes):
        raise TypeError("translate() takes a program's bytes; translate_model() takes a path")
    given, path = (weights, None) if isinstance(weights, bytes) else (None, weights)
    native = _native_options(options, path, name_map)
    handle = Handle(library.pirbridge_translate(program, len(program), given, len(given or b""), native))
    translation = Translation(handle, given)
    _warn(translation.diagnostics)
    return translation


def translate_model(
    model: AnyPath, *, weights: AnyPath | None = None, name_map: bool = False, **options: Unpack[Options]
) -> Translation:
    """Translates the model at a program file, a prefix or a folder, and writes nothing."""
    native = _native_options(options, weights, name_map)
    translation = Translation(Handle(library.pirbridge_translate_model(encoded(model), native)))
    _warn(translation.diagnostics)
    return translation


def convert(
    model: AnyPath,
    output: AnyPath | None = None,
    *,
    weights: AnyPath | None = None,
    name_map: AnyPath | None = None,
    kit: Literal["paddleocr", "paddlex"] | None = None,
    role: str | None = None,
    dictionary: AnyPath | None = None,
    labels: AnyPath | None = None,
    image_size: str | None = None,
    force: bool = False,
    recursive: bool = False,
    **options: Unpack[Options],
) -> Conversion:
    """Does what `pirbridge convert` does. `output` is a prefix or a folder (default: beside the model)."""
    native = _native_options(options, weights)
    native.kit = encoded(kit or "")
    native.role = encoded(role or "")
    native.dictionary = encoded(dictionary or "")
    native.labels = encoded(labels or "")
    native.image_size = encoded(image_size or "")
    manner = (_native.FORCE if force else 0) | (_native.RECURSIVE if recursive else 0)
    paths = encoded(model), encoded(output or ""), encoded(name_map or "")
    handle = Handle(library.pirbridge_convert_with(*paths, native, manner))
    diagnostics = checked_diagnostics(handle)
    _warn(diagnostics)
    view = handle.view
    return Conversion(_native.decoded(view.program_files), _native.decoded(view.weights_files), diagnostics)
