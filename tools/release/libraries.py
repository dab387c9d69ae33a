"""libarchive and its decompressors. They are built apart from pirbridge, because libarchive probes the built others."""

import hashlib
import shutil
import tempfile
from pathlib import Path

from sources import PINS, Source
from workplace import CACHE, HERE, Settings, configure, make

RECIPE = [PINS, *(HERE / name for name in ("libraries.py", "toolchain.py", "targets.py", "compressors/CMakeLists.txt"))]
UNUSED_IN_XZ = ["NLS", "DOC", "TOOL_XZ", "TOOL_XZDEC", "TOOL_LZMADEC", "TOOL_LZMAINFO", "TOOL_SCRIPTS"]
UNUSED_IN_LIBARCHIVE = ["CAT", "CPIO", "TAR", "TEST", "UNZIP", "WERROR", "ACL", "XATTR", "ICONV", "CNG", "OPENSSL"]
UNUSED_IN_LIBARCHIVE += ["EXPAT", "LIBXML2", "LIBB2", "LZ4", "ZSTD", "PCREPOSIX", "PCRE2POSIX"]
# On macOS, libarchive would decrypt with a library that zig lacks, unless the system seems too old for it.
WITHOUT_COMMON_CRYPTO = "-DMAC_OS_X_VERSION_MIN_REQUIRED=1050 -DMAC_OS_X_VERSION_MAX_ALLOWED=1050"


def _build(toolchain: Settings, sources: dict[str, Source], prefix: Path) -> None:
    common = dict(toolchain)
    common |= {
        "BUILD_SHARED_LIBS": "OFF",
        "BUILD_TESTING": "OFF",
        "CMAKE_POSITION_INDEPENDENT_CODE": "ON",
        "CMAKE_C_FLAGS": f"-fvisibility=hidden {WITHOUT_COMMON_CRYPTO}",
        "CMAKE_INSTALL_PREFIX": prefix,
        "CMAKE_INSTALL_LIBDIR": "lib",
        "CMAKE_FIND_ROOT_PATH": prefix,
    }
    projects: dict[Path, Settings] = {
        HERE / "compressors": {"ZLIB_FOLDER": sources["zlib"].folder, "BZIP2_FOLDER": sources["bzip2"].folder},
        sources["xz"].folder: {"XZ_THREADS": "no", **{f"XZ_{part}": "OFF" for part in UNUSED_IN_XZ}},
        sources["libarchive"].folder: {f"ENABLE_{part}": "OFF" for part in UNUSED_IN_LIBARCHIVE},
    }
    for folder, settings in projects.items():
        with tempfile.TemporaryDirectory() as build:
            configure(folder, Path(build), common | settings)
            make(Path(build), "install")


def archive_libraries(name: str, toolchain: Settings, sources: dict[str, Source]) -> Settings:
    """The settings that give them to pirbridge's build."""
    recipe = b"".join([repr(toolchain).encode(), *(path.read_bytes() for path in RECIPE)])
    prefix = CACHE / "libraries" / f"{name}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    finished = prefix / "finished"
    if not finished.exists():
        shutil.rmtree(prefix, ignore_errors=True)
        _build(toolchain, sources, prefix)
        finished.touch()
    libraries = [str(prefix / "lib" / f"lib{library}.a") for library in ("archive", "lzma", "bz2", "z")]
    return {"PIRBRIDGE_ARCHIVE_LIBRARIES": ";".join(libraries), "PIRBRIDGE_ARCHIVE_HEADERS": prefix / "include"}
