"""A Python for Windows, with Paddle for Windows beside it."""

import shutil
import subprocess
import sys

from interpreters import CACHE, RELEASES

VERSION = "3.11"
FOLDER = CACHE / f"windows-python-{VERSION}-paddle-{RELEASES['3.3']}"
PYTHON = FOLDER / "python" / "python.exe"
PACKAGES = FOLDER / "packages"


def install():
    if (FOLDER / "finished").exists():
        return
    shutil.rmtree(FOLDER, ignore_errors=True)
    create = ["micromamba", "create", "-qy", "-p", PYTHON.parent, "--platform", "win-64", "-c", "conda-forge"]
    subprocess.run([*create, f"python={VERSION}"], check=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary", ":all:"]
    pip += ["--platform", "win_amd64", "--python-version", VERSION, "--target", PACKAGES]
    subprocess.run([*pip, f"paddlepaddle=={RELEASES['3.3']}", "numpy<2", "setuptools", "pip"], check=True)
    # The release that Paddle asks for needs a DLL that Wine 8 lacks.
    subprocess.run([*pip, "--upgrade", "--no-deps", "safetensors==0.4.1"], check=True)
    (FOLDER / "finished").touch()
