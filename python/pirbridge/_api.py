"""The calls that translate, convert, inspect and check a model."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from ctypes import Structure
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Union

from . import _native
from ._native import Handle, encoded, library
from ._outcomes import Inspection, Tree, Verdict, inspection_in, verdict_in
from ._results import Conversion, Diagnostic, Translation, TranslationWarning, checked_diagnostics

if TYPE_CHECKING:
    from typing_extensions import Unpack

AnyPath = Union[str, "os.PathLike[str]"]


class Options(TypedDict, total=False):
    """The keyword arguments of every call that translates. docs/library.md explains each."""

    to: Literal["pir", "legacy"]
    target: str
    fetch: Sequence[str]
    inference: bool
    feed: Sequence[str]
    writer: str
    input_shape: Sequence[str]
    strict: bool
    destination: Literal["onednn", "no-onednn", "openvino", "lite", "onnx"]
    for_onnx: bool
    fold_shapes: bool
    rules: Sequence[AnyPath]


class ConversionOptions(Options, total=False):
    """The keyword arguments of convert() and check()."""

    weights: AnyPath | None
    name_map: AnyPath | None
    kit: Literal["paddleocr", "paddlex"] | None
    role: str | None
    dictionary: AnyPath | None
    labels: AnyPath | None
    image_size: str | None
    force: bool


def _checked(options: Mapping[str, Any], known: type) -> dict[str, Any]:
    unknown = options.keys() - known.__annotations__.keys()
    if unknown:
        raise TypeError(f"unknown options: {', '.join(sorted(unknown))}")
    if options.get("to", "pir") not in _native.choices("to"):
        raise ValueError('`to` is "pir" or "legacy"')
    return dict(options)


def _give(translator: int, name: bytes, value: Any) -> None:
    kind = library.pirbridge_option_kind(name)
    if kind == _native.SWITCH_OPTION:
        library.pirbridge_translator_enable(translator, name, bool(value))
    elif kind == _native.LIST_OPTION:
        # A lone string is a sequence too, and nobody means its characters.
        for item in [value] if isinstance(value, (str, os.PathLike)) else value:
            library.pirbridge_translator_add(translator, name, encoded(item))
    else:
        library.pirbridge_translator_set(translator, name, encoded(value or ""))


def _call(
    function: Callable[..., int | None], kind: type[Structure], arguments: Sequence[object], **options: object
) -> Handle:
    """Calls a function of the C API with a translator that has these options."""
    translator = library.pirbridge_translator_new()
    try:
        for name, value in options.items():
            _give(translator, name.encode(), value)
        return Handle(function(translator, *arguments), kind)
    finally:
        library.pirbridge_translator_free(translator)


def warn(diagnostics: Iterable[Diagnostic]) -> None:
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
    arguments = program, len(program), given, len(given or b"")
    all_options = dict(_checked(options, Options), weights=path, names=name_map)
    handle = _call(library.pirbridge_translator_translate, _native.Result, arguments, **all_options)
    translation = Translation(handle, given)
    warn(translation.diagnostics)
    return translation


def translate_model_silently(model: AnyPath, weights: AnyPath | None, name_map: bool, options: Options) -> Translation:
    all_options = dict(_checked(options, Options), weights=weights, names=name_map)
    handle = _call(library.pirbridge_translator_translate_model, _native.Result, [encoded(model)], **all_options)
    return Translation(handle)


def translate_model(
    model: AnyPath, *, weights: AnyPath | None = None, name_map: bool = False, **options: Unpack[Options]
) -> Translation:
    """Translates the model at a program file, a prefix or a folder, and writes nothing."""
    translation = translate_model_silently(model, weights, name_map, options)
    warn(translation.diagnostics)
    return translation


def convert(
    model: AnyPath, output: AnyPath | None = None, *, recursive: bool = False, **options: Unpack[ConversionOptions]
) -> Conversion:
    """Does what `pirbridge convert` does. `output` is a prefix or a folder (default: beside the model)."""
    all_options = dict(_checked(options, ConversionOptions), output=output, recursive=recursive)
    handle = _call(library.pirbridge_translator_convert, _native.Result, [encoded(model)], **all_options)
    diagnostics = checked_diagnostics(handle)
    warn(diagnostics)
    view = handle.view
    return Conversion(_native.decoded(view.program_files), _native.decoded(view.weights_files), diagnostics)


def inspect(model: AnyPath, *, ir: bool = False, rules: Sequence[AnyPath] = ()) -> Inspection:
    """Says what a model of either format is, and translates nothing. `ir` asks for the whole program as text."""
    handle = _call(library.pirbridge_translator_inspect, _native.Inspection, [encoded(model)], ir=ir, rules=rules)
    warn(checked_diagnostics(handle))
    return inspection_in(handle.view)


def check(model: AnyPath, output: AnyPath | None = None, **options: Unpack[ConversionOptions]) -> Verdict:
    """Says whether a model would convert, or a PIR file is valid. It writes nothing, and a refusal does not raise."""
    all_options = dict(_checked(options, ConversionOptions), output=output)
    handle = _call(library.pirbridge_translator_check, _native.Verdict, [encoded(model)], **all_options)
    return verdict_in(handle.view)


def inspect_tree(folder: AnyPath, *, ir: bool = False, rules: Sequence[AnyPath] = ()) -> Tree[Inspection]:
    """Inspects every model below a folder or in an archive. It raises only if it cannot look at any."""
    function = library.pirbridge_translator_inspect_each
    handle = _call(function, _native.Tree, [encoded(folder)], ir=ir, rules=rules, recursive=True)
    view = handle.view
    models = tuple(inspection_in(one.contents) for one in view.inspections[: view.inspection_count])
    return Tree(models, (), checked_diagnostics(handle))


def check_tree(folder: AnyPath, output: AnyPath | None = None, **options: Unpack[ConversionOptions]) -> Tree[Verdict]:
    """Checks every model below a folder or in an archive. It raises only if it cannot look at any."""
    all_options = dict(_checked(options, ConversionOptions), output=output, recursive=True)
    handle = _call(library.pirbridge_translator_check_each, _native.Tree, [encoded(folder)], **all_options)
    view = handle.view
    models = tuple(verdict_in(one.contents) for one in view.verdicts[: view.verdict_count])
    return Tree(models, _native.decoded(view.skipped), checked_diagnostics(handle))


def describe_ops(name: str = "", *, rules: Sequence[AnyPath] = ()) -> str:
    """How the legacy op or PIR op of that name is mapped. Without a name, one line for each supported op."""
    handle = _call(library.pirbridge_translator_describe_ops, _native.Result, [encoded(name)], rules=rules)
    checked_diagnostics(handle)
    return os.fsdecode(handle.view.text)
