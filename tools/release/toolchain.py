"""zig as the compiler for every target. It brings each system's headers, and links libc++ in."""

import shlex
from importlib import metadata
from pathlib import Path

from targets import Target
from workplace import CACHE, Settings

ZIG_FOLDER = Path(str(metadata.distribution("ziglang").locate_file("ziglang")))
# Without -O, zig turns its sanitizer on. It builds its runtime anew for each level, so CMake's probes use this one too.
FLAGS = ["-O3", "-s", "-g0"]


def _write_script(path: Path, *words: str) -> Path:
    path.write_text(f'#!/bin/sh\nexec {shlex.join([str(ZIG_FOLDER / "zig"), *words])} "$@"\n')
    path.chmod(0o755)
    return path


def toolchain_for(target: Target) -> Settings:
    """The settings with which CMake builds for the target, and finds nothing of this machine."""
    folder = CACHE / f"zig-{metadata.version('ziglang')}" / target.name
    folder.mkdir(parents=True, exist_ok=True)
    flags = ["-target", target.triple, *FLAGS]
    return {
        "CMAKE_SYSTEM_NAME": target.system,
        "CMAKE_SYSTEM_PROCESSOR": target.processor,
        "CMAKE_C_COMPILER": _write_script(folder / "cc", "cc", *flags),
        "CMAKE_CXX_COMPILER": _write_script(folder / "c++", "c++", *flags),
        "CMAKE_AR": _write_script(folder / "ar", "ar"),
        "CMAKE_RANLIB": _write_script(folder / "ranlib", "ranlib"),
        "CMAKE_RC_COMPILER": _write_script(folder / "rc", "rc"),
        # CMake insists on this tool for macOS, and uses it only to change a library's path when it installs.
        "CMAKE_INSTALL_NAME_TOOL": "/bin/false",
        "CMAKE_SKIP_RPATH": "ON",
        "CMAKE_FIND_ROOT_PATH": folder,
        **{f"CMAKE_FIND_ROOT_PATH_MODE_{kind}": "ONLY" for kind in ("INCLUDE", "LIBRARY", "PACKAGE")},
    }


def runtime_licences(target: Target) -> dict[str, Path]:
    """Of what zig links in."""
    library = ZIG_FOLDER / "lib"
    licences = {f"{name}/LICENSE.TXT": library / name / "LICENSE.TXT" for name in ("libcxx", "libcxxabi", "libunwind")}
    licences["zig/LICENSE"] = ZIG_FOLDER / "LICENSE"
    if target.system == "Windows":
        licences["mingw-w64/COPYING"] = library / "libc" / "mingw" / "COPYING"
    if target.system == "Linux":
        licences["glibc-startup/LICENSES"] = library / "libc" / "glibc" / "LICENSES"
    return licences
