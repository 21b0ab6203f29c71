"""Reads schemas/game.schema.json."""

from __future__ import annotations

import json
from functools import cache
from typing import Any

from refgen.model import SECTIONS
from refgen.resources import SCHEMAS


@cache
def schema_of(definition: str) -> dict[str, Any]:
    """Return the schema of one kind of entry, as it must be once house rules are merged and blank keys left out.

    The file itself serves editors, which see partial entries and blanks.
    """
    whole = json.loads((SCHEMAS / "game.schema.json").read_text(encoding="utf-8"), object_hook=_without_null)
    for section, entries in whole["then"]["properties"].items():
        whole["$defs"][SECTIONS[section].noun] |= entries["additionalProperties"]
    return {"$schema": whole["$schema"], "$defs": whole["$defs"], "$ref": f"#/$defs/{definition}"}


def _without_null(part: dict[str, Any]) -> dict[str, Any]:
    if isinstance(part.get("enum"), list):
        part["enum"] = [option for option in part["enum"] if option is not None]
    if isinstance(part.get("type"), list):
        kinds = [kind for kind in part["type"] if kind != "null"]
        part["type"] = kinds[0] if len(kinds) == 1 else kinds
    return part


@cache
def property_names() -> frozenset[str]:
    """Return every key that the format has anywhere."""
    found: set[str] = set()
    waiting: list[object] = [schema_of("game")]
    while waiting:
        if isinstance(part := waiting.pop(), dict):
            found.update(part.get("properties", ()))
            waiting += part.values()
    return frozenset(found)
