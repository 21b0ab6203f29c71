"""The system libraries that PDFs need, and how to get them. Standard library only: `run` reads this before set-up."""

from __future__ import annotations

import contextlib
import ctypes
import os
import shutil
import sys
from pathlib import Path

LIBRARIES = {
    "Pango": ("libpangoft2-1.0.so.0", "libpangoft2-1.0.dylib", "libpangoft2-1.0-0.dll"),
    "HarfBuzz subsetting": ("libharfbuzz-subset.so.0", "libharfbuzz-subset.0.dylib", "libharfbuzz-subset-0.dll"),
}
INSTALLERS = {
    "apt-get": "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "dnf install -y pango harfbuzz",
    "zypper": "zypper install -y libpango-1_0-0 libharfbuzz-subset0",
    "apk": "apk add pango harfbuzz-subset",
    "pacman": "pacman -S --noconfirm pango harfbuzz",
}
MACOS_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib")
WINDOWS_FOLDERS = r"C:\msys64\mingw64\bin;C:\msys64\ucrt64\bin"


def missing_libraries() -> list[str]:
    return [name for name, files in LIBRARIES.items() if not _library(files)]


def library_versions() -> list[str]:
    """Return the versions of Pango and HarfBuzz, which decide where lines break.

    Empty where the system does not tell.
    """
    library, versions = _library(LIBRARIES["Pango"]), []
    for name in ("pango_version_string", "hb_version_string"):
        if function := getattr(library, name, None):
            function.restype = ctypes.c_char_p
            versions.append(function().decode())
    return versions


def install_command(platform: str = sys.platform) -> list[str]:
    if platform == "darwin":
        return ["brew", "install", "pango"]
    if platform == "win32":
        return [r"C:\msys64\usr\bin\pacman", "-S", "mingw-w64-x86_64-pango"]
    found = next((tool for tool in INSTALLERS if shutil.which(tool)), "apt-get")
    return INSTALLERS[found].split()


def install_advice(platform: str = sys.platform) -> str:
    command = " ".join(install_command(platform))
    if platform == "darwin":
        return f"install Homebrew (brew.sh), then run: {command}"
    if platform == "win32":
        return f"install MSYS2 (msys2.org) in its usual folder, then run: {command}"
    return f"run: sudo {command}"


def show_libraries_to_weasyprint() -> None:
    """Tell macOS to look for libraries in Homebrew's folder too."""
    if sys.platform == "darwin":
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join(MACOS_FOLDERS))


def _candidates(linux: str, macos: str, windows: str) -> list[str]:
    platform: str = sys.platform
    if platform == "darwin":
        return [macos, *(str(Path(folder) / macos) for folder in MACOS_FOLDERS)]
    if platform == "win32":
        folders = os.environ.get("WEASYPRINT_DLL_DIRECTORIES", WINDOWS_FOLDERS).split(";")
        return [windows, *(str(Path(folder) / windows) for folder in folders)]
    return [linux]


def _library(files: tuple[str, str, str]) -> ctypes.CDLL | None:
    for name in _candidates(*files):
        with contextlib.suppress(OSError):
            return ctypes.CDLL(name)
    return None
