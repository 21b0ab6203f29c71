"""`build`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from refgen.files.paths import PathLike
from refgen.model import Game
from refgen.pipeline.build import build_games, scheduler_for
from refgen.pipeline.games import games_at
from refgen.pipeline.options import Options
from refgen.pipeline.report import Report


def build(
    path: Game | PathLike | None = None,
    out: PathLike = "output",
    *,
    lang: str | Sequence[str] | None = None,
    only: str | Sequence[str] | None = None,
    to: str | Sequence[str] | None = None,
    variants: Mapping[str, str] | None = None,
    paper: str | None = None,
    card: str | None = None,
    backs: str | None = None,
    theme: str | None = None,
    second_lang: str | None = None,
    units: str | Sequence[str] | None = None,
    bleed: float | None = None,
    margin: float = 5,
    flip: str = "long",
    offset: tuple[float, float] = (0, 0),
    print_shop: bool = False,
    cache: bool = True,
    strict: bool = False,
) -> Report:
    """Check a game, or a folder of games, and write the documents of each one that has no errors.

    The keywords are `refgen build`'s flags; `variants` is `--set`. A wrong keyword raises a RefgenError.
    """
    options = Options(
        listed(lang), listed(only), listed(to), variants or {}, paper, card, backs, theme, second_lang, listed(units),
        bleed, margin, flip, offset, print_shop,
    )  # fmt: skip
    with scheduler_for(cache) as scheduler:
        return build_games([path] if isinstance(path, Game) else games_at(path), Path(out), options, scheduler, strict)[
            0
        ]


def listed(names: str | Sequence[str] | None) -> tuple[str, ...] | None:
    """`"en,ru"` or `["en", "ru"]`."""
    parts = names.split(",") if isinstance(names, str) else names or ()
    return tuple(dict.fromkeys(part.strip() for part in parts if part.strip())) or None
