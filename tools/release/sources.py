"""Downloads and unpacks what sources.toml pins."""

import platform
import shutil
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

from workplace import CACHE, HERE, run, sha256_of

PINS = HERE / "sources.toml"


@dataclass(frozen=True)
class Source:
    debian: str
    file: str
    sha256: str
    licences: list[str]

    @property
    def folder(self) -> Path:
        return CACHE / "sources" / f"{self.debian}-{self.sha256[:12]}"


def _apt_for(suite: str, scratch: Path) -> list[str]:
    """apt-get, with lists of its own that hold the suite's sources on this machine's mirror."""
    query = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)", "Component: main"]
    own_suites = [platform.freedesktop_os_release().get("VERSION_CODENAME"), "stable", "oldstable"]
    mirrors = [mirror for own in own_suites for mirror in run(*query, f"Release: {own}").split()]
    if not mirrors:
        sys.exit("error: apt's sources name no mirror of Debian")
    # The pinned hashes vouch for the files, so an older Debian need not know the suite's key.
    (scratch / "sources.list").write_text(f"deb-src [trusted=yes] {mirrors[0]} {suite} main\n")
    (scratch / "lists" / "partial").mkdir(parents=True)
    settings = {
        "Dir::Etc::sourcelist": scratch / "sources.list",
        "Dir::Etc::sourceparts": "-",
        "Dir::State::lists": scratch / "lists",
        "Dir::State::status": "/dev/null",
        "Dir::Cache": scratch,
    }
    apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    run(*apt, "update")
    return apt


def unpack(source: Source, archive: Path) -> None:
    if not archive.is_file():
        sys.exit(f"error: Debian's {source.debian} no longer has {source.file}; pin its new file in {PINS}")
    if (found := sha256_of(archive)) != source.sha256:
        sys.exit(f"error: {source.file} has the SHA-256 {found}, and {PINS.name} pins {source.sha256}")
    unfinished = source.folder.with_name(f"{source.folder.name}.unfinished")
    shutil.rmtree(unfinished, ignore_errors=True)
    unfinished.mkdir(parents=True)
    run("tar", "-xf", archive, "-C", unfinished, "--strip-components=1", "--no-same-owner")
    unfinished.rename(source.folder)


def fetch_sources() -> dict[str, Source]:
    pins = tomllib.loads(PINS.read_text(encoding="utf-8"))
    sources = {name: Source(**fields) for name, fields in pins["sources"].items()}
    missing = [source for source in sources.values() if not source.folder.is_dir()]
    if missing:
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            download = [*_apt_for(pins["suite"], scratch), "source", "--only-source", "--download-only", "--tar-only"]
            run(*download, *(source.debian for source in missing), folder=scratch)
            for source in missing:
                unpack(source, scratch / source.file)
    return sources
