"""pirbridge/c_api.h, as ctypes sees it."""

from __future__ import annotations

import ctypes
import os
import weakref
from ctypes import POINTER, Structure, c_bool, c_char_p, c_int, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

FORCE = 1
RECURSIVE = 2


class Strings(Structure):
    _fields_ = [("items", POINTER(c_char_p)), ("count", c_size_t)]


class Options(Structure):
    _fields_ = [
        ("target", c_char_p),
        ("weights", c_char_p),
        ("fetches", Strings),
        ("feeds", Strings),
        ("rule_files", Strings),
        ("to_legacy", c_bool),
        ("inference", c_bool),
        ("strict", c_bool),
        ("for_onnx", c_bool),
        ("fold_shapes", c_bool),
        ("name_map", c_bool),
        ("kit", c_char_p),
        ("role", c_char_p),
        ("dictionary", c_char_p),
        ("labels", c_char_p),
        ("image_size", c_char_p),
    ]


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
    ]


_SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "pirbridge_translate": (c_void_p, [c_char_p, c_size_t, c_char_p, c_size_t, POINTER(Options)]),
    "pirbridge_translate_model": (c_void_p, [c_char_p, POINTER(Options)]),
    "pirbridge_convert_with": (c_void_p, [c_char_p, c_char_p, c_char_p, POINTER(Options), c_int]),
    "pirbridge_write_weights": (c_void_p, [c_void_p, c_int, c_char_p, c_size_t]),
    "pirbridge_free": (None, [c_void_p]),
    "pirbridge_version": (c_char_p, []),
}


def _load() -> ctypes.CDLL:
    # The variable lets a checkout's package use the library in its build folder.
    loaded = ctypes.CDLL(os.environ.get("PIRBRIDGE_LIBRARY") or str(Path(__file__).with_name("libpirbridge.so")))
    for name, (result, arguments) in _SIGNATURES.items():
        function = getattr(loaded, name)
        function.restype = result
        function.argtypes = arguments
    return loaded


library = _load()


class Handle:
    """Owns a pirbridge_result."""

    def __init__(self, address: int | None) -> None:
        if address is None:
            raise MemoryError
        self.address = address
        self.view = Result.from_address(address)
        weakref.finalize(self, library.pirbridge_free, address)


def encoded(text: str | os.PathLike[str]) -> bytes:
    """A name or a path as C takes it. A NUL would silently cut it short."""
    result = os.fsencode(text)
    if b"\0" in result:
        raise ValueError(f"{text!r} holds a NUL character")
    return result


def decoded(strings: Strings) -> tuple[str, ...]:
    return tuple(map(os.fsdecode, strings.items[: strings.count]))
