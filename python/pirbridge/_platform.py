"""What differs between operating systems."""

from __future__ import annotations

import contextlib
import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

LIBRARY_NAME = "libpirbridge." + {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")


def make_folder_for_paddle() -> str:
    """A temporary folder. On Windows, Paddle opens only paths in ASCII, and the usual one holds the user's name."""
    parent = tempfile.gettempdir()
    if sys.platform == "win32" and not parent.isascii():
        short = ctypes.create_unicode_buffer(32768)
        ctypes.windll.kernel32.GetShortPathNameW(parent, short, len(short))
        # Not every drive keeps short names.
        parent = short.value if short.value and short.value.isascii() else os.environ.get("PROGRAMDATA", parent)
    return tempfile.mkdtemp(prefix="pirbridge-", dir=parent)


def link_or_copy(source: str, path: Path) -> None:
    """A hard link comes first. It outlives the model's file, which a script may remove before it clones a predictor."""
    ways: list[Callable[[str, Path], None]] = [os.link, os.symlink]
    # Windows removes no name of a read-only file, and few users may make symbolic links there.
    if sys.platform == "win32":
        ways = [os.link] if os.access(source, os.W_OK) else []
    for link in ways:
        with contextlib.suppress(OSError):
            link(source, path)
            return
    shutil.copyfile(source, path)
