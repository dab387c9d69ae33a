"""The builds for Windows and for ARM pass the tests, and write the bytes that the build for this machine writes."""

import pytest
from emulation import NATIVE, WINDOWS, command_of, output_of
from folders import contents_of
from jobs import ROOT
from targets import TARGETS

pytestmark = pytest.mark.parametrize("target", [WINDOWS, "linux-aarch64"])


@pytest.fixture(scope="module")
def native_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("native")
    output_of(NATIVE / "golden_tests", "--keep", folder)
    return contents_of(folder)


@pytest.fixture(autouse=True)
def emulator_of_the_command(target, monkeypatch):
    if target != WINDOWS:
        monkeypatch.setenv("PIRBRIDGE_EMULATOR", " ".join(TARGETS[target].emulator))


def test_unit_tests(target):
    assert "PASSED" in output_of(*command_of(target, "unit_tests"), "--gtest_brief=1")


def test_golden_tests_with_the_same_bytes(target, native_files, tmp_path):
    output_of(*command_of(target, "golden_tests"), "--keep", "kept", folder=tmp_path)
    files = contents_of(tmp_path / "kept")
    assert len(files) > 2000
    assert sorted(name for name in {*files, *native_files} if files.get(name) != native_files.get(name)) == []


def test_its_own_table_compiler_makes_the_same_table(target, tmp_path):
    rule_files = sorted(str(path.relative_to(ROOT)) for path in (ROOT / "yaml").rglob("*.yaml"))
    output_of(*command_of(target, "pirbridge_table_compiler"), tmp_path / "table.cc", *rule_files, folder=ROOT)
    is_same = (tmp_path / "table.cc").read_bytes() == (NATIVE / "builtin_table.cc").read_bytes()
    assert is_same
