#!/usr/bin/env python3
"""Prints the Python of each given Paddle release or runtime, and installs it from PyPI on first use."""

import fcntl
import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "pirbridge"
RELEASES = {"1.8": "1.8.5", "2.6": "2.6.2", "3.0": "3.0.0", "3.1": "3.1.1", "3.2": "3.2.2", "3.3": "3.3.1"}

# Left to itself, pip picks versions of these that Paddle 1.8 cannot import.
PADDLE_1_8_NEEDS = ["numpy<1.20", "protobuf<3.21", "gast==0.3.3", "opencv-python-headless==4.2.0.34", "six", "scipy"]
PADDLE_1_8_NEEDS += ["pillow", "requests", "decorator", "astor", "funcsigs", "objgraph", "prettytable", "pyyaml"]
PADDLE_1_8_NEEDS += ["graphviz", "rarfile", "nltk", "matplotlib"]

# By destination, as `pirbridge verify` names them to its users.
RUNTIMES = runpy.run_path(str(Path(__file__).resolve().parents[2] / "tools/verify/runtime_packages.py"))["PACKAGES"]


class Unavailable(Exception):
    """An interpreter that cannot be installed here, and why."""


def series_of(release: str) -> str:
    return ".".join(release.split(".")[:2])


def pip_install(python: Path, arguments: Sequence[str]) -> None:
    subprocess.run([python, "-m", "pip", "install", "--quiet", *arguments], check=True, stdout=sys.stderr)


def environment(name: str, install: Callable[[Path], None], python_version: str = "") -> Path:
    """The Python of a cached environment: a virtual one, or one from conda-forge if it needs another version."""
    folder = CACHE / name
    python = folder / "bin" / "python"
    unfinished = folder.with_name(folder.name + ".unfinished")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(folder.with_name(folder.name + ".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if python.exists() and not unfinished.exists():
            return python
        create: list[str | Path] = [sys.executable, "-m", "venv", folder]
        if python_version:
            if not shutil.which("micromamba"):
                raise Unavailable(f"{name} needs Python {python_version}, and micromamba is not installed")
            packages = [f"python={python_version}", "pip"]
            create = ["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", *packages]
        print(f"installing {folder}", file=sys.stderr)
        unfinished.touch()
        shutil.rmtree(folder, ignore_errors=True)
        subprocess.run(create, check=True, stdout=sys.stderr)
        install(python)
        unfinished.unlink()
    return python


def paddle_python(release: str) -> Path:
    """Takes "2.6" or "2.6.2"."""
    series = series_of(release)
    if series not in RELEASES:
        raise Unavailable(f"Paddle {release} is not one of {', '.join(RELEASES.values())}")
    chosen = os.environ.get("PIRBRIDGE_PADDLE_" + series.replace(".", "_"))
    if chosen:
        return Path(chosen)

    def install(python: Path) -> None:
        wheel = f"paddlepaddle=={RELEASES[series]}"
        if series == "1.8":
            pip_install(python, ["--no-deps", wheel])
            pip_install(python, PADDLE_1_8_NEEDS)
        else:
            pip_install(python, [wheel, "setuptools", "numpy<2" if series == "2.6" else "numpy"])

    return environment(f"paddle/{RELEASES[series]}", install, "3.7" if series == "1.8" else "")


def runtime_python(runtime: str) -> Path:
    if chosen := os.environ.get("PIRBRIDGE_" + runtime.upper()):
        return Path(chosen)
    packages = RUNTIMES[runtime]
    name = "-".join([f"runtimes/{runtime}", *packages.versions.values()])
    return environment(name, lambda python: pip_install(python, packages.requirements()), packages.python)


def python_for(name: str) -> Path:
    return runtime_python(name) if name in RUNTIMES else paddle_python(name)


if __name__ == "__main__":
    try:
        for wanted in sys.argv[1:]:
            print(python_for(wanted))
    except Unavailable as reason:
        sys.exit(f"error: {reason}")
