"""The output folder. Files are written aside and moved in together, so a failed build leaves the last good one."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any

from refgen.files.writing import write_file

RECORD = ".refgen.json"
_STAGE = ".refgen-stage"


class Output:
    """`record` lists each file that refgen wrote with its digest and its part of the build, and each game's titles."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.record = _read_record(folder / RECORD)
        self._staged: dict[str, tuple[Path | None, str, str]] = {}

    def add(self, name: str, data: bytes, part: str) -> None:
        """`name` is the path from the output folder. A later build of the same `part` may remove it."""
        target, digest = self._inside(name), hashlib.sha256(data).hexdigest()
        if not target:
            raise OSError(
                0, "refgen will not write through a link that leads out of the output folder", str(self.folder / name)
            )
        draft = None if _digest_of(target) == digest else self.folder / _STAGE / str(len(self._staged))
        if draft and name not in self._staged:
            draft.parent.mkdir(exist_ok=True)
            try:
                draft.write_bytes(data)
            except OSError as fault:
                raise OSError(fault.errno, fault.strerror, str(target)) from None
        self._staged.setdefault(name, (draft, digest, part))

    def commit(self, replaces: Callable[[str], bool] = lambda part: False) -> list[Path]:
        """Move everything in, and remove what refgen wrote earlier for the parts that `replaces` says are now whole."""
        files: dict[str, list[str]] = self.record["files"]
        for name in self._staged:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            if (self.folder / name).is_dir():
                raise OSError(0, "a folder is in the way of this file", str(self.folder / name))
        for name, (draft, digest, part) in self._staged.items():
            if draft:
                draft.replace(self.folder / name)
            files[name] = [digest, part]
        for name in [name for name, (_, part) in files.items() if name not in self._staged and replaces(part)]:
            self._remove(name, files.pop(name)[0])
        write_file(self.folder / RECORD, json.dumps(self.record, ensure_ascii=False, indent=0, sort_keys=True).encode())
        written, self._staged = [self.folder / name for name in sorted(self._staged)], {}
        return written

    def abandon(self) -> None:
        self._staged = {}
        shutil.rmtree(self.folder / _STAGE, ignore_errors=True)

    def _remove(self, name: str, digest: str) -> None:
        """Only if it is still as refgen wrote it; and then any folders that this leaves empty."""
        path = self._inside(name)
        if path and _digest_of(path) == digest:
            path.unlink()
            with suppress(OSError):
                for parent in list(PurePosixPath(name).parents)[:-1]:
                    (self.folder / parent).rmdir()

    def _inside(self, name: str) -> Path | None:
        path = self.folder / name
        inside = "\0" not in name and Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(self.folder))
        return path if inside else None


@contextmanager
def opened(folder: Path) -> Iterator[Output]:
    """Waits while another build has the folder. A folder that was made for nothing is removed again."""
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        with _locked(folder):
            output = Output(folder)
            output.abandon()
            try:
                yield output
            finally:
                output.abandon()
    finally:
        with suppress(OSError):
            for path in made:
                path.rmdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        import msvcrt

        handle = os.open(folder / ".refgen-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        while True:
            with suppress(OSError):
                msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
                break
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # Some network drives have no locks.
            fcntl.flock(handle, fcntl.LOCK_EX)
        folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        os.close(handle)


def _digest_of(path: Path) -> str | None:
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_record(path: Path) -> dict[str, Any]:
    try:
        record = json.loads(path.read_bytes())
        files = {name: [str(digest), str(part)] for name, (digest, part) in record["files"].items()}
        titles = {str(key): str(title) for key, title in record["titles"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        files, titles = {}, {}
    return {"files": files, "titles": titles}
