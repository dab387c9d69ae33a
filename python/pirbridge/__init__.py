"""Translates PaddlePaddle models between the legacy format and Paddle 3's PIR. Only install() needs Paddle."""

from ._api import (
    ConversionOptions,
    Options,
    check,
    check_tree,
    convert,
    describe_ops,
    inspect,
    inspect_tree,
    translate,
    translate_model,
)
from ._hooks import install
from ._native import version as _version
from ._outcomes import Inspection, Tree, Variable, Verdict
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

__version__: str = _version

__all__ = [
    "Conversion",
    "ConversionOptions",
    "Diagnostic",
    "Inspection",
    "Installation",
    "NamedResult",
    "Options",
    "Piece",
    "Translation",
    "TranslationError",
    "TranslationWarning",
    "Tree",
    "Variable",
    "Verdict",
    "Weight",
    "check",
    "check_tree",
    "convert",
    "describe_ops",
    "inspect",
    "inspect_tree",
    "install",
    "translate",
    "translate_model",
    "uninstall",
]
