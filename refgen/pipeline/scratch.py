"""Makes the workers' temporary folder, at a path that fontconfig can read.

On Windows fontconfig hands paths to the ANSI calls, while its settings and Pango take them for UTF-8. Only ASCII means
the same to both, and the usual temporary folder lies under the user's name.
"""

from __future__ import annotations

import ctypes
import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def make_scratch() -> Path:
    """Make a folder that only this user may read, with a path in ASCII if there is any such place to write."""
    usual, name = tempfile.gettempdir(), f"refgen-{secrets.token_hex(6)}"
    for home in (usual, *_other_homes(usual)):
        if home and home.isascii() and home.isprintable():
            with suppress(OSError):
                # Not mkdtemp, which on Windows tries name after name in a folder that is forbidden.
                Path(home, name).mkdir(mode=0o700)
                return Path(home, name)
    return Path(tempfile.mkdtemp(prefix="refgen-"))


def _other_homes(usual: str) -> list[str]:
    platform: str = sys.platform
    if platform != "win32":
        return ["/tmp", "/var/tmp"]
    windows = os.environ.get("SYSTEMROOT", r"C:\Windows")
    shared = [os.environ.get(name, "") for name in ("PROGRAMDATA", "PUBLIC")]
    return [_short_name(usual), *shared, str(Path(windows, "Temp"))]


def _short_name(folder: str) -> str:
    """Return a folder's 8.3 path on Windows. A drive that keeps no such names gives the long path again."""
    name = ctypes.create_unicode_buffer(32_768)
    if windll := getattr(ctypes, "windll", None):
        windll.kernel32.GetShortPathNameW(folder, name, len(name))
    return name.value
