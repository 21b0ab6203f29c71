"""Reads schemas/game.schema.json."""

from __future__ import annotations

import json
from functools import cache
from typing import Any

from refgen.resources import SCHEMAS


@cache
def schema_of(definition: str) -> dict[str, Any]:
    whole = json.loads((SCHEMAS / "game.schema.json").read_text(encoding="utf-8"))
    return {"$schema": whole["$schema"], "$defs": whole["$defs"], "$ref": f"#/$defs/{definition}"}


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
