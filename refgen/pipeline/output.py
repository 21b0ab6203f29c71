"""The output folder. Files are written aside and moved in together, so a failed build leaves the last good one."""

from __future__ import annotations

import hashlib
import json
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from filelock import FileLock

from refgen.files.paths import is_inside
from refgen.files.writing import write_file
from refgen.resources import OUTPUT_RECORD

_STAGE, _LOCK = ".refgen-stage", ".refgen-lock"


class Owner(NamedTuple):
    """The piece of a build that a file belongs to. Building that piece again replaces its files."""

    game: str
    language: str = ""
    document: str = ""
    format: str = ""


class OutputFile(NamedTuple):
    """A file to write. `path` is from the output folder."""

    path: str
    data: bytes
    owner: Owner


def file_of(owner: Owner, name: str, data: bytes) -> OutputFile:
    """Return a file in the folder of its owner's game and language."""
    return OutputFile(f"{owner.game}/{owner.language}/{name}", data, owner)


class Written(NamedTuple):
    """What the folder's record says of one file."""

    digest: str
    owner: Owner


class Output:
    """An output folder, and the record of what refgen has written there.

    `written` is by path. `titles` are for the front page, which also lists what earlier builds made.
    """

    def __init__(self, folder: Path):
        self.folder = folder
        self.written, self.titles = _read_record(folder / OUTPUT_RECORD)
        self._staged: dict[str, Written] = {}
        self._drafts: dict[str, Path] = {}

    @property
    def owners(self) -> set[Owner]:
        """The owners of the files that are in the folder."""
        return {one.owner for one in self.written.values()}

    @property
    def staged_owners(self) -> set[Owner]:
        return {one.owner for one in self._staged.values()}

    def stage(self, files: Iterable[OutputFile]) -> None:
        """Write files aside until `commit`. One that the folder already holds is left untouched."""
        for path, data, owner in files:
            if path in self._staged:
                continue
            target, digest = self.folder / path, hashlib.sha256(data).hexdigest()
            if not self._holds(path):
                raise OSError(
                    0, "refgen will not write through a link that leads out of the output folder", str(target)
                )
            if _digest_of(target) != digest:
                draft = self._drafts[path] = self.folder / _STAGE / str(len(self._drafts))
                draft.parent.mkdir(exist_ok=True)
                try:
                    draft.write_bytes(data)
                except OSError as fault:
                    raise OSError(fault.errno, fault.strerror, str(target)) from None
            self._staged[path] = Written(digest, owner)

    def commit(self, outdated: Collection[Owner] = ()) -> list[Path]:
        """Move the staged files in, remove the other files of the `outdated` owners, and return the staged paths."""
        for path in self._staged:
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            if (self.folder / path).is_dir():
                raise OSError(0, "a folder is in the way of this file", str(self.folder / path))
        for path, draft in self._drafts.items():
            draft.replace(self.folder / path)
        for path, one in list(self.written.items()):
            if one.owner in outdated and path not in self._staged:
                self._remove(path)
        self.written |= self._staged
        _write_record(self.folder / OUTPUT_RECORD, self.written, self.titles)
        paths = [self.folder / path for path in sorted(self._staged)]
        self._staged, self._drafts = {}, {}
        return paths

    def abandon(self) -> None:
        """Throw away what is staged."""
        self._staged, self._drafts = {}, {}
        shutil.rmtree(self.folder / _STAGE, ignore_errors=True)

    def _remove(self, path: str) -> None:
        """Forget a file. If it is still as refgen wrote it, delete it, and any folders that this leaves empty."""
        digest = self.written.pop(path).digest
        if self._holds(path) and _digest_of(self.folder / path) == digest:
            (self.folder / path).unlink()
            with suppress(OSError):
                for parent in list(PurePosixPath(path).parents)[:-1]:
                    (self.folder / parent).rmdir()

    def _holds(self, path: str) -> bool:
        return "\0" not in path and is_inside((self.folder / path).parent, [self.folder])


@contextmanager
def open_output(folder: Path) -> Iterator[Output]:
    """Lock an output folder, waiting while another build has it. A new folder that stays empty is removed again."""
    new_folders = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK):
            output = Output(folder)
            output.abandon()
            try:
                yield output
            finally:
                output.abandon()
                # A build that waits on the deleted file notices, and makes a new one. Windows refuses to delete it.
                with suppress(OSError):
                    (folder / _LOCK).unlink()
    finally:
        with suppress(OSError):
            for path in new_folders:
                path.rmdir()


def _digest_of(path: Path) -> str | None:
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_record(path: Path) -> tuple[dict[str, Written], dict[str, str]]:
    """Return the files and the titles. A record that is missing or damaged counts as empty."""
    try:
        record = json.loads(path.read_bytes())
        written = {
            name: Written(str(digest), Owner(*str(owner).split("/", 3)))
            for name, (digest, owner) in record["files"].items()
        }
        return written, {str(key): str(title) for key, title in record["titles"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}, {}


def _write_record(path: Path, written: dict[str, Written], titles: dict[str, str]) -> None:
    files = {name: [one.digest, "/".join(one.owner).rstrip("/")] for name, one in written.items()}
    record = json.dumps({"files": files, "titles": titles}, ensure_ascii=False, indent=0, sort_keys=True)
    write_file(path, record.encode())
