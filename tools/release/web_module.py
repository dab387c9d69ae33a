"""Compiles the library to WebAssembly, with conda-forge's Emscripten."""

from pathlib import Path

from building import WITHOUT_FORMAT_CHECKS, cross_settings
from workplace import ROOT, Settings, conda_tools, configure, make, run

VERSION = "4.0.9"
C_RUNTIME = ["libc", "libdlmalloc", "libcompiler_rt", "libstubs"]


class Emscripten:
    def __init__(self) -> None:
        self.programs = conda_tools(f"emscripten={VERSION}") / "bin"
        self.home = self.programs.parent / "lib" / f"emscripten-{VERSION}"

    def toolchain(self) -> Settings:
        return {
            "CMAKE_TOOLCHAIN_FILE": self.home / "cmake" / "Modules" / "Platform" / "Emscripten.cmake",
            "CMAKE_CROSSCOMPILING_EMULATOR": self.programs / "node",
        }

    def plain_c_toolchain(self) -> Settings:
        """Its Clang alone. libarchive links hundreds of probes, and emcc takes more than a second for each."""
        sysroot = self.home / "cache" / "sysroot"
        run(self.home / "embuilder", "build", *C_RUNTIME)
        runtime = [sysroot / "lib" / "wasm32-emscripten" / f"{name}.a" for name in C_RUNTIME]
        # What the runtime leaves undefined comes from JavaScript.
        imports = sysroot.with_name("runtime_imports.txt")
        imports.write_text(run(self.programs / "llvm-nm", "--undefined-only", "--just-symbol-name", *runtime))
        linking = ["--no-entry", "--export-all", f"--allow-undefined-file={imports}"]
        return {
            "CMAKE_SYSTEM_NAME": "Generic",
            "CMAKE_SYSTEM_PROCESSOR": "wasm32",
            "CMAKE_C_COMPILER": self.programs / "clang",
            "CMAKE_C_COMPILER_TARGET": "wasm32-unknown-emscripten",
            "CMAKE_SYSROOT": sysroot,
            "CMAKE_AR": self.programs / "llvm-ar",
            "CMAKE_RANLIB": self.programs / "llvm-ranlib",
            "CMAKE_EXE_LINKER_FLAGS": " ".join(["-nostdlib", f"-Wl,{','.join(linking)}", *map(str, runtime)]),
            # Else libarchive's probes would not get those flags.
            "CMAKE_POLICY_DEFAULT_CMP0056": "NEW",
            **{f"CMAKE_FIND_ROOT_PATH_MODE_{kind}": "ONLY" for kind in ("INCLUDE", "LIBRARY", "PACKAGE")},
        }

    def runtime_licences(self) -> dict[str, Path]:
        """Of what it links in."""
        library = self.home / "system" / "lib"
        return {
            "emscripten/LICENSE": self.home / "LICENSE",
            "musl/COPYRIGHT": library / "libc" / "musl" / "COPYRIGHT",
            **{
                f"{name}/LICENSE.TXT": library / name / "LICENSE.TXT" for name in ("libcxx", "libcxxabi", "compiler-rt")
            },
        }


def build_module(emscripten: Emscripten, folder: Path, table_compiler: Path) -> Path:
    """Gives the script that loads the module, which lies beside it."""
    settings = emscripten.toolchain() | cross_settings(folder.name, emscripten.plain_c_toolchain(), table_compiler)
    settings |= {
        "CMAKE_BUILD_TYPE": "MinSizeRel",
        "CMAKE_CXX_FLAGS_MINSIZEREL": "-Oz -DNDEBUG",
        "PIRBRIDGE_COMMAND": "OFF",
        "PIRBRIDGE_ARCHIVES": "ON",
        "PIRBRIDGE_TESTS": "OFF",
        "CMAKE_CXX_FLAGS": f"-fwasm-exceptions {WITHOUT_FORMAT_CHECKS}",
    }
    configure(ROOT, folder, settings)
    make(folder, "pirbridge_module")
    return folder / "web" / "module" / "pirbridge_module.mjs"
