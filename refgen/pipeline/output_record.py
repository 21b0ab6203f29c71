"""The output folder's record of what refgen wrote there."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Owner(NamedTuple):
    """The piece of a build that a file belongs to. Building that piece again replaces its files."""

    game: str
    language: str = ""
    document: str = ""
    format: str = ""


class Written(NamedTuple):
    """What the record says of one file."""

    digest: str
    owner: Owner


def read_record(path: Path) -> tuple[dict[str, Written], dict[str, str]]:
    """Return the files and the titles. A record that is missing or damaged counts as empty."""
    try:
        record = json.loads(path.read_bytes())
        written = {
            name: Written(str(digest), Owner(*str(owner).split("/", 3)))
            for name, (digest, owner) in record["files"].items()
        }
        return written, {str(key): str(title) for key, title in record["titles"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}, {}


def record_data(written: Mapping[str, Written], titles: Mapping[str, str]) -> bytes:
    """Return the content of a record. The bytes of a name that is not UTF-8 become JSON escapes."""
    files = {name: [one.digest, "/".join(one.owner).rstrip("/")] for name, one in written.items()}
    record = json.dumps({"files": files, "titles": titles}, ensure_ascii=False, indent=0, sort_keys=True)
    return record.encode(errors="backslashreplace")
