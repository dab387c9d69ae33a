"""The hooks of the predictor's Config.

A script may have imported create_predictor before install(), or call it after uninstall(). So a Config is fitted to its
translation after every call that matters, and is always ready for a predictor.
"""

from __future__ import annotations

import functools
import os
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal
from weakref import WeakKeyDictionary

from ._api import Options
from ._finding import LegacyModel, is_legacy_program, legacy_at_prefix, legacy_in_folder
from ._patching import Hook
from ._results import Diagnostic, TranslationError, TranslationWarning
from ._staging import StagedModel

Method = Callable[..., Any]

_PATHS = ["model_dir", "prog_file", "params_file"]
# These decide which translation serves.
_SWITCHES = [
    "disable_gpu",
    "disable_mkldnn",
    "disable_onednn",
    "enable_mkldnn",
    "enable_new_executor",
    "enable_onednn",
    "enable_use_gpu",
    "switch_ir_optim",
]
# These name files that need not belong together until the next such call.
_PARTIAL_SETTERS = ["set_model_buffer", "set_params_file", "set_prog_file"]
# With PIR these do nothing, or use other files, names or passes.
_LEGACY_FEATURES = [
    "collect_shape_range_info",
    "enable_custom_device",
    "enable_ipu",
    "enable_mkldnn_bfloat16",
    "enable_mkldnn_int8",
    "enable_onednn_bfloat16",
    "enable_onednn_int8",
    "enable_onnxruntime",
    "enable_openvino_engine",
    "enable_save_optim_model",
    "enable_tensorrt_engine",
    "enable_xpu",
    "use_optimized_model",
]
# A legacy pass has this name too. PIR's fusions leave ops that only this pass keeps from oneDNN, which fails on them.
_FOLDING_PASS = "constant_folding_pass"
# With these, the untouched model is not what the caller wants.
_BINDING_OPTIONS = ["fetch", "inference", "strict"]


@dataclass
class _Request:
    """What a script asked of a Config, where the Config itself may say otherwise."""

    # None if there is nothing to translate, or if the model is left to Paddle.
    model: LegacyModel | None = None
    # By destination. The copies of a Config share them, and clone() reads the files again, so they stay until exit.
    translations: dict[str, StagedModel] = field(default_factory=dict)
    uses_legacy_feature: bool = False
    new_executor: bool = False
    deletes_folding: bool = False
    # The script's own paths, by getter, while those of a translation stand in.
    paths: dict[str, str] = field(default_factory=dict)
    is_onednn_withheld: bool = False
    is_executor_forced: bool = False


class _Thread(threading.local):
    is_in_hook = False


_requests: WeakKeyDictionary[Any, _Request] = WeakKeyDictionary()
_thread = _Thread()


@contextmanager
def _hooks_suspended() -> Iterator[None]:
    _thread.is_in_hook = True
    try:
        yield
    finally:
        _thread.is_in_hook = False


def _outermost(call: Method) -> Method:
    """A hook that calls Config's methods reaches Paddle's own, also where installations are nested."""

    def hook(original: Method, /, *args: Any, **kwargs: Any) -> Any:
        if _thread.is_in_hook:
            return original(*args, **kwargs)
        with _hooks_suspended():
            return call(original, *args, **kwargs)

    return hook


