import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "tests" / "e2e"), str(ROOT / "tools" / "release")]


@pytest.fixture(scope="session", autouse=True)
def wine(tmp_path_factory):
    """A Windows of its own, which stays up, since starting it takes seconds."""
    home = tmp_path_factory.mktemp("wine")
    # Wine spells this machine's file names by the locale. The overrides keep it from fetching .NET and a browser.
    os.environ.update(WINEPREFIX=str(home), WINEDEBUG="-all", LC_ALL="C.UTF-8", WINEDLLOVERRIDES="mscoree,mshtml=")
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wine", "wineboot", "--init"], check=True, **quiet)
    yield home
    subprocess.run(["wineserver", "--kill"], check=True, **quiet)
