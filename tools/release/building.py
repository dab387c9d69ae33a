"""Builds pirbridge for a target, in build-cross/TARGET."""

import re
from pathlib import Path

from libraries import archive_libraries
from sources import fetch_sources
from targets import Target
from toolchain import toolchain_for
from workplace import HERE, ROOT, configure, make, run

BUILDS = ROOT / "build-cross"
FROM_SOURCE = ["fmt", "nlohmann_json", "CLI11", "yaml-cpp", "protozero", "googletest"]
PRODUCTS = ["pirbridge_command", "pirbridge_library"]
TESTS = ["unit_tests", "golden_tests", "pirbridge_table_compiler"]


def build_table_compiler() -> Path:
    """With this machine's own compiler and libraries."""
    folder = BUILDS / "host"
    configure(ROOT, folder, {"PIRBRIDGE_COMMAND": "OFF", "PIRBRIDGE_TESTS": "OFF"})
    make(folder, "pirbridge_table_compiler")
    return folder / "pirbridge_table_compiler"


def _compiler_flags(target: Target) -> list[str]:
    # zig turns -O3 into -O2, and keeps frame pointers, which only macOS requires.
    flags = ["-Xclang", "-O3", *([] if target.system == "Darwin" else ["-fomit-frame-pointer"])]
    # This fmt's checks of its own format strings are no constant expressions to this Clang.
    flags += ["-DFMT_CONSTEVAL="]
    if target.system == "Darwin":
        # Apple's math.h asks for a part of float.h, and zig's libc++ includes it only once. So all of it comes first.
        flags += ["-U__STRICT_ANSI__", "-include", "float.h"]
    return flags


def _glibc_memory_functions(compiler: str | Path, folder: Path) -> dict[str, str | Path]:
    source = HERE / "glibc_memory.c"
    compiled = folder / "glibc_memory.o"
    folder.mkdir(parents=True, exist_ok=True)
    run(compiler, "-fPIC", "-fvisibility=hidden", "-fomit-frame-pointer", "-c", source, "-o", compiled)
    names = re.findall(r"^WRAP\(.+?, (\w+),", source.read_text(encoding="utf-8"), re.MULTILINE)
    flags = " ".join([f'"{compiled}"', *(f"-Wl,--wrap={name}" for name in names)])
    return {"CMAKE_EXE_LINKER_FLAGS": flags, "CMAKE_SHARED_LINKER_FLAGS": flags}


def build(target: Target, table_compiler: Path, with_tests: bool) -> Path:
    sources = fetch_sources()
    settings = toolchain_for(target) | archive_libraries(target, sources)
    settings |= {f"FETCHCONTENT_SOURCE_DIR_{name.upper()}": sources[name].folder for name in FROM_SOURCE}
    settings |= {
        "FETCHCONTENT_FULLY_DISCONNECTED": "ON",
        "PIRBRIDGE_SELF_CONTAINED": "ON",
        "PIRBRIDGE_INSTALL": "OFF",
        "PIRBRIDGE_TESTS": "ON" if with_tests else "OFF",
        "PIRBRIDGE_TABLE_COMPILER": table_compiler,
        "CMAKE_CROSSCOMPILING_EMULATOR": ";".join(target.emulator),
        # Else a library for macOS records the folder in which it was built.
        "CMAKE_BUILD_WITH_INSTALL_NAME_DIR": "ON",
        "CMAKE_INSTALL_NAME_DIR": "@rpath",
        "CMAKE_CXX_FLAGS": " ".join(_compiler_flags(target)),
    }
    folder = BUILDS / target.name
    if target.system == "Linux":
        settings |= _glibc_memory_functions(settings["CMAKE_C_COMPILER"], folder)
    configure(ROOT, folder, settings)
    make(folder, *PRODUCTS, *(TESTS if with_tests else []))
    return folder
