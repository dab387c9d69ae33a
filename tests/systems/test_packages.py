"""The packages that tests/check_systems made."""

import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest
import windows_python
from emulation import BUILDS, NATIVE, on_windows, output_of
from jobs import ROOT, run_script
from targets import TARGETS

DIST = BUILDS / "dist"


def only_file(pattern):
    (path,) = DIST.glob(pattern)
    return path


def test_the_windows_wheel_serves_windows_paddle(tmp_path):
    windows_python.install()
    run_script("2.6", ROOT / "tests" / "e2e" / "scripts" / "run_example.py", tmp_path / "expected")
    packages = {"PYTHONPATH": on_windows(windows_python.PACKAGES)}
    output_of("wine", windows_python.PYTHON, "-m", "venv", "--without-pip", "environment", folder=tmp_path)
    python = ["wine", tmp_path / "environment" / "Scripts" / "python.exe"]
    install = ["-m", "pip", "install", "--no-index", "--disable-pip-version-check"]
    output_of(*python, *install, on_windows(only_file("*-win_amd64.whl")), **packages)
    script = Path(__file__).with_name("use_wheel.py")
    assert "the wheel works" in output_of(*python, on_windows(script), "expected", folder=tmp_path, **packages)


def test_the_archive_for_arm_holds_a_command_that_runs(tmp_path):
    with tarfile.open(only_file("*-linux-aarch64.tar.gz")) as archive:
        archive.extractall(tmp_path, filter="tar")
    (command,) = tmp_path.glob("*/pirbridge")
    version = output_of(NATIVE / "pirbridge", "--version")
    assert output_of(*TARGETS["linux-aarch64"].emulator, command, "--version") == version


@pytest.mark.parametrize("pattern", ["*-win_amd64.whl", "*_aarch64.whl", "*-windows-x86_64.zip"])
def test_a_package_holds_the_command_and_the_licences(pattern):
    entries = zipfile.ZipFile(only_file(pattern)).infolist()
    (command,) = (entry for entry in entries if Path(entry.filename).name in ("pirbridge", "pirbridge.exe"))
    assert command.external_attr >> 16 & 0o111 == 0o111
    licensed = {Path(entry.filename).parent.name for entry in entries if "/licenses/" in entry.filename}
    assert licensed >= {"fmt", "yaml-cpp", "libarchive", "zlib", "xz", "bzip2", "libcxx", "protozero", "CLI11"}


def test_the_checksums_cover_every_file():
    checked = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=DIST, text=True).splitlines()
    assert sorted(checked) == sorted(f"{path.name}: OK" for path in DIST.glob("pirbridge-*"))
