"""The `translate` command: a game's progress, its lock and its PO files."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from refgen.diagnostics import Diagnostic, RefgenError, ordered, suggest, usage_error
from refgen.files.paths import PathLike
from refgen.files.writing import write_file
from refgen.loading import load_game
from refgen.loading.translations.catalogues import po_path, read_catalogue, read_lock
from refgen.loading.translations.lock import LOCK_FILE
from refgen.model import Game
from refgen.pipeline.games import one_game_at
from refgen.pipeline.headroom import headroom
from refgen.translation.messages import messages
from refgen.translation.progress import Progress, accepted, progress

if TYPE_CHECKING:
    from refgen.translation.po_update import Update

_LANGUAGE = re.compile(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")
# Errors inside one wording hide no other text, and are corrected in the very file that the translator is asking for.
_HARMLESS = ("bad-text", "bad-expression")


@dataclass(frozen=True)
class Translated:
    """What `translate` did.

    `progress` is as it stands after the writing. `accepted` lists the stale (key, language) that were let pass.
    """

    game: Game
    progress: list[Progress]
    lock: Path | None
    accepted: list[tuple[str, str]]
    catalogues: dict[str, tuple[Path, Update]]


def translate(path: PathLike, po: Sequence[str] = (), accept: bool = False, only: Sequence[str] = ()) -> Translated:
    """Report a game's translations, write the PO files for `po`, and with `accept` the lock.

    `only` limits the report, and what is accepted, to some languages.
    """
    for language in po:
        if not _LANGUAGE.fullmatch(language):
            raise usage_error(f"`{language}` is not a language code", "give one such as `de` or `pt-BR`")
    with headroom():
        folder = one_game_at(path)
        game = _load(folder)
        for language in only:
            if language not in game.languages:
                raise usage_error(
                    f"the game has no language `{language}`", suggest(language, game.languages, "languages")
                )
        languages = only or game.languages
        catalogues = {language: _updated_catalogue(game, language) for language in po}
        for file, update in catalogues.values():
            _write(file, update.text)
        stale = [(text.key, code) for text in game.texts for code in languages if code in text.stale]
        if accept:
            _write(folder / LOCK_FILE, accepted(game, languages, read_lock(folder, [])))
        if accept or po:
            game = _load(folder)
        still, lock = {(text.key, code) for text in game.texts for code in text.stale}, read_lock(folder, [])
        return Translated(
            game=game,
            progress=[progress(game, language, lock) for language in languages],
            lock=folder / LOCK_FILE if accept else None,
            accepted=[pair for pair in stale if accept and pair not in still],
            catalogues=catalogues,
        )


def _load(folder: Path) -> Game:
    """Load a game, and refuse one with errors that hide texts: those would look as if they had been removed."""
    game, problems = load_game(folder)
    _refuse([problem for problem in problems if problem.code not in _HARMLESS or not game])
    assert game
    return game


def _refuse(problems: list[Diagnostic]) -> None:
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise RefgenError(ordered(errors))


def _updated_catalogue(game: Game, language: str) -> tuple[Path, Update]:
    from refgen.translation.po_update import updated

    problems: list[Diagnostic] = []
    path = po_path(game.folder, language)
    language = next((code for code in game.languages if po_path(game.folder, code) == path), language)
    old = read_catalogue(game.folder, language, problems)
    _refuse(problems)
    return path, updated(old, list(messages(game, language)), language, game.id)


def _write(path: Path, text: str) -> None:
    """Write a file with the line ends that it has, so that a checkout on Windows does not change in every line."""
    old = path.read_bytes() if path.is_file() else b""
    new = (text.replace("\n", "\r\n") if b"\r\n" in old[:4000] else text).encode()
    if new != old:
        write_file(path.resolve(), new)
