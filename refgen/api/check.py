"""The `check` command, and `load`."""

from __future__ import annotations

from refgen.files.paths import PathLike
from refgen.model import Game
from refgen.pipeline.checking import check_one, sound_program
from refgen.pipeline.games import games_of
from refgen.pipeline.headroom import headroom
from refgen.pipeline.report import Report


def load(path: PathLike) -> Game:
    """Read the game in a folder. Raises a RefgenError that lists every wrong key, name and type."""
    with headroom():
        return sound_program(path).game


def check(path: Game | PathLike | None = None, *, strict: bool = False) -> Report:
    """Check a game, or a folder of games. What is wrong with them is in the report, and is never raised."""
    report = Report(strict=strict)
    with headroom():
        for game in games_of(path):
            report.add(check_one(game, strict)[1])
    return report
