"""Packs what was built into the files that users download."""

import contextlib
import email
import io
import shutil
import stat
import tarfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

from scikit_build_core import build as backend
from sources import fetch_sources
from targets import Target
from toolchain import runtime_licences
from wheel.wheelfile import WheelFile
from workplace import ROOT, sha256_of

CHECKSUMS = "SHA256SUMS"


@dataclass(frozen=True)
class Release:
    """What pyproject.toml says about the project."""

    metadata: bytes

    @property
    def stem(self) -> str:
        return f"pirbridge-{email.message_from_bytes(self.metadata)['Version']}"


def pack_sources(folder: Path) -> Release:
    with contextlib.chdir(ROOT), contextlib.redirect_stdout(io.StringIO()):
        name = backend.build_sdist(str(folder))
    with tarfile.open(folder / name) as sdist:
        metadata = sdist.extractfile(f"{name.removesuffix('.tar.gz')}/PKG-INFO")
        assert metadata is not None
        return Release(metadata.read())


def source_licences() -> dict[str, Path]:
    """pirbridge's own, and those of the libraries."""
    sources = fetch_sources().items()
    linked = {f"{name}/{file}": source.folder / file for name, source in sources for file in source.licences}
    return {"LICENSE": ROOT / "LICENSE", **linked}


def _licences(target: Target) -> dict[str, Path]:
    return source_licences() | runtime_licences(target)


def _mode_of(path: Path, target: Target) -> int:
    return 0o755 if path.name in (target.command, target.library) else 0o644


def _add_to_zip(archive: zipfile.ZipFile, files: dict[str, Path], target: Target) -> None:
    for name, path in files.items():
        entry = zipfile.ZipInfo(name, time.gmtime()[:6])
        entry.external_attr = (stat.S_IFREG | _mode_of(path, target)) << 16
        archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def pack_wheel(release: Release, target: Target, built: Path, folder: Path) -> Path:
    info = f"{release.stem}.dist-info"
    files = {f"pirbridge/{path.name}": path for path in sorted((ROOT / "python" / "pirbridge").glob("*.*"))}
    files[f"pirbridge/{target.library}"] = built / target.library
    files[f"{release.stem}.data/scripts/{target.command}"] = built / target.command
    files |= {f"{info}/licenses/{name}": path for name, path in _licences(target).items()}
    description = ["Wheel-Version: 1.0", "Generator: pirbridge", "Root-Is-Purelib: false"]
    description += [f"Tag: py3-none-{tag}" for tag in target.wheel_tags]

    path = folder / f"{release.stem}-py3-none-{'.'.join(target.wheel_tags)}.whl"
    with WheelFile(path, "w") as wheel:
        _add_to_zip(wheel, files, target)
        wheel.writestr(f"{info}/METADATA", release.metadata)
        wheel.writestr(f"{info}/WHEEL", "\n".join(description) + "\n")
    return path


def pack_command(release: Release, target: Target, built: Path, folder: Path) -> None:
    stem = f"{release.stem}-{target.name}"
    files = {f"{stem}/{target.command}": built / target.command}
    files |= {f"{stem}/{name}": ROOT / name for name in ("README.md", "README.zh-CN.md")}
    files |= {f"{stem}/licenses/{name}": path for name, path in _licences(target).items()}
    if target.system == "Windows":
        with zipfile.ZipFile(folder / f"{stem}.zip", "w") as archive:
            _add_to_zip(archive, files, target)
        return
    with tarfile.open(folder / f"{stem}.tar.gz", "w:gz") as tar:
        for name, path in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = path.stat().st_size
            entry.mode = _mode_of(path, target)
            entry.mtime = int(time.time())
            tar.addfile(entry, io.BytesIO(path.read_bytes()))


def pack_page(release: Release, page: Path, folder: Path) -> None:
    """A release can hold only files."""
    shutil.make_archive(str(folder / f"{release.stem}-{page.name}"), "zip", page)


def write_checksums(release: Release, folder: Path) -> None:
    """As sha256sum writes and checks them."""
    paths = sorted([*folder.glob(f"{release.stem}-*"), folder / f"{release.stem}.tar.gz"])
    (folder / CHECKSUMS).write_text("".join(f"{sha256_of(path)}  {path.name}\n" for path in paths))
