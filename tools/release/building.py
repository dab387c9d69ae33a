"""Builds pirbridge for a target, in build-cross/TARGET."""

import re
from pathlib import Path

from libraries import archive_libraries
from sources import fetch_sources
from targets import Target
from toolchain import toolchain_for
from workplace import HERE, ROOT, Settings, configure, make, run

BUILDS = ROOT / "build-cross"
FROM_SOURCE = ["fmt", "nlohmann_json", "CLI11", "yaml-cpp", "protozero", "fast_float", "googletest"]
# This fmt's checks of its own format strings are no constant expressions to a recent Clang.
WITHOUT_FORMAT_CHECKS = "-DFMT_CONSTEVAL="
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
    flags += [WITHOUT_FORMAT_CHECKS]
    if target.system == "Darwin":
        # Apple's math.h asks for a part of float.h, and zig's libc++ includes it only once. So all of it comes first.
        flags += ["-U__STRICT_ANSI__", "-include", "float.h"]
    return flags


def _glibc_memory_functions(compiler: str | Path, folder: Path) -> Settings:
    source = HERE / "glibc_memory.c"
    compiled = folder / "glibc_memory.o"
    folder.mkdir(parents=True, exist_ok=True)
    run(compiler, "-fPIC", "-fvisibility=hidden", "-fomit-frame-pointer", "-c", source, "-o", compiled)
    names = re.findall(r"^WRAP\(.+?, (\w+),", source.read_text(encoding="utf-8"), re.MULTILINE)
    flags = " ".join([f'"{compiled}"', *(f"-Wl,--wrap={name}" for name in names)])
    return {"CMAKE_EXE_LINKER_FLAGS": flags, "CMAKE_SHARED_LINKER_FLAGS": flags}


def cross_settings(name: str, c_toolchain: Settings, table_compiler: Path) -> Settings:
    """For a build with no library but the pinned ones. The toolchain builds those that are written in C."""
    sources = fetch_sources()
    settings = archive_libraries(name, c_toolchain, sources)
    settings |= {f"FETCHCONTENT_SOURCE_DIR_{source.upper()}": sources[source].folder for source in FROM_SOURCE}
    return settings | {
        "FETCHCONTENT_FULLY_DISCONNECTED": "ON",
        "PIRBRIDGE_SELF_CONTAINED": "ON",
        "PIRBRIDGE_INSTALL": "OFF",
        "PIRBRIDGE_TABLE_COMPILER": table_compiler,
    }


def build(target: Target, table_compiler: Path, with_tests: bool) -> Path:
    toolchain = toolchain_for(target)
    settings = toolchain | cross_settings(target.name, toolchain, table_compiler)
    settings |= {
        "PIRBRIDGE_TESTS": "ON" if with_tests else "OFF",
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
