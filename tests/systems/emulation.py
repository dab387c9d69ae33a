"""Runs what `tools/package --tests` built."""

import os
import subprocess

from jobs import ROOT
from targets import TARGETS

BUILDS = ROOT / "build-cross"
NATIVE = ROOT / "build"
WINDOWS = "windows-x86_64"


def command_of(target, program):
    suffix = ".exe" if target == WINDOWS else ""
    return [*TARGETS[target].emulator, BUILDS / target / f"{program}{suffix}"]


def run(*command, folder=None, **variables):
    # Windows' Python does not start without all three streams.
    settings = {**os.environ, **variables}
    return subprocess.run(
        command,
        cwd=folder,
        env=settings,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def output_of(*command, **settings):
    done = run(*command, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")
