"""install(): Paddle 3's loaders, taught to open legacy models."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Any

from ._api import AnyPath, Options
from ._configs import Configs
from ._finding import legacy_for_loader
from ._native import choices
from ._patching import Hook, Installation
from ._staging import StagedModel

if TYPE_CHECKING:
    from typing_extensions import Unpack

Loader = Callable[..., Any]


class _Loaders:
    """The loaders whose programs run in the executor, which does not use oneDNN."""

    def __init__(self, paddle: Any, options: Options) -> None:
        self._paddle = paddle
        self._options: Options = options if options.get("for_onnx") else {"destination": "no-onednn", **options}

    def load_inference_model(self, original: Loader, path_prefix: AnyPath | None, executor: Any, **kwargs: Any) -> Any:
        # In dynamic mode, this one loader reads the legacy format.
        model = legacy_for_loader(path_prefix, kwargs) if self._paddle.framework.in_pir_mode() else None
        if model is None:
            return original(path_prefix, executor, **kwargs)
        with closing(StagedModel(model, self._options)) as staged:
            staged.warn()
            return original(staged.prefix, executor)

    def jit_load(self, original: Loader, path: AnyPath, **configs: Any) -> Any:
        # With PIR switched off, Paddle's loaders want the legacy files themselves.
        model = legacy_for_loader(path, configs) if self._paddle.framework.use_pir_api() else None
        if model is None:
            return original(path, **configs)
        with closing(StagedModel(model, self._options)) as staged:
            staged.add_further_methods(os.fspath(path))
            staged.warn()
            return original(staged.prefix)


def install(**options: Unpack[Options]) -> Installation:
    """Makes load_inference_model, jit.load and inference.Config open legacy models as they are.

    The translation is for the installed Paddle, and nothing is written beside the model.
    """
    if options.get("destination") in ("openvino", "lite", "onnx"):
        raise ValueError("install() opens models in Paddle; convert() writes one for another runtime")
    paddle: Any = importlib.import_module("paddle")
    if paddle.__version__.startswith(("1.", "2.")):
        raise RuntimeError(f"pirbridge.install() needs Paddle 3, not {paddle.__version__}")
    release = ".".join(paddle.__version__.split(".")[:2])
    releases = choices("target")
    options.setdefault("target", release if release in releases else releases[-1])
    loaders = _Loaders(paddle, options)
    return Installation(
        [
            Hook(paddle.static, "load_inference_model", loaders.load_inference_model),
            Hook(paddle.static.io, "load_inference_model", loaders.load_inference_model),
            Hook(paddle.jit, "load", loaders.jit_load),
            *Configs(paddle, options).hooks(),
        ]
    )
