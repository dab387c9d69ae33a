"""Second names for weights, which may be large."""

import os
import shutil
import sys
from pathlib import Path


def make_alias(target: Path, path: Path) -> None:
    """Few users may make symbolic links on Windows, so it gets a hard link, or else a copy."""
    if sys.platform != "win32":
        path.symlink_to(target)
    elif target.is_dir():
        shutil.copytree(target, path)
    elif target.exists():
        try:
            os.link(target, path)
        except OSError:
            shutil.copyfile(target, path)
