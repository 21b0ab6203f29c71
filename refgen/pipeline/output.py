"""The output folder. Files are written aside and moved in together, so a failed build leaves the last good one."""

from __future__ import annotations

import hashlib
import itertools
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from filelock import FileLock

from refgen.diagnostics import Diagnostic
from refgen.files.paths import is_inside
from refgen.files.writing import made_folder, move_in, writing
from refgen.pipeline.obstacles import digest_of, folded, obstacles
from refgen.pipeline.output_record import Owner, Written, read_record, record_data
from refgen.resources import OUTPUT_RECORD

_STAGE, _LOCK = ".refgen-stage", ".refgen-lock"
# In the stage while files are moved: the records of those files as they were, and as they are to be.
_JOURNALS = ("before.json", "after.json")


class OutputFile(NamedTuple):
    """A file to write. `path` is from the output folder."""

    path: str
    data: bytes
    owner: Owner


def file_of(owner: Owner, name: str, data: bytes) -> OutputFile:
    """Return a file in the folder of its owner's game and language."""
    return OutputFile(f"{owner.game}/{owner.language}/{name}", data, owner)


class Output:
    """An output folder during one build.

    Each game's files are staged, and then accepted or dropped. One `commit` at the end changes the folder.
    `written` is the record as it will be then, by path. `titles` are for the front page, which also lists what earlier
    builds made.
    """

    def __init__(self, folder: Path):
        self.folder, self._stage = folder, folder / _STAGE
        self._recorded, self.titles = read_record(folder / OUTPUT_RECORD)
        self.clear_stage()
        self.written = dict(self._recorded)
        self._staged: dict[str, Written] = {}
        self._accepted: set[str] = set()
        self._drafts: dict[str, Path] = {}
        self._numbers = itertools.count()

    @property
    def owners(self) -> set[Owner]:
        """The owners of the files that are in the folder."""
        return {one.owner for one in self.written.values()}

    @property
    def staged_owners(self) -> set[Owner]:
        return {one.owner for one in self._staged.values()}

    @property
    def has_news(self) -> bool:
        """Whether a commit has any file to give or to remove."""
        return bool(self._accepted) or self.written != self._recorded

    def will_have(self, path: str) -> bool:
        """Return whether there will be a file at this path after the commit."""
        return path in self._accepted or (self.folder / path).is_file()

    def stage(self, files: Iterable[OutputFile]) -> None:
        """Write files aside. One that the folder already holds is left untouched, whoever put it there."""
        for path, data, owner in files:
            if path in self._staged:
                continue
            self._staged[path] = Written(hashlib.sha256(data).hexdigest(), owner)
            if not self._holds(path, self._staged[path]):
                self._drafts[path] = self._write_aside(str(next(self._numbers)), data, path)

    def accept(self, outdated: Collection[Owner] = ()) -> None:
        """Let the commit move the staged files in, and remove the other files of the `outdated` owners."""
        self.written = {path: one for path, one in self.written.items() if one.owner not in outdated} | self._staged
        self._accepted.update(self._staged)
        self._staged = {}

    def drop(self) -> None:
        """Leave the staged files out of the commit."""
        self._staged = {}

    def commit(self, force: bool = False) -> tuple[list[Path], list[Diagnostic]]:
        """Change the folder, and return the accepted files. If anything is in the way, change nothing and return why.

        Only with `force` is a file replaced that is not as refgen wrote it. No such file is ever removed.
        """
        drafts = {path: draft for path, draft in self._drafts.items() if path in self._accepted}
        problems = obstacles(self.folder, drafts, self._recorded, force)
        problems += obstacles(self.folder, [OUTPUT_RECORD], {}, force=True)
        if problems:
            return [], problems
        removed = self._to_remove()
        for name, record in zip(_JOURNALS, (self._recorded, self.written), strict=True):
            moved = {path: record[path] for path in (*drafts, *removed) if path in record}
            self._write_aside(name, record_data(moved, {}), OUTPUT_RECORD)
        changes: dict[str, Path | None] = {**drafts, **dict.fromkeys(removed)}
        changes[OUTPUT_RECORD] = self._write_aside("record", record_data(self.written, self.titles), OUTPUT_RECORD)
        if problems := move_in({self.folder / path: draft for path, draft in changes.items()}, self._stage):
            return [], problems
        for name in _JOURNALS:
            (self._stage / name).unlink()
        for path in removed:
            with suppress(OSError):
                for parent in PurePosixPath(path).parents[:-1]:
                    (self.folder / parent).rmdir()
        paths = sorted(self._accepted, key=lambda path: ("/" not in path, path))  # the front page last
        return [self.folder / path for path in paths], []

    def clear_stage(self) -> None:
        """Remove the stage. If a commit was cut short, first record which of its files are old and which are new."""
        if self._stage.is_symlink():
            self._stage.unlink()
        recorded, titles = read_record(self.folder / OUTPUT_RECORD)
        found = dict(recorded)
        for name in _JOURNALS:
            found |= {path: one for path, one in read_record(self._stage / name)[0].items() if self._holds(path, one)}
        if found != recorded:
            self._write_aside("record", record_data(found, titles), OUTPUT_RECORD).replace(self.folder / OUTPUT_RECORD)
            self._recorded = found
        shutil.rmtree(self._stage, ignore_errors=True)

    def _to_remove(self) -> list[str]:
        """Return the outdated files that are still as refgen wrote them."""
        kept = {folded(path): self.folder / path for path in self._accepted}
        paths = []
        for path, one in self._recorded.items():
            if path not in self.written and self._holds(path, one) and not (self.folder / path).is_symlink():
                twin = kept.get(folded(path))
                if not (twin and twin.exists() and twin.samefile(self.folder / path)):
                    paths.append(path)
        return paths

    def _holds(self, path: str, file: Written) -> bool:
        """Return whether the folder has a file of this content at this path."""
        target = self.folder / path
        try:
            return digest_of(target) == file.digest and is_inside(target.parent, [self.folder])
        except OSError:
            return False

    def _write_aside(self, name: str, data: bytes, path: str) -> Path:
        """Write a file into the stage. A failure is reported for `path`, the file that it is needed for."""
        self._stage.mkdir(exist_ok=True)
        with writing(self.folder / path):
            (self._stage / name).write_bytes(data)
        return self._stage / name


@contextmanager
def open_output(folder: Path) -> Iterator[Output]:
    """Lock an output folder, waiting while another build has it. A new folder that stays empty is removed again."""
    with made_folder(folder), FileLock(folder / _LOCK):
        try:
            output = Output(folder)
            try:
                yield output
            finally:
                output.clear_stage()
        finally:
            # A build that waits on the deleted file notices, and makes a new one. Windows refuses to delete it.
            with suppress(OSError):
                (folder / _LOCK).unlink()
