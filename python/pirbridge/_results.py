"""What the calls give back."""

from __future__ import annotations

import ctypes
import io
import shutil
import tempfile
from dataclasses import dataclass
from functools import cached_property
from os import fsdecode
from typing import BinaryIO, Literal

from . import _native

_SEVERITIES: tuple[Literal["note", "warning", "error"], ...] = ("note", "warning", "error")
_PIECE_KINDS: tuple[Literal["literal", "range", "utf8_range"], ...] = ("literal", "range", "utf8_range")


@dataclass(frozen=True)
class Diagnostic:
    """Something that a translation has to say. `count` ops have this message; the position is that of the first."""

    severity: Literal["note", "warning", "error"]
    message: str
    block: int | None
    op: int | None
    op_type: str
    variable: str
    count: int
    text: str

    def __str__(self) -> str:
        return self.text


class TranslationError(Exception):
    """The model was refused. `diagnostics` has every reason."""

    def __init__(self, diagnostics: tuple[Diagnostic, ...]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(said.text for said in self.diagnostics)


class TranslationWarning(UserWarning):
    """The model was translated, and `diagnostic` deserves a look."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic


@dataclass(frozen=True)
class Piece:
    """A stretch of a record: `data` itself, or `size` bytes at `offset` of `path` (empty for the given bytes)."""

    kind: Literal["literal", "range", "utf8_range"]
    data: bytes
    path: str
    offset: int
    size: int


@dataclass(frozen=True)
class Weight:
    """A parameter. Its pieces, joined, are its record; it has none if no weights were at hand."""

    name: str
    dtype: str
    dims: tuple[int, ...]
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class NamedResult:
    """A legacy variable's last value is `program.global_block().ops[op].result(result)`."""

    op: int
    op_name: str
    result: int
    id: int
    type: str


@dataclass(frozen=True)
class Conversion:
    """The files that convert() wrote or found already in place, the main program's first."""

    programs: tuple[str, ...]
    weights: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]


def diagnostics_in(view: ctypes.Structure) -> tuple[Diagnostic, ...]:
    return tuple(
        Diagnostic(
            _SEVERITIES[said.severity],
            fsdecode(said.message),
            said.block if said.block >= 0 else None,
            said.op if said.op >= 0 else None,
            fsdecode(said.op_type),
            fsdecode(said.variable),
            said.count,
            fsdecode(said.text),
        )
        for said in view.diagnostics[: view.diagnostic_count]
    )


def checked_diagnostics(handle: _native.Handle) -> tuple[Diagnostic, ...]:
    """A result's diagnostics. Raises if one is an error."""
    diagnostics = diagnostics_in(handle.view)
    if not handle.view.ok:
        raise TranslationError(tuple(said for said in diagnostics if said.severity == "error"))
    return diagnostics


def _piece(piece: _native.Piece) -> Piece:
    kind = _PIECE_KINDS[piece.kind]
    data = ctypes.string_at(piece.bytes, piece.size) if kind == "literal" else b""
    return Piece(kind, data, fsdecode(piece.path), piece.offset, piece.size)


class Translation:
    """A translated program, with the plan of its weights. No tensor data has been read."""

    def __init__(self, handle: _native.Handle, given_weights: bytes | None = None) -> None:
        self._handle = handle
        self._given_weights = given_weights
        self.diagnostics = checked_diagnostics(handle)
        self.program: bytes = ctypes.string_at(handle.view.program, handle.view.program_size)
        self.target: str = fsdecode(handle.view.target)
        self.inputs = _native.decoded(handle.view.inputs)
        self.outputs = _native.decoded(handle.view.outputs)
        self.has_weights: bool = handle.view.has_weights

    @cached_property
    def weights(self) -> tuple[Weight, ...]:
        """The parameters, in the order of the weights file."""
        view = self._handle.view
        return tuple(
            Weight(
                fsdecode(weight.name),
                fsdecode(weight.dtype),
                tuple(weight.dims[: weight.rank]),
                tuple(map(_piece, weight.pieces[: weight.piece_count])),
            )
            for weight in view.weights[: view.weight_count]
        )

    @cached_property
    def names(self) -> dict[str, NamedResult]:
        """Where each legacy variable is; empty unless `name_map=True` was given."""
        view = self._handle.view
        return {
            fsdecode(name.name): NamedResult(name.op, fsdecode(name.op_name), name.result, name.id, fsdecode(name.type))
            for name in view.names[: view.name_count]
        }

    def write_weights(self, file: BinaryIO) -> None:
        """Streams the combined weights to a binary file object of any kind."""
        # Others have a descriptor too, but what reaches it is not what they were given: a gzip file, for one.
        if type(getattr(file, "raw", file)) is io.FileIO:
            file.flush()
            self._write_weights_to(file.fileno())
            return
        with tempfile.TemporaryFile() as plain:
            self._write_weights_to(plain.fileno())
            plain.seek(0)
            shutil.copyfileobj(plain, file)

    def _write_weights_to(self, descriptor: int) -> None:
        given = self._given_weights
        written = _native.library.pirbridge_write_weights(self._handle.address, descriptor, given, len(given or b""))
        checked_diagnostics(_native.Handle(written))
