"""`serve`."""

from __future__ import annotations

import errno
import tempfile
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from pathlib import Path
from typing import Protocol

import watchfiles

from refgen.diagnostics import usage_error
from refgen.fonts import FONT_SUFFIXES
from refgen.pipeline.games import default_path
from refgen.pipeline.output import RECORD
from refgen.pipeline.report import Report
from refgen.pipeline.workers import Workers
from refgen.preview.builder import Preview
from refgen.preview.server import HOST, Server
from refgen.resources import IMAGE_SUFFIXES

USUAL_PORT = 8000
_SPARE_PORTS = 20
_READ = {".yaml", ".yml", ".po", ".lock", ".html", ".css", ".js", *FONT_SUFFIXES, *IMAGE_SUFFIXES}


class Listener(Protocol):
    def built(self, report: Report, seconds: float) -> None: ...

    def listening(self, address: str, ok: bool) -> None: ...

    def printed(self, report: Report) -> None: ...


def serve(path: Path | None, port: int | None, listener: Listener) -> None:
    """Runs until it is interrupted. It builds in a temporary folder, and writes nothing anywhere else but the cache."""
    with (
        tempfile.TemporaryDirectory(prefix="refgen-serve-", ignore_cleanup_errors=True) as scratch,
        closing(Workers()) as workers,
    ):
        preview = Preview(path, Path(scratch), workers)
        with _listen(port, preview, listener.printed) as server:
            threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
            try:
                for changes in _changes(preview, (path or default_path()).resolve()):
                    started = time.perf_counter()
                    if report := preview.rebuild(changes):
                        listener.built(report, time.perf_counter() - started)
                    if changes is None:
                        listener.listening(f"http://{HOST}:{server.server_address[1]}/", not preview.errors)
            finally:
                server.shutdown()


def _listen(port: int | None, preview: Preview, printed: Callable[[Report], None]) -> Server:
    """With no port named, the first that is free from the usual one on."""
    for tried in range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS) if port is None else [port]:
        try:
            return Server(tried, preview, printed)
        except OSError as fault:
            cause = "is already in use" if fault.errno == errno.EADDRINUSE else f"cannot be used: {fault.strerror}"
    hint = "stop the program that has it, or choose another with --port; `--port 0` takes any that is free"
    raise usage_error(f"port {tried} {cause}", hint)


def _changes(preview: Preview, home: Path) -> Iterator[Collection[Path] | None]:
    """First None, for everything, and then each batch of changed paths.

    Watching starts before the build that it stands guard for, so nothing that is saved during a build is missed.
    """

    def wanted() -> set[Path]:
        folders = {folder for folder in (home, *preview.folders) if folder.is_dir()}
        return {folder for folder in folders if folders.isdisjoint(folder.parents)}

    def identities() -> dict[Path, int]:
        return {folder: folder.stat().st_ino for folder in wanted()}

    watched: dict[Path, int] | None = None
    while True:
        now = identities()
        due = (
            None
            if watched is None
            else {folder for folder in (*now, *watched) if now.get(folder) != watched.get(folder)}
        )
        watched, started = now, False
        try:
            for batch in _watch(list(now)):
                paths = {path for path in batch if _matters(path, now)}
                if not started or paths:
                    yield paths if started else None if due is None else paths | due
                started = True
                if identities() != now:
                    break
        except FileNotFoundError:  # A folder went away just as it was to be watched.
            watched = {} if started or due is not None else None


def _watch(folders: list[Path]) -> Iterator[set[Path]]:
    """A batch at least five times a second, even an empty one."""
    while not folders:
        yield set()
        time.sleep(0.2)
    batches = watchfiles.watch(
        *folders,
        watch_filter=None,
        step=40,
        debounce=400,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    yield from ({Path(name) for _, name in batch} for batch in batches)


def _matters(path: Path, roots: Collection[Path]) -> bool:
    """Not an editor's hidden files, a log, or what a build writes."""
    root = next((root for root in roots if path.is_relative_to(root)), None)
    if not root or any(part.startswith(".") for part in path.relative_to(root).parts):
        return False
    if any((folder / RECORD).exists() for folder in (path, *path.parents) if root in folder.parents):
        return False
    return path.suffix.lower() in _READ or (path != root and (path.is_dir() or not (path.suffix or path.exists())))
