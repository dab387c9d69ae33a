"""pirbridge/c_api.h, as ctypes sees it."""

from __future__ import annotations

import ctypes
import os
import re
import weakref
from ctypes import POINTER, Structure, c_bool, c_char_p, c_int, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

from ._platform import LIBRARY_NAME

# The oldest library that has all that this file declares. Another major release may have another ABI.
OLDEST_LIBRARY = (0, 1, 1)

SWITCH_OPTION = 1
LIST_OPTION = 3


class Strings(Structure):
    _fields_ = [("items", POINTER(c_char_p)), ("count", c_size_t)]


class Diagnostic(Structure):
    _fields_ = [
        ("severity", c_int),
        ("message", c_char_p),
        ("block", c_int),
        ("op", c_int),
        ("op_type", c_char_p),
        ("variable", c_char_p),
        ("count", c_size_t),
        ("text", c_char_p),
    ]


class Piece(Structure):
    _fields_ = [("kind", c_int), ("bytes", c_void_p), ("path", c_char_p), ("offset", c_uint64), ("size", c_uint64)]


class Weight(Structure):
    _fields_ = [
        ("name", c_char_p),
        ("dtype", c_char_p),
        ("dims", POINTER(c_int64)),
        ("rank", c_size_t),
        ("pieces", POINTER(Piece)),
        ("piece_count", c_size_t),
    ]


class Name(Structure):
    _fields_ = [
        ("name", c_char_p),
        ("op", c_int),
        ("op_name", c_char_p),
        ("result", c_int),
        ("id", c_int64),
        ("type", c_char_p),
    ]


class Result(Structure):
    _fields_ = [
        ("ok", c_bool),
        ("has_weights", c_bool),
        ("program", c_void_p),
        ("program_size", c_size_t),
        ("target", c_char_p),
        ("inputs", Strings),
        ("outputs", Strings),
        ("weights", POINTER(Weight)),
        ("weight_count", c_size_t),
        ("names", POINTER(Name)),
        ("name_count", c_size_t),
        ("diagnostics", POINTER(Diagnostic)),
        ("diagnostic_count", c_size_t),
        ("program_files", Strings),
        ("weights_files", Strings),
        ("text", c_char_p),
    ]


class Variable(Structure):
    _fields_ = [
        ("name", c_char_p),
        ("dtype", c_char_p),
        ("dims", POINTER(c_int64)),
        ("rank", c_size_t),
        ("type", c_char_p),
        ("lod_level", c_int),
    ]


class Variables(Structure):
    _fields_ = [("items", POINTER(Variable)), ("count", c_size_t)]


class OpCount(Structure):
    _fields_ = [("name", c_char_p), ("count", c_size_t)]


_OUTCOME: list[tuple[str, Any]] = [("ok", c_bool), ("diagnostics", POINTER(Diagnostic)), ("diagnostic_count", c_size_t)]


class Inspection(Structure):
    _fields_ = [
        *_OUTCOME,
        ("model", c_char_p),
        ("program", c_char_p),
        ("format", c_char_p),
        ("writer", c_char_p),
        ("inputs", Variables),
        ("outputs", Variables),
        ("parameters", Variables),
        ("parameter_bytes", c_int64),
        ("likely_losses", Variables),
        ("likely_outputs", Variables),
        ("ops", POINTER(OpCount)),
        ("op_count", c_size_t),
        ("ir", c_char_p),
    ]


class Verdict(Structure):
    _fields_ = [
        *_OUTCOME,
        ("model", c_char_p),
        ("as_written", c_bool),
        ("lacks_weights", c_bool),
        ("releases", Strings),
    ]


class Tree(Structure):
    _fields_ = [
        *_OUTCOME,
        ("inspections", POINTER(POINTER(Inspection))),
        ("inspection_count", c_size_t),
        ("verdicts", POINTER(POINTER(Verdict))),
        ("verdict_count", c_size_t),
        ("skipped", Strings),
    ]


