"""The build behind `serve`: web pages after every change, and a PDF when someone asks for it."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from refgen.diagnostics import Diagnostic, RefgenError, unexpected_error
from refgen.files.reading import composed
from refgen.loading.discovery import is_game
from refgen.pipeline.build import build_games
from refgen.pipeline.front_page import add_front_page
from refgen.pipeline.games import games_at
from refgen.pipeline.headroom import headroom
from refgen.pipeline.options import Options
from refgen.pipeline.output import open_output
from refgen.pipeline.report import Report
from refgen.pipeline.scheduler import open_scheduler
from refgen.pipeline.workers import Workers
from refgen.resources import OUTPUT_RECORD


@dataclass
class _Game:
    """One game that is previewed.

    `folders` are all that it has been seen to read. `printed` are the PDFs made since it last changed.
    """

    folders: set[Path]
    errors: list[Diagnostic] = field(default_factory=list)
    printed: set[tuple[str, str]] = field(default_factory=set)


class Preview:
    """The games being served, built in `scratch`.

    `version` changes with what is served; `changed` is notified after every build.
    """

    def __init__(self, path: Path | None, scratch: Path, workers: Workers):
        self.path, self.workers = path, workers
        self.pages, self.pdfs = scratch / "pages", scratch / "pdfs"
        self.version, self.changed = "", threading.Condition()
        self.errors: list[Diagnostic] = []
        self._games = {game: _Game({game.resolve()}) for game in games_at(path)}
        self._building = threading.Lock()

    @property
    def folders(self) -> set[Path]:
        return {folder for game in self._games.values() for folder in game.folders}

    def rebuild(self, changes: Collection[Path] | None = None) -> Report | None:
        """Build the games that read any of these paths, and new ones; by default all.

        Return None if there were none.
        """
        with self._building:
            report, known = Report(), self._games
            try:
                self._games = {game: known.get(game) or _Game({game.resolve()}) for game in games_at(self.path)}
            except RefgenError as fault:
                report.diagnostics += fault.diagnostics
            errors = list(report.diagnostics)
            due = [
                (folder, game)
                for folder, game in self._games.items()
                if not errors and (changes is None or folder not in known or _touches(changes, game.folders))
            ]
            for folder, game in due:
                found = self._build(folder, game, self.pages, Options(to=("html", "site")))
                game.errors, game.printed = [d for d in found.diagnostics if d.severity == "error"], set()
                report.add(found)
            if gone := {_id_of(folder) for folder in known} - {_id_of(folder) for folder in self._games}:
                with open_output(self.pages) as output:
                    output.accept({owner for owner in output.owners if owner.game in gone})
                    add_front_page(output)
                    errors += output.commit(force=True)[1]
            self._publish(errors + [one for game in self._games.values() for one in game.errors])
            return report if due or errors else None

    def pdf(self, game_id: str, language: str, document: str) -> Report | None:
        """Bring one PDF in `pdfs` up to date. Return None if it is so already, or must stay the last good one."""
        with self._building:
            for folder, game in self._games.items():
                kept = (self.pdfs / game_id / language / f"{document}.pdf").is_file()
                if _id_of(folder) == game_id and (language, document) not in game.printed:
                    if game.errors and kept:
                        return None
                    report = self._build(folder, game, self.pdfs, Options([language], [document], ["pdf"]))
                    if report.ok:
                        game.printed.add((language, document))
                    return report
        return None

    def _build(self, folder: Path, game: _Game, out: Path, options: Options) -> Report:
        """Build one game. Whatever goes wrong becomes a diagnostic, so that the server lives on."""
        try:
            with headroom(), open_scheduler(self.workers) as scheduler:
                report = build_games([folder], out, options, scheduler, force=True)
        except RefgenError as fault:
            return Report(list(fault.diagnostics))
        except Exception as fault:
            return Report([unexpected_error(fault, "what `refgen build` prints")])
        # A game that this one extends may be too broken to load, and then only its errors tell where it is.
        faulty = (Path(one.file).resolve().parent for one in report.diagnostics if one.file)
        game.folders |= {*(one.resolve() for one in report.folders), *filter(is_game, faulty)}
        return report

    def _publish(self, errors: Sequence[Diagnostic]) -> None:
        record = self.pages / OUTPUT_RECORD
        with self.changed:
            self.version = hashlib.sha256(record.read_bytes() if record.is_file() else b"").hexdigest()[:16]
            self.errors = list(errors)
            self.changed.notify_all()


def _id_of(folder: Path) -> str:
    return composed(folder.resolve().name)


def _touches(changes: Collection[Path], folders: Collection[Path]) -> bool:
    return any(path.is_relative_to(one) or one.is_relative_to(path) for path in changes for one in folders)
