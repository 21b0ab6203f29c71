"""The `build` command.

This imports little until it is called, so that a build with nothing to do, and the first worker, start at once.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from refgen.api.arguments import Names, listed
from refgen.files.paths import PathLike
from refgen.pipeline.headroom import headroom
from refgen.pipeline.unchanged import recall_output, remember_output
from refgen.pipeline.workers import Workers

if TYPE_CHECKING:
    from refgen.model import Game
    from refgen.pipeline.report import Report
    from refgen.pipeline.scheduler import Progress

__all__ = ["build", "recall_output", "remember_output"]


def build(
    path: Game | PathLike | None = None,
    out: PathLike = "output",
    *,
    lang: Names = None,
    only: Names = None,
    to: Names = None,
    variants: Mapping[str, str] | None = None,
    paper: str | None = None,
    card: str | None = None,
    backs: str | None = None,
    theme: str | None = None,
    second_lang: str | None = None,
    units: Names = None,
    bleed: float | None = None,
    margin: float = 5,
    flip: str = "long",
    offset: tuple[float, float] = (0, 0),
    print_shop: bool = False,
    army: str | None = None,
    rule_texts: str | None = None,
    track: Names = None,
    landscape: bool = False,
    cache: bool = True,
    strict: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Check a game, or a folder of games, and write the documents of each one that has no errors.

    The keywords are `refgen build`'s flags; `variants` is `--set`. A wrong keyword raises a RefgenError.
    `progress` is called with the number of layout jobs done and the number started.
    """
    formats = listed(to)
    with closing(Workers()) as workers, headroom():
        if formats is None or "pdf" in formats or "png" in formats:
            workers.warm_up()
        from refgen.pipeline.build import build_games
        from refgen.pipeline.games import games_of
        from refgen.pipeline.options import Options
        from refgen.pipeline.scheduler import open_scheduler

        options = Options(
            lang=listed(lang),
            only=listed(only),
            to=formats,
            variants=variants or {},
            paper=paper,
            card=card,
            backs=backs,
            theme=theme,
            second_lang=second_lang,
            units=listed(units),
            bleed=bleed,
            margin=margin,
            flip=flip,
            offset=offset,
            print_shop=print_shop,
            army=army,
            rule_texts=rule_texts,
            track=listed(track),
            landscape=landscape,
        )
        with open_scheduler(workers, cache, progress) as scheduler:
            return build_games(games_of(path), Path(out), options, scheduler, strict, force)
