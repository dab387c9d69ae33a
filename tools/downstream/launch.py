"""What the scripts here share: the Pythons that have the real tools, and the built command."""

import importlib
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
COMMAND = os.environ.get("PIRBRIDGE", str(ROOT / "build" / "pirbridge"))
PADDLE_3_TOOLS = [
    "paddlepaddle==3.3.1",
    "setuptools",
    "paddle2onnx==2.1.0",
    "onnxruntime",
    "paddleocr==3.7.0",
    "paddlex==3.7.2",
]
# Each reader's packages, and the Python that its wheel needs.
LEGACY_READERS = {
    "openvino": (["openvino"], ""),
    "lite": (["paddlelite==2.13rc0", "numpy<2"], "3.10"),
    "old-onnx": (["paddlepaddle==2.6.2", "paddle2onnx==1.3.1", "onnxruntime", "numpy<2", "setuptools"], ""),
}
ENTERED = "PIRBRIDGE_DOWNSTREAM_ENTERED"
SETTINGS = {
    "GLOG_minloglevel": "2",
    "OMP_NUM_THREADS": "1",
    "HF_HUB_OFFLINE": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK": "True",
    "PADDLE_PDX_EAGER_INIT": "False",
}


class Failure(Exception):
    """Why a model did not get through."""


def _interpreters() -> Any:
    sys.path.append(str(ROOT / "tests" / "e2e"))
    return importlib.import_module("interpreters")


def python_with(name: str, packages: Sequence[str], python_version: str = "") -> Path:
    """The Python of a cached environment, which gets the packages on first use."""
    interpreters = _interpreters()
    return Path(
        interpreters.environment(name, lambda python: interpreters.pip_install(python, packages), python_version)
    )


def python_with_tools() -> Path:
    return python_with("downstream", PADDLE_3_TOOLS)


def python_with_paddle(release: str) -> Path:
    return Path(_interpreters().paddle_python(release))


def _refuse_network(event: str, _: tuple[Any, ...]) -> None:
    """The kits have no switch for downloading a model or font that they miss."""
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise OSError("these scripts run offline")


def enter(python: Path) -> None:
    """Starts the script again under that Python, offline, and returns only there."""
    if not os.environ.get(ENTERED):
        os.execve(python, [str(python), "-W", "ignore", *sys.argv], {**os.environ, **SETTINGS, ENTERED: "1"})
    sys.addaudithook(_refuse_network)


def pirbridge(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    done = subprocess.run([COMMAND, *arguments], check=False, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise Failure(done.stderr.strip())
    return done
