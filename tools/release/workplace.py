"""Where the work is done, and how its commands are run."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pirbridge" / "release"
JOBS = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count())

# CMake's cache variables.
Settings = dict[str, str | Path]


def run(*command: str | Path, folder: Path | None = None) -> str:
    """Gives what the command printed. If it fails, that is shown and the script ends."""
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}\nerror: {command[0]} ended with exit code {done.returncode}")
    return done.stdout


def conda_tools(*packages: str) -> Path:
    """The folder in which they are installed."""
    return Path(run(ROOT / "tools" / "conda_tools", *packages).splitlines()[-1])


def sha256_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def configure(source: Path, build: Path, settings: Settings) -> None:
    definitions = [f"-D{name}={value}" for name, value in {"CMAKE_BUILD_TYPE": "Release", **settings}.items()]
    run("cmake", "-G", "Ninja", "-S", source, "-B", build, *definitions)


def make(build: Path, *targets: str) -> None:
    run("cmake", "--build", build, "--parallel", JOBS, "--target", *targets)
