"""What inspect() and check() find out about a model, and about a tree of models."""

from __future__ import annotations

from ctypes import Structure
from dataclasses import dataclass
from os import fsdecode
from typing import Generic, TypeVar

from . import _native
from ._results import Diagnostic, diagnostics_in


@dataclass(frozen=True)
class Variable:
    """An input, output or parameter, as the file declares it. -1 is a dim that is known only at run time."""

    name: str
    dtype: str
    dims: tuple[int, ...]
    type: str
    lod_level: int


@dataclass(frozen=True)
class Inspection:
    """What a model is. `format` is "legacy" or "pir". `ok` is false only for an unreadable model in a tree."""

    model: str
    ok: bool
    program: str
    format: str
    writer: str
    inputs: tuple[Variable, ...]
    outputs: tuple[Variable, ...]
    parameters: tuple[Variable, ...]
    parameter_bytes: int
    likely_losses: tuple[Variable, ...]
    likely_outputs: tuple[Variable, ...]
    ops: dict[str, int]
    ir: str
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class Verdict:
    """Whether a model would convert, or with `as_written` whether a PIR file is valid. It is true if `ok` is."""

    model: str
    ok: bool
    as_written: bool
    releases: tuple[str, ...]
    lacks_weights: bool
    diagnostics: tuple[Diagnostic, ...]

    def __bool__(self) -> bool:
        return self.ok


Outcome = TypeVar("Outcome", Inspection, Verdict)


@dataclass(frozen=True)
class Tree(Generic[Outcome]):
    """The models below a folder. Those in `skipped` have the wanted format already."""

    models: tuple[Outcome, ...]
    skipped: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]


def _variables(view: _native.Variables) -> tuple[Variable, ...]:
    return tuple(
        Variable(
            fsdecode(one.name), fsdecode(one.dtype), tuple(one.dims[: one.rank]), fsdecode(one.type), one.lod_level
        )
        for one in view.items[: view.count]
    )


def inspection_in(view: Structure) -> Inspection:
    return Inspection(
        model=fsdecode(view.model),
        ok=view.ok,
        program=fsdecode(view.program),
        format=fsdecode(view.format),
        writer=fsdecode(view.writer),
        inputs=_variables(view.inputs),
        outputs=_variables(view.outputs),
        parameters=_variables(view.parameters),
        parameter_bytes=view.parameter_bytes,
        likely_losses=_variables(view.likely_losses),
        likely_outputs=_variables(view.likely_outputs),
        ops={fsdecode(op.name): op.count for op in view.ops[: view.op_count]},
        ir=fsdecode(view.ir),
        diagnostics=diagnostics_in(view),
    )


def verdict_in(view: Structure) -> Verdict:
    return Verdict(
        model=fsdecode(view.model),
        ok=view.ok,
        as_written=view.as_written,
        releases=_native.decoded(view.releases),
        lacks_weights=view.lacks_weights,
        diagnostics=diagnostics_in(view),
    )
