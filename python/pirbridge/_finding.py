"""Finds the legacy model that the arguments of one of Paddle's loaders name."""

from __future__ import annotations

import os
from typing import Any, NamedTuple

from ._api import AnyPath


class LegacyModel(NamedTuple):
    program: str
    weights: str | None = None


def is_legacy_program(path: str) -> bool:
    """Whether there is a file that opens as a ProgramDesc does, with the tag of its first block."""
    if not os.path.isfile(path) or path.endswith(".json"):
        return False
    with open(path, "rb") as file:
        return file.read(1) == b"\x0a"


def _first_file(*paths: str) -> str:
    return next(filter(os.path.isfile, paths), paths[-1])


def legacy_at_prefix(prefix: str) -> LegacyModel | None:
    """Where a prefix has both formats, Paddle's own choice stands."""
    program = f"{prefix}.pdmodel"
    return LegacyModel(program) if is_legacy_program(program) and not os.path.exists(f"{prefix}.json") else None


def legacy_in_folder(folder: str, model_name: str | None = None, params_name: str | None = None) -> LegacyModel | None:
    model = os.path.join(folder, model_name or "__model__")
    program = _first_file(f"{model}.json", f"{model}.pdmodel", model)
    if not is_legacy_program(program):
        return None
    params = params_name and os.path.join(folder, params_name)
    return LegacyModel(program, params and _first_file(f"{params}.pdiparams", params))


def legacy_for_loader(path: AnyPath | None, keywords: dict[str, Any]) -> LegacyModel | None:
    """What the arguments of load_inference_model or jit.load name, if it is a legacy model."""
    if path is None or keywords.keys() - {"model_filename", "params_filename"}:
        return None
    path = os.fspath(path)
    in_folder = legacy_in_folder(path, keywords.get("model_filename"), keywords.get("params_filename"))
    return (in_folder if keywords else None) or legacy_at_prefix(path) or in_folder
