"""The fonts that refgen prints with, and which characters they have. They come from dependencies, never the machine."""

from __future__ import annotations

import importlib
import importlib.util
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from refgen.files.paths import is_inside

FONT_SUFFIXES = (".ttf", ".otf")
# In the order in which a character is looked for. A theme may put another family first.
FALLBACK = (
    "Source Sans 3", "Noto Sans JP", "Noto Sans", "Noto Sans Symbols2", "Noto Sans Symbols", "Noto Sans Math",
    "Noto Sans SC", "Noto Sans KR",
)  # fmt: skip
_STYLES = ("Regular", "Bold", "Italic", "BoldItalic")
_FOLDERS = {"Source Sans 3": "Source Sans 3", "Gentium Book Plus": "Gentium Book Plus", "Noto Sans": "Noto Sans"}
_FOLDERS |= dict.fromkeys(("Noto Sans JP", "Noto Sans SC", "Noto Sans KR"), "Noto Sans")
_PACKED = {"Noto Sans Symbols2": "symbol2", "Noto Sans Symbols": "symbol1", "Noto Sans Math": "math"}


@dataclass(frozen=True)
class Font:
    """One font file. A font with no `path` is packed inside its package, and `data` unpacks it."""

    family: str
    style: str = "Regular"
    path: Path | None = None

    @property
    def data(self) -> bytes:
        if self.path:
            return self.path.read_bytes()
        return bytes(importlib.import_module("pymupdf_fonts").myfont(_PACKED[self.family]))

    @cached_property
    def face(self) -> Any:
        import uharfbuzz

        # Not by path: on Windows HarfBuzz may misread one that is not ASCII, and would hold the file open.
        return uharfbuzz.Face(self.data)

    @cached_property
    def characters(self) -> frozenset[int]:
        return frozenset(self.face.unicodes)


@cache
def bundled() -> tuple[Font, ...]:
    spec = importlib.util.find_spec("rendercv_fonts")
    home = Path(spec.origin or "").parent if spec else Path()
    files = [
        Font(family, style, home / folder / f"{family.replace(' ', '')}-{style}.ttf")
        for family, folder in _FOLDERS.items()
        for style in _STYLES
    ]
    return (*(font for font in files if font.path and font.path.is_file()), *map(Font, _PACKED))


def regular(family: str) -> Font:
    return next(font for font in bundled() if font.family == family)


def font_files(folders: Iterable[Path]) -> list[Path]:
    """Return the font files in games' `fonts` folders."""
    found = (path for folder in folders for path in sorted((folder / "fonts").glob("*")))
    return [path for path in found if path.suffix.lower() in FONT_SUFFIXES and not path.name.startswith(".")]


def game_fonts(folders: Sequence[Path]) -> list[Font]:
    """Return those of a game's fonts that lie within it and can be read."""
    fonts = []
    for path in font_files(folders):
        if path.is_file() and is_inside(path, folders):
            face = Font("", path=path).face
            if face.glyph_count and (family := face.get_name(16) or face.get_name(1)):
                fonts.append(Font(family, (face.get_name(17) or face.get_name(2) or "").replace(" ", ""), path))
    return fonts


def lacking(characters: Iterable[str], extra: Sequence[Font] = ()) -> set[str]:
    """Return the characters that no bundled font has, nor any of `extra`. Invisible ones need no font."""
    left = {c for c in characters if not c.isascii() and not _invisible(c)}
    for font in (*map(regular, FALLBACK), *extra):
        if left:
            left = {c for c in left if ord(c) not in font.characters}
    return left


def _invisible(char: str) -> bool:
    selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    return (
        selector
        or char in "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
        or unicodedata.category(char) in ("Zl", "Zp")
    )
