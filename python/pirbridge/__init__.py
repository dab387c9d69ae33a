"""Translates PaddlePaddle models between the legacy format and Paddle 3's PIR. Only install() needs Paddle."""

from ._api import Options, convert, translate, translate_model
from ._hooks import install
from ._native import library as _library
from ._patching import Installation, uninstall
from ._results import (
    Conversion,
    Diagnostic,
    NamedResult,
    Piece,
    Translation,
    TranslationError,
    TranslationWarning,
    Weight,
)

__version__: str = _library.pirbridge_version().decode()

__all__ = [
    "Conversion",
    "Diagnostic",
    "Installation",
    "NamedResult",
    "Options",
    "Piece",
    "Translation",
    "TranslationError",
    "TranslationWarning",
    "Weight",
    "convert",
    "install",
    "translate",
    "translate_model",
    "uninstall",
]
