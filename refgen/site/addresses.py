"""Where each page lies, from the site's folder. An address depends on the entry's id alone, in every language."""

from __future__ import annotations

import hashlib
import re

from refgen.model import Game

_SAFE = re.compile(r"[a-z][a-z0-9_]{0,59}")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")  # Windows has no files of these names


def slug(id_: str) -> str:
    """The id itself where every file system and host keeps it apart from all others; else with a digest of it."""
    if _SAFE.fullmatch(id_) and not _DEVICES.fullmatch(id_):
        return id_
    readable = re.sub("[^a-z0-9_]", "", id_.lower()).strip("_")[:40] or "id"
    return f"{readable}-{hashlib.sha256(id_.encode('utf-8', 'surrogatepass')).hexdigest()[:12]}"


def address(section: str, id_: str) -> str:
    return f"{section}/{slug(id_)}.html"


def address_of_link(game: Game, id_: str) -> str | None:
    section = "rules" if id_ in game.rules else "terms" if id_ in game.terms else None
    return address(section, id_) if section else None