def _is_on(args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """The switches that take a flag have it as their only argument, and it is true by default."""
    return [*args, *kwargs.values()] != [False]


def _switch_onednn(config: Any, verb: str) -> None:
    (getattr(config, f"{verb}_onednn", None) or getattr(config, f"{verb}_mkldnn"))()


def _model_in(config: Any, is_folder: bool) -> LegacyModel | None:
    if is_folder:
        return legacy_in_folder(config.model_dir())
    program = config.prog_file()
    return LegacyModel(program, config.params_file() or None) if is_legacy_program(program) else None


def _set_paths(config: Any, model_dir: str, prog_file: str, params_file: str) -> None:
    config.set_model(model_dir)
    config.set_prog_file(prog_file)
    config.set_params_file(params_file)


def _holds_pir(config: Any) -> bool:
    if config.model_from_memory():
        return False
    if config.prog_file():
        return bool(config.prog_file().endswith(".json"))
    return bool(config.model_dir()) and os.path.isfile(os.path.join(config.model_dir(), "__model__.json"))


def _restore(config: Any) -> _Request:
    """Makes the Config what the script's own calls made it."""
    request = _requests.setdefault(config, _Request())
    if request.paths:
        _set_paths(config, **request.paths)
    if request.is_onednn_withheld:
        _switch_onednn(config, "enable")
    if request.is_executor_forced and not config.use_gpu():
        config.enable_new_executor(request.new_executor)
    request.paths = {}
    request.is_onednn_withheld = False
    request.is_executor_forced = False
    return request


def _leave_to_paddle(request: _Request, reason: object) -> None:
    assert request.model
    message = f"{request.model.program} is left to Paddle as it is, since {reason}"
    request.model = None
    warnings.warn(TranslationWarning(Diagnostic("warning", message, None, None, "", "", 1, message)), stacklevel=2)


def _path(getter: str, original: Method, config: Any) -> Any:
    return _requests.get(config, _Request()).paths.get(getter, original(config))


def _clear_intermediate_tensor(original: Method, predictor: Any) -> None:
    try:
        original(predictor)
    except RuntimeError as error:
        # A predictor of PIR frees them by itself, and rejects the call.
        if "when PIR is enabled" not in str(error):
            raise


class Configs:
    def __init__(self, paddle: Any, options: Options) -> None:
        self._paddle = paddle
        self._options = options
        self._class = paddle.base.core.AnalysisConfig
        self._needs_translation = any(options.get(name) for name in _BINDING_OPTIONS)

    def hooks(self) -> list[Hook]:
        """Classes are patched, not their names, so that isinstance() and an earlier import both work."""
        calls: dict[str, Method] = {"__init__": self._construct, "set_model": self._set_model}
        calls["delete_pass"] = self._delete_pass
        calls.update({name: functools.partial(_path, name) for name in _PATHS})
        for name in [*_SWITCHES, *_PARTIAL_SETTERS, *_LEGACY_FEATURES]:
            calls[name] = functools.partial(self._change, name)
        inference = self._paddle.inference
        return [
            *(Hook(self._class, name, _outermost(call)) for name, call in calls.items() if hasattr(self._class, name)),
            Hook(inference, "create_predictor", _outermost(self._create_predictor)),
            Hook(inference.Predictor, "clear_intermediate_tensor", _clear_intermediate_tensor),
        ]

    def _construct(self, original: Method, config: Any, /, *args: Any, **kwargs: Any) -> None:
        original(config, *self._with_legacy_prefix(args), **kwargs)
        if not args or not isinstance(args[0], self._class):
            self._take_model(config, _requests.setdefault(config, _Request()), args)
        elif args[0] in _requests:
            _requests[config] = replace(_requests[args[0]])

    def _set_model(self, original: Method, config: Any, /, *args: Any, **kwargs: Any) -> None:
        request = _restore(config)
        original(config, *self._with_legacy_prefix(args), **kwargs)
        self._take_model(config, request, args)

    def _change(self, name: str, original: Method, config: Any, /, *args: Any, **kwargs: Any) -> Any:
        request = _restore(config)
        try:
            result = original(config, *args, **kwargs)
            if name == "enable_new_executor":
                request.new_executor = _is_on(args, kwargs)
            elif name in _PARTIAL_SETTERS:
                request.model = None
            elif name in _LEGACY_FEATURES:
                request.uses_legacy_feature |= _is_on(args, kwargs)
            return result
        finally:
            self._fit(config, request)

    def _delete_pass(self, original: Method, config: Any, /, *args: Any, **kwargs: Any) -> None:
        if args != (_FOLDING_PASS,):
            original(config, *args, **kwargs)
            return
        request = _restore(config)
        request.deletes_folding = True
        self._fit(config, request)

    def _create_predictor(self, original: Method, config: Any, /) -> Any:
        try:
            return original(config)
        except Exception as error:
            if self._needs_translation or config not in _requests or not _requests[config].paths:
                raise
            # A Config serves one attempt only.
            untouched = self._class(config)
            _requests[untouched] = replace(_requests[config])
            request = _restore(untouched)
            _leave_to_paddle(request, f"the predictor rejects its translation: {error}")
            self._fit(untouched, request)
            return original(untouched)

    def _with_legacy_prefix(self, args: tuple[Any, ...]) -> tuple[Any, ...]:
        """Paddle looks only for a .json at a folder and a prefix, but it takes the two legacy files."""
        if not args or not all(isinstance(value, (str, os.PathLike)) for value in args):
            return args
        paths = tuple(map(os.fspath, args))
        if len(paths) == 2 and os.path.isdir(paths[0]) and legacy_at_prefix(prefix := os.path.join(*paths)):
            weights = f"{prefix}.pdiparams"
            return f"{prefix}.pdmodel", weights if os.path.exists(weights) else ""
        return paths

    def _take_model(self, config: Any, request: _Request, args: tuple[Any, ...]) -> None:
        # With PIR switched off, the legacy files themselves are wanted.
        is_wanted = self._paddle.framework.use_pir_api() and not config.model_from_memory()
        request.model = _model_in(config, is_folder=len(args) == 1) if is_wanted else None
        request.translations = {}
        self._fit(config, request)

    def _fit(self, config: Any, request: _Request) -> None:
        # Without its optimisations, the predictor of a legacy model does not use oneDNN either.
        uses_onednn = config.mkldnn_enabled() and config.ir_optim() and not config.use_gpu()
        uses_onednn = uses_onednn and self._options.get("destination") != "no-onednn"
        staged = self._translation(request, "onednn" if uses_onednn else "no-onednn")
        if staged and staged.needs_onednn_off and uses_onednn:
            uses_onednn = False
            staged = self._translation(request, "no-onednn")
        if staged and staged.returns_an_input:
            # The other translation has the form for jit.load, which the predictor rejects.
            staged = self._translation(request, "onednn")
        if staged:
            staged.warn()
            request.paths = {getter: getattr(config, getter)() for getter in _PATHS}
            _set_paths(config, "", f"{staged.prefix}.json", f"{staged.prefix}.pdiparams")
            if config.mkldnn_enabled() and not uses_onednn and not config.use_gpu():
                request.is_onednn_withheld = True
                _switch_onednn(config, "disable")
            for name in staged.harmful_passes:
                config.delete_pass(name)
        elif request.deletes_folding and (config.model_from_memory() or config.prog_file() or config.model_dir()):
            # A deletion cannot be undone, so it waits until there is a model.
            config.delete_pass(_FOLDING_PASS)
        if _holds_pir(config):
            # PIR always runs on this executor, but enable_memory_optim() fails unless the Config says so.
            config.enable_new_executor()
            request.is_executor_forced = True

    def _translation(self, request: _Request, destination: Literal["onednn", "no-onednn"]) -> StagedModel | None:
        if request.model is None or (request.uses_legacy_feature and not self._needs_translation):
            return None
        if destination not in request.translations:
            options = self._options.copy()
            if not options.get("for_onnx"):
                options["destination"] = destination
            try:
                request.translations[destination] = StagedModel(request.model, options)
            except (TranslationError, OSError) as error:
                # Without its weights, Paddle cannot open it either.
                if self._needs_translation or not os.path.exists(request.model.weights or request.model.program):
                    raise
                _leave_to_paddle(request, f"it cannot be translated: {error}")
                return None
        return request.translations[destination]
