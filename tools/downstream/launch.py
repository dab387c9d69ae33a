"""For scripts that open models in the real kits: the Python that has them, and the built command."""

import importlib
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
COMMAND = os.environ.get("PIRBRIDGE", str(ROOT / "build" / "pirbridge"))
PADDLE_3_TOOLS = [
    "paddlepaddle==3.3.1",
    "setuptools",
    "paddleocr==3.7.0",
    "paddlex==3.7.2",
]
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


def python_with_tools() -> Path:
    """The Python of a cached environment, which gets the packages on first use."""
    sys.path.append(str(ROOT / "tests" / "e2e"))
    interpreters = importlib.import_module("interpreters")
    return Path(interpreters.environment("downstream", lambda python: interpreters.pip_install(python, PADDLE_3_TOOLS)))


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