_FREES: dict[type[Structure], str] = {
    Result: "pirbridge_free",
    Inspection: "pirbridge_inspection_free",
    Verdict: "pirbridge_verdict_free",
    Tree: "pirbridge_tree_free",
}

_SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "pirbridge_option_kind": (c_int, [c_char_p]),
    "pirbridge_option_choice": (c_char_p, [c_char_p, c_size_t]),
    "pirbridge_translator_new": (c_void_p, []),
    "pirbridge_translator_free": (None, [c_void_p]),
    "pirbridge_translator_set": (None, [c_void_p, c_char_p, c_char_p]),
    "pirbridge_translator_add": (None, [c_void_p, c_char_p, c_char_p]),
    "pirbridge_translator_enable": (None, [c_void_p, c_char_p, c_bool]),
    "pirbridge_translator_translate": (c_void_p, [c_void_p, c_char_p, c_size_t, c_char_p, c_size_t]),
    "pirbridge_translator_translate_model": (c_void_p, [c_void_p, c_char_p]),
    "pirbridge_translator_convert": (c_void_p, [c_void_p, c_char_p]),
    "pirbridge_translator_inspect": (c_void_p, [c_void_p, c_char_p]),
    "pirbridge_translator_check": (c_void_p, [c_void_p, c_char_p]),
    "pirbridge_translator_inspect_each": (c_void_p, [c_void_p, c_char_p]),
    "pirbridge_translator_check_each": (c_void_p, [c_void_p, c_char_p]),
    "pirbridge_translator_describe_ops": (c_void_p, [c_void_p, c_char_p]),
    "pirbridge_write_weights": (c_void_p, [c_void_p, c_int, c_char_p, c_size_t]),
    **{name: (None, [c_void_p]) for name in _FREES.values()},
}


def _checked_version(loaded: ctypes.CDLL, path: str) -> str:
    cure = "reinstall pirbridge, or set PIRBRIDGE_LIBRARY to the library that was built with this package"
    if not hasattr(loaded, "pirbridge_version"):
        raise ImportError(f"{path} is not pirbridge's library; {cure}")
    loaded.pirbridge_version.restype = c_char_p
    found: str = loaded.pirbridge_version().decode()
    numbers = tuple(map(int, re.findall(r"\d+", found)))
    if numbers[:1] != OLDEST_LIBRARY[:1] or numbers < OLDEST_LIBRARY:
        major, minor, patch = OLDEST_LIBRARY
        needed = f"{major}.{minor}.{patch} or a later {major}.x"
        raise ImportError(f"{path} has version {found}, and this package needs {needed}; {cure}")
    return found


def _load() -> tuple[ctypes.CDLL, str]:
    # The variable lets a checkout's package use the library in its build folder.
    path = os.environ.get("PIRBRIDGE_LIBRARY") or str(Path(__file__).with_name(LIBRARY_NAME))
    loaded = ctypes.CDLL(path)
    found = _checked_version(loaded, path)
    for name, (result, arguments) in _SIGNATURES.items():
        function = getattr(loaded, name)
        function.restype = result
        function.argtypes = arguments
    return loaded, found


library, version = _load()


class Handle:
    """Owns a result of the C API, which `view` shows as a struct of that kind."""

    def __init__(self, address: int | None, kind: type[Structure] = Result) -> None:
        if address is None:
            raise MemoryError
        self.address = address
        self.view = kind.from_address(address)
        weakref.finalize(self, getattr(library, _FREES[kind]), address)


def choices(option: str) -> list[str]:
    """The values that an option allows, such as the releases for `target`, oldest first."""
    found: list[str] = []
    while choice := library.pirbridge_option_choice(option.encode(), len(found)):
        found.append(choice.decode())
    return found


def encoded(text: str | os.PathLike[str]) -> bytes:
    """A name or a path as C takes it. A NUL would silently cut it short."""
    result = os.fsencode(text)
    if b"\0" in result:
        raise ValueError(f"{text!r} holds a NUL character")
    return result


def decoded(strings: Strings) -> tuple[str, ...]:
    return tuple(map(os.fsdecode, strings.items[: strings.count]))
