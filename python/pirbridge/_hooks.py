"""install(): Paddle 3's loaders, taught to open legacy models."""

from __future__ import annotations

import atexit
import importlib
import os
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple

from ._api import AnyPath, Options
from ._native import choices
from ._patching import Hook, Installation
from ._staging import StagedModel, is_legacy_program

if TYPE_CHECKING:
    from typing_extensions import Unpack

Loader = Callable[..., Any]


class LegacyModel(NamedTuple):
    program: str
    weights: str | None = None


def _first_file(*paths: str) -> str:
    return next(filter(os.path.isfile, paths), paths[-1])


def _legacy_at_prefix(prefix: str) -> LegacyModel | None:
    """Where a prefix has both formats, Paddle's own choice stands."""
    program = f"{prefix}.pdmodel"
    return LegacyModel(program) if is_legacy_program(program) and not os.path.exists(f"{prefix}.json") else None


def _legacy_in_folder(folder: str, model_name: str | None = None, params_name: str | None = None) -> LegacyModel | None:
    model = os.path.join(folder, model_name or "__model__")
    program = _first_file(f"{model}.json", f"{model}.pdmodel", model)
    if not is_legacy_program(program):
        return None
    params = params_name and os.path.join(folder, params_name)
    return LegacyModel(program, params and _first_file(f"{params}.pdiparams", params))


def _legacy_for_loader(path: AnyPath | None, keywords: dict[str, Any]) -> LegacyModel | None:
    """What the arguments of load_inference_model or jit.load name, if it is a legacy model."""
    if path is None or keywords.keys() - {"model_filename", "params_filename"}:
        return None
    path = os.fspath(path)
    in_folder = _legacy_in_folder(path, keywords.get("model_filename"), keywords.get("params_filename"))
    return (in_folder if keywords else None) or _legacy_at_prefix(path) or in_folder


def _legacy_for_config(arguments: tuple[Any, ...]) -> LegacyModel | None:
    """The same for a Config: a folder, a folder and a prefix, or two files."""
    if not arguments or len(arguments) > 2 or not all(isinstance(value, (str, os.PathLike)) for value in arguments):
        return None
    first, *rest = map(os.fspath, arguments)
    if not rest:
        return _legacy_in_folder(first)
    if os.path.isdir(first):
        return _legacy_at_prefix(os.path.join(first, rest[0]))
    return LegacyModel(first, rest[0] or None) if is_legacy_program(first) else None


class _Loaders:
    def __init__(self, paddle: Any, options: Options) -> None:
        self._paddle = paddle
        self._options = options

    def _stage(self, model: LegacyModel | None) -> StagedModel | None:
        # With PIR switched off, Paddle's loaders want the legacy files themselves.
        if model is None or not self._paddle.framework.use_pir_api():
            return None
        staged = StagedModel(self._options)
        try:
            staged.add(model.program, model.weights)
        except BaseException:
            staged.close()
            raise
        return staged

    def load_inference_model(self, original: Loader, path_prefix: AnyPath | None, executor: Any, **kwargs: Any) -> Any:
        # In dynamic mode, this one loader reads the legacy format.
        staged = self._stage(_legacy_for_loader(path_prefix, kwargs)) if self._paddle.framework.in_pir_mode() else None
        if staged is None:
            return original(path_prefix, executor, **kwargs)
        with closing(staged):
            return original(staged.prefix, executor)

    def jit_load(self, original: Loader, path: AnyPath, **configs: Any) -> Any:
        staged = self._stage(_legacy_for_loader(path, configs))
        if staged is None:
            return original(path, **configs)
        with closing(staged):
            staged.add_further_methods(os.fspath(path))
            return original(staged.prefix)

    def configure(self, original: Loader, config: Any, *args: Any, **kwargs: Any) -> Any:
        staged = None if kwargs else self._stage(_legacy_for_config(args))
        if staged is None:
            return original(config, *args, **kwargs)
        # The files are read when a predictor is made, perhaps from a copy of this Config, so they stay until exit.
        atexit.register(staged.close)
        return original(config, f"{staged.prefix}.json", f"{staged.prefix}.pdiparams")


def install(**options: Unpack[Options]) -> Installation:
    """Makes load_inference_model, jit.load and inference.Config open legacy models as they are.

    The translation is for the installed Paddle, and nothing is written beside the model.
    """
    paddle: Any = importlib.import_module("paddle")
    if paddle.__version__.startswith(("1.", "2.")):
        raise RuntimeError(f"pirbridge.install() needs Paddle 3, not {paddle.__version__}")
    release = ".".join(paddle.__version__.split(".")[:2])
    releases = choices("target")
    options.setdefault("target", release if release in releases else releases[-1])
    loaders = _Loaders(paddle, options)
    # The class is patched, not its name, so that isinstance() and an earlier `from ... import Config` both work.
    config = paddle.base.core.AnalysisConfig
    return Installation(
        [
            Hook(paddle.static, "load_inference_model", loaders.load_inference_model),
            Hook(paddle.static.io, "load_inference_model", loaders.load_inference_model),
            Hook(paddle.jit, "load", loaders.jit_load),
            Hook(config, "__init__", loaders.configure),
            Hook(config, "set_model", loaders.configure),
        ]
    )
