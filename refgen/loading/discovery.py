"""Finds games, and the YAML files that belong to one."""

from __future__ import annotations

import os
from pathlib import Path

from refgen.diagnostics import Diagnostic
from refgen.files.paths import is_inside
from refgen.files.reading import composed, outside_game, unreadable
from refgen.resources import GAME_FILES


def game_file(folder: Path) -> Path | None:
    """Return the folder's game.yaml or game.yml, if it has one."""
    return next((folder / name for name in GAME_FILES if os.path.lexists(folder / name)), None)


def is_game(folder: Path) -> bool:
    return game_file(folder) is not None


def find_games(path: Path) -> list[Path]:
    """Return the game at `path`, the game that the file at `path` belongs to, or the games in that folder."""
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        return [folder for folder in (*path.parents, *path.resolve().parents) if is_game(folder)][:1]
    if is_game(path):
        return [path]
    try:
        return sorted(child for child in path.iterdir() if not child.name.startswith(".") and is_game(child))
    except OSError:
        return []


def yaml_files(folder: Path, problems: list[Diagnostic]) -> list[Path]:
    """Return the game's YAML files: `game.yaml` first, then by path.

    Hidden files, and other games inside this one, are not part of it.
    """
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=lambda fault: problems.append(unreadable(fault).diagnostic)):
        folders[:] = [name for name in folders if not name.startswith(".") and not is_game(Path(parent, name))]
        for link in (Path(parent, name) for name in folders if Path(parent, name).is_symlink()):
            if not is_inside(link, [folder]):
                problems.append(outside_game(link).diagnostic)
        found += [Path(parent, n) for n in names if n.lower().endswith((".yaml", ".yml")) and not n.startswith(".")]
    first = game_file(folder)
    return sorted(found, key=lambda path: (path != first, composed(path.relative_to(folder).as_posix())))
