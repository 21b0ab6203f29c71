"""Everything apart from its words that decides how a page looks."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from refgen import fonts
from refgen.diagnostics import Diagnostic
from refgen.files.paths import is_inside
from refgen.html.game_styles import game_css
from refgen.model.paper import Size
from refgen.resources import IMAGE_SUFFIXES

PT_PER_MM = 72 / 25.4
SMALLEST_TYPE = 6.0


@dataclass(frozen=True)
class Look:
    """A game's theme, accent, style sheet, templates and fonts.

    `folders` are the game's. `css` is its own style sheet, with all that it refers to inlined. `stamp` changes with the
    game's templates and fonts, so that this record can key a cache.
    """

    folders: tuple[Path, ...] = ()
    theme: str = "default"
    accent: str = ""
    css: str = ""
    stamp: str = ""


@dataclass(frozen=True)
class CardFormat:
    """A card's size, and how far colour runs past the cut (`bleed`). In millimetres."""

    size: Size
    bleed: float = 0

    @property
    def padding(self) -> float:
        return round(min(6.0, 2.4 + min(self.size) / 55), 1)

    @property
    def scale(self) -> float:
        """How much larger than on a poker card headings may be."""
        return round(float(min(1.6, max(0.8, (min(self.size) / 63) ** 0.6))), 2)


def look_of(folders: Sequence[Path], accent: str) -> tuple[Look, list[Diagnostic]]:
    """Return the look of the game in these folders, and the problems in its style sheets."""
    homes = tuple(folder.resolve() for folder in folders)
    files = [path for home in homes for path in sorted(home.glob("templates/**/*"))]
    if files:  # A template can show any of the game's images.
        files += [path for home in homes for path in sorted(home.glob("**/*")) if path.suffix.lower() in IMAGE_SUFFIXES]
    stamp = hashlib.sha256()
    for path in (*files, *fonts.font_files(homes)):
        if path.is_file() and is_inside(path, homes):
            with path.open("rb") as file:
                stamp.update(bytes(path) + hashlib.file_digest(file, "sha256").digest())
    css, problems = game_css(folders)
    return Look(homes, accent=accent, css=css, stamp=stamp.hexdigest()), problems
